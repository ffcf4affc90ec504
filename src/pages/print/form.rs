use leptos::prelude::*;
use nonet_grid::Grid;
use nonet_logic::Level;
use nonet_print::{Order, Paper, Solutions};
use nonet_text::{Describe, t};

use crate::platform::runtime::random_u64;
use crate::platform::web_storage::TAB;
use crate::route::site;
use crate::ui::form::{Choice, Field, Segments, Switch, TextField, Toggle};

const KEY: &str = "nonet.print";
const KEY_FOR_GIVEN_PUZZLE: &str = "nonet.print-given";
const LETTER_REGIONS: [&str; 4] = ["-US", "-CA", "-MX", "-PH"];

/// An order, as it is being filled in.
#[derive(Clone, Copy)]
pub struct OrderFields {
    given: Option<Grid>,
    levels: RwSignal<Vec<Level>>,
    count: RwSignal<String>,
    class_set: RwSignal<bool>,
    per_page: RwSignal<usize>,
    paper: RwSignal<Paper>,
    title: RwSignal<String>,
    solutions: RwSignal<Solutions>,
    codes: RwSignal<bool>,
    pub seed: RwSignal<u64>,
}

impl OrderFields {
    /// As this tab last had them, but with a new seed. They are stored as they change.
    pub fn restore(given: Option<Grid>, level: Level) -> Self {
        let language = window().navigator().language().unwrap_or_default();
        let uses_letter = LETTER_REGIONS.iter().any(|region| language.ends_with(region));
        let key = if given.is_some() { KEY_FOR_GIVEN_PUZZLE } else { KEY };
        let last = TAB.load(key).unwrap_or_else(|| Order {
            levels: vec![level],
            count: 12,
            per_page: if given.is_some() { 1 } else { 4 },
            paper: if uses_letter { Paper::Letter } else { Paper::A4 },
            ..Order::default()
        });
        let fields = Self {
            given,
            levels: RwSignal::new(last.levels),
            count: RwSignal::new(last.count.to_string()),
            class_set: RwSignal::new(last.class_set),
            per_page: RwSignal::new(last.per_page),
            paper: RwSignal::new(last.paper),
            title: RwSignal::new(last.title),
            solutions: RwSignal::new(last.solutions),
            codes: RwSignal::new(last.site.is_some()),
            seed: RwSignal::new(random_u64()),
        };
        Effect::watch(move || fields.order(), move |order, _, _| TAB.save(key, order), false);
        fields
    }

    pub fn order(self) -> Order {
        Order {
            levels: self.levels.get(),
            given: self.given.into_iter().collect(),
            count: self.count.read().trim().parse().unwrap_or(0),
            seed: self.seed.get(),
            class_set: self.class_set.get(),
            per_page: self.per_page.get(),
            paper: self.paper.get(),
            title: self.title.get(),
            solutions: self.solutions.get(),
            site: self.codes.get().then(site),
        }
    }

    fn toggle_level(self, level: Level) {
        self.levels.update(|levels| match levels.contains(&level) {
            _ if self.class_set.get_untracked() => *levels = vec![level],
            true => levels.retain(|&other| other != level),
            false => levels.push(level),
        });
    }

    fn set_class_set(self, is_on: bool) {
        self.class_set.set(is_on);
        // Each pupil needs a sheet of their own.
        if is_on {
            self.per_page.set(1);
        }
    }
}

#[component]
pub fn OrderForm(fields: OrderFields) -> impl IntoView {
    let level = move |&level: &Level| {
        view! {
            <Toggle
                pressed=move || fields.levels.read().contains(&level)
                on_press=move |()| fields.toggle_level(level)
            >
                {level.describe()}
            </Toggle>
        }
    };
    let count_label = move || match (fields.class_set.get(), fields.given) {
        (true, _) => Some(t!(print_pupils)),
        (false, None) => Some(t!(print_puzzles)),
        (false, Some(_)) => None,
    };
    let per_page = Order::PER_PAGE.map(|count| (count.to_string(), count)).to_vec();
    let papers = vec![(t!(paper_a4), Paper::A4), (t!(paper_letter), Paper::Letter)];
    let solutions = vec![
        (t!(print_solutions_after), Solutions::Sheets),
        (t!(print_solutions_file), Solutions::File),
        (t!(print_solutions_none), Solutions::None),
    ];
    view! {
        <div class="levels">
            <Show when=move || fields.given.is_none()>
                <Field label=t!(print_levels_field)>
                    <Segments label=t!(
                        print_levels
                    )>{Level::ALL.iter().map(level).collect_view()}</Segments>
                </Field>
            </Show>
        </div>
        <div class="pair">
            <ShowLet some=count_label let:label>
                <TextField label kind="number" text=fields.count />
            </ShowLet>
            <TextField label=t!(print_sheet_title) text=fields.title />
        </div>
        <div class="pair">
            <Choice label=t!(print_per_page) options=per_page chosen=fields.per_page />
            <Choice label=t!(print_paper) options=papers chosen=fields.paper />
        </div>
        <Choice label=t!(print_solutions) options=solutions chosen=fields.solutions />
        <div>
            <Switch
                name=t!(print_class_set)
                detail=t!(print_class_set_detail)
                checked=fields.class_set
                on_change=move |on| fields.set_class_set(on)
            />
            <Switch
                name=t!(print_codes)
                detail=t!(print_codes_detail)
                checked=fields.codes
                on_change=move |on| fields.codes.set(on)
            />
        </div>
    }
}
