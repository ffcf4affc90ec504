//! The three textbook solvers on 100 generated puzzles.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_generator::experiment::{
    DEFAULT_SEED, GROUPS, Grouping, PUZZLES_PER_GROUP, Row, Trial, table,
};
use nonet_logic::Level;
use nonet_play::format::thousands;
use nonet_solver::textbook::{Method, POSITION_LIMIT};
use nonet_text::{Describe, t};
use nonet_workers::engine::RunTrial;

use super::parts::method_name;
use crate::context::use_problem;
use crate::platform::runtime::random_u64;
use crate::platform::web_storage::TAB;
use crate::ui::form::Choice;
use crate::workers::{Worker, WorkerError};

const KEY: &str = "nonet.compare";
const PUZZLES: usize = GROUPS * PUZZLES_PER_GROUP as usize;
/// The bars' scale runs from 1 to a million.
const DECADES: f64 = 6.0;

#[component]
pub fn Compare() -> impl IntoView {
    let (grouping, seed) = TAB.load(KEY).unwrap_or((Grouping::Level, DEFAULT_SEED));
    let (grouping, seed) = (RwSignal::new(grouping), RwSignal::new(seed));
    let (trials, is_running) = (RwSignal::new(Vec::<Trial>::new()), RwSignal::new(false));
    let (worker, problem) = (Worker::new(), use_problem());
    let run = move || {
        let (grouping, seed) = (grouping.get_untracked(), seed.get_untracked());
        TAB.save(KEY, &(grouping, seed));
        worker.cancel();
        trials.set(Vec::new());
        is_running.set(true);
        spawn_local(async move {
            for index in 0..PUZZLES as u64 {
                match worker.run(RunTrial { grouping, seed, index }).await {
                    Ok(trial) => _ = trials.try_update(|trials| trials.push(trial)),
                    Err(WorkerError::Cancelled) => return,
                    Err(error) => {
                        problem.report(error);
                        break;
                    }
                }
            }
            is_running.try_set(false);
        });
    };
    Effect::watch(move || (grouping.get(), seed.get()), move |_, _, _| run(), true);
    let cancel = move || {
        worker.cancel();
        is_running.set(false);
    };

    let rows = Memo::new(move |_| table(grouping.get(), &trials.read()));
    let status = Memo::new(move |_| {
        match (is_running.get(), trials.read().len(), rows.read()[GROUPS].gave_up) {
            (true, ..) => t!(compare_running, total = PUZZLES),
            (_, total, 0) => t!(compare_done, total),
            (_, total, count) => {
                t!(compare_stopped, total, count, figure = thousands(POSITION_LIMIT))
            }
        }
    });
    let groups = move || {
        let group = |(index, row)| view! { <Bars name=group_name(grouping.get(), index) row /> };
        rows.get().into_iter().enumerate().map(group).collect_view()
    };
    let command = move || {
        let by = if grouping.get() == Grouping::Givens { "givens" } else { "level" };
        let command = format!("nonet bench --by {by} --seed {}", seed.get());
        let sentence = t!(compare_command, command = &command);
        let (before, after) = sentence.split_once(&command)?;
        Some((before.to_owned(), view! { <code>{command}</code> }, after.to_owned()))
    };
    let groupings = vec![(t!(level), Grouping::Level), (t!(compare_by_givens), Grouping::Givens)];

    view! {
        <div class="summary">
            <p class="outcome" role="status">
                {status}
            </p>
        </div>
        <div class="found">
            <progress
                aria-label=t!(compare_progress)
                max=PUZZLES
                value=move || trials.read().len()
            />
            <table class="chart">
                <caption class="unseen">{t!(compare_caption)}</caption>
                {groups}
            </table>
            <p class="aside">{t!(compare_scale)}</p>
        </div>
        <div class="source">
            <Choice label=t!(compare_grouping) options=groupings chosen=grouping />
            <div class="choices">
                <button
                    class="outline"
                    on:click=move |_| if is_running.get() { cancel() } else { run() }
                >
                    {move || if is_running.get() { t!(cancel) } else { t!(compare_again) }}
                </button>
                <button class="primary" on:click=move |_| seed.set(random_u64() % 1_000_000)>
                    {t!(other_puzzles)}
                </button>
            </div>
            <p class="aside">{t!(compare_position)}</p>
            <p class="aside">{t!(compare_published)}</p>
            <p class="aside">{command}</p>
        </div>
    }
}

fn group_name(grouping: Grouping, index: usize) -> String {
    match grouping {
        _ if index == GROUPS => t!(compare_group_all),
        Grouping::Level => t!(compare_group_level, level = Level::ALL[index].describe()),
        Grouping::Givens => t!(compare_group_givens, number = index + 1),
    }
}

#[component]
fn Bars(name: String, row: Row) -> impl IntoView {
    let (means, tenths) = (row.means(), row.mean_tenths());
    let bar = |index: usize| {
        let share = (tenths[index] as f64 / 10.0).log10() / DECADES;
        view! {
            <tr>
                <th scope="row">{method_name(Method::ALL[index])}</th>
                <td>
                    <i style:width=format!("{}%", (100.0 * share.min(1.0)) as u32) />
                    {(row.puzzles != 0).then(|| nonet_text::figure(&means[index]))}
                </td>
            </tr>
        }
    };
    view! {
        <tbody>
            <tr>
                <th scope="rowgroup" colspan="2">
                    {name}
                </th>
            </tr>
            {[0, 1, 2].map(bar)}
        </tbody>
    }
}
