use leptos::prelude::*;
use nonet_generator::Variety;
use nonet_layout::Snapshot;
use nonet_logic::Level;
use nonet_print::{Order, Paper, Solutions};
use nonet_text::{Describe, t};
use nonet_workers::documents::Sheets;

use crate::features::games::KindField;
use crate::platform::runtime::random_u64;
use crate::platform::web_storage::TAB;
use crate::route::site;
use crate::ui::form::{Choice, Field, Segments, Switch, TextField, Toggle};

const LETTER_REGIONS: [&str; 4] = ["-US", "-CA", "-MX", "-PH"];

/// An order, as it is being filled in.
#[derive(Clone, Copy)]
pub struct OrderFields {
    given: StoredValue<Option<Snapshot>>,
    variety: RwSignal<Variety>,
    levels: RwSignal<Vec<Level>>,
    count: RwSignal<String>,
    class_set: RwSignal<bool>,
    per_page: RwSignal<usize>,
    paper: RwSignal<Paper>,
    title: RwSignal<String>,
    solutions: RwSignal<Solutions>,
    codes: RwSignal<bool>,
    seed: RwSignal<u64>,
}

impl OrderFields {
    /// The order as this tab last had it, but with a new seed.
    pub fn last_order(has_given: bool, level: Level) -> Order {
        let language = window().navigator().language().unwrap_or_default();
        let uses_letter = LETTER_REGIONS.iter().any(|region| language.ends_with(region));
        let last = TAB.load(key(has_given)).unwrap_or_else(|| Order {
            levels: vec![level],
            count: 12,
            per_page: if has_given { 1 } else { 4 },
            paper: if uses_letter { Paper::Letter } else { Paper::A4 },
            ..Order::default()
        });
        Order { seed: new_seed(), ..last }
    }

    /// The order is stored as it changes.
    pub fn new(last: Order, variety: Variety, given: Option<Snapshot>) -> Self {
        let fields = Self {
            given: StoredValue::new(given),
            variety: RwSignal::new(variety),
            levels: RwSignal::new(last.levels),
            count: RwSignal::new(last.count.to_string()),
            class_set: RwSignal::new(last.class_set),
            per_page: RwSignal::new(last.per_page),
            paper: RwSignal::new(last.paper),
            title: RwSignal::new(last.title),
            solutions: RwSignal::new(last.solutions),
            codes: RwSignal::new(last.site.is_some()),
            seed: RwSignal::new(last.seed),
        };
        let store = move |order: &Result<Order, _>, _: Option<&_>, _| {
            order.iter().for_each(|order| TAB.save(key(fields.has_given()), order))
        };
        Effect::watch(move || fields.order(), store, false);
        // Not every kind has every level.
        let keep_levels = move |variety: &Variety, _: Option<&_>, _| {
            let mut levels = fields.levels.write();
            levels.iter_mut().for_each(|level| *level = variety.nearest_level(*level));
            levels.sort();
            levels.dedup();
        };
        Effect::watch(move || fields.variety.get(), keep_levels, true);
        fields
    }

    pub fn has_given(self) -> bool {
        self.given.read_value().is_some()
    }

    /// What to print for this order.
    pub fn sheets(self, order: Order) -> Sheets {
        Sheets { order, variety: self.variety.get(), given: self.given.get_value() }
    }

    /// The error is a sentence for the player.
    pub fn order(self) -> Result<Order, String> {
        let text = self.count.read().trim().to_owned();
        match text.parse() {
            Ok(count) => Ok(self.order_of(count)),
            Err(_) if self.has_given() && !self.class_set.get() => Ok(self.order_of(1)),
            Err(_) if text.is_empty() => Err(t!(print_no_count)),
            Err(_) => Err(t!(print_bad_count, text)),
        }
    }

    /// Takes the parts of an order that a set's code gives.
    pub fn take_set(self, order: Order) {
        if !self.has_given() {
            self.levels.set(order.levels);
        }
        if !self.has_given() || order.class_set {
            self.count.set(order.count.to_string());
        }
        self.class_set.set(order.class_set);
        self.seed.set(order.seed);
    }

    pub fn pick_other_puzzles(self) {
        self.seed.set(new_seed());
    }

    /// With this count, whatever its field says.
    pub fn order_of(self, count: usize) -> Order {
        Order {
            levels: self.levels.get(),
            given: Vec::new(),
            count,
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

fn key(has_given: bool) -> &'static str {
    if has_given { "nonet.print-given" } else { "nonet.print" }
}

fn new_seed() -> u64 {
    random_u64() % Order::SHORT_SEEDS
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
    let count_label = move || match (fields.class_set.get(), fields.has_given()) {
        (true, _) => Some(t!(print_pupils)),
        (false, false) => Some(t!(print_puzzles)),
        (false, true) => None,
    };
    let per_page = Order::PER_PAGE.map(|count| (count.to_string(), count)).to_vec();
    let papers = vec![(t!(paper_a4), Paper::A4), (t!(paper_letter), Paper::Letter)];
    let solutions = vec![
        (t!(print_solutions_after), Solutions::Sheets),
        (t!(print_solutions_file), Solutions::File),
        (t!(print_solutions_none), Solutions::None),
    ];
    view! {
        <Show when=move || !fields.has_given()>
            <KindField variety=fields.variety />
        </Show>
        <div class="levels">
            <Show when=move || !fields.has_given()>
                <Field label=t!(print_levels_field)>
                    <Segments label=t!(
                        print_levels
                    )>
                        {move || fields.variety.get().levels().iter().map(level).collect_view()}
                    </Segments>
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
