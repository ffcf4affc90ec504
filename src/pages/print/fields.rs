//! An order, as it is being filled in.

use leptos::prelude::*;
use nonet_generator::Variety;
use nonet_layout::{Puzzle, Snapshot};
use nonet_logic::{Level, Technique};
use nonet_print::{Binding, ImageFormat, Order, Paper, Solutions, Source, Style};
use nonet_text::t;
use nonet_workers::documents::PrintRequest;

use crate::platform::runtime::random_u64;
use crate::platform::web_storage::TAB;
use crate::route::site;

const LETTER_REGIONS: [&str; 4] = ["-US", "-CA", "-MX", "-PH"];

/// The puzzles that are to be printed in place of new ones.
#[derive(Clone)]
pub enum Given {
    Position(Box<Snapshot>),
    List(Vec<Puzzle>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    Sheets,
    Booklet,
    Images,
}

#[derive(Clone, Copy)]
pub struct OrderFields {
    has_given: bool,
    given: StoredValue<Vec<Puzzle>>,
    progress: StoredValue<Option<Snapshot>>,
    pub variety: RwSignal<Variety>,
    /// Its id, or nothing.
    pub technique: RwSignal<String>,
    pub levels: RwSignal<Vec<Level>>,
    pub count: RwSignal<String>,
    pub class_set: RwSignal<bool>,
    pub per_page: RwSignal<usize>,
    pub paper: RwSignal<Paper>,
    pub title: RwSignal<String>,
    pub solutions: RwSignal<Solutions>,
    pub codes: RwSignal<bool>,
    seed: RwSignal<u64>,
    pub product: RwSignal<Product>,
    pub format: RwSignal<ImageFormat>,
    pub is_folded: RwSignal<bool>,
    pub first_number: RwSignal<String>,
    /// All of the style but its binding and its first number.
    pub style: RwSignal<Style>,
}

/// What this tab last asked for, but with a new seed.
pub fn last_request(given: Option<Given>, level: Level) -> PrintRequest {
    let is_one = matches!(given, Some(Given::Position(_)));
    let order = TAB.load(key(given.is_some())).unwrap_or_else(|| Order {
        levels: vec![level],
        count: 12,
        per_page: if is_one { 1 } else { 4 },
        paper: usual_paper(Product::Sheets),
        ..Order::default()
    });
    let (style, images) = TAB.load(&style_key(given.is_some())).unwrap_or_default();
    let (source, progress) = match given {
        None => (Source::New(Variety::CLASSIC), None),
        Some(Given::Position(own)) => (Source::Given(vec![own.puzzle.clone()]), Some(*own)),
        Some(Given::List(puzzles)) => (Source::Given(puzzles), None),
    };
    PrintRequest { order: Order { seed: new_seed(), ..order }, source, style, progress, images }
}

impl OrderFields {
    /// The order is stored as it changes.
    pub fn new(PrintRequest { order, source, style, progress, images }: PrintRequest) -> Self {
        let (variety, technique) = (source.variety(), source.technique().map_or("", Technique::id));
        let given = if let Source::Given(puzzles) = source { Some(puzzles) } else { None };
        let product = match (images, style.binding) {
            (Some(_), _) => Product::Images,
            (_, Binding::Sheets) => Product::Sheets,
            _ => Product::Booklet,
        };
        let fields = Self {
            has_given: given.is_some(),
            given: StoredValue::new(given.unwrap_or_default()),
            progress: StoredValue::new(progress),
            variety: RwSignal::new(variety),
            technique: RwSignal::new(technique.to_owned()),
            levels: RwSignal::new(order.levels),
            count: RwSignal::new(order.count.to_string()),
            class_set: RwSignal::new(order.class_set),
            per_page: RwSignal::new(order.per_page),
            paper: RwSignal::new(order.paper),
            title: RwSignal::new(order.title),
            solutions: RwSignal::new(order.solutions),
            codes: RwSignal::new(order.site.is_some()),
            seed: RwSignal::new(order.seed),
            product: RwSignal::new(product),
            format: RwSignal::new(images.unwrap_or(ImageFormat::Png)),
            is_folded: RwSignal::new(style.binding == Binding::Folded),
            first_number: RwSignal::new(style.first_number.to_string()),
            style: RwSignal::new(style),
        };
        let store = move |request: &Result<PrintRequest, _>, _: Option<&_>, _| {
            if let Ok(PrintRequest { order, style, images, .. }) = request {
                TAB.save(key(fields.has_given), order);
                TAB.save(&style_key(fields.has_given), &(style, images));
            }
        };
        Effect::watch(move || fields.request(), store, false);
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
        self.has_given
    }

    pub fn technique(self) -> Option<Technique> {
        self.technique.read().parse().ok()
    }

    /// The error is a sentence for the player.
    pub fn request(self) -> Result<PrintRequest, String> {
        let text = self.count.read().trim().to_owned();
        let mut request = self.request_of(match text.parse() {
            Ok(count) => count,
            Err(_) if self.has_given && !self.class_set.get() => 1,
            Err(_) if text.is_empty() => return Err(t!(print_no_count)),
            Err(_) => return Err(t!(print_bad_count, text)),
        });
        request.style.first_number =
            self.first_number.read().trim().parse().map_err(|_| t!(print_bad_start))?;
        Ok(request)
    }

    /// With this count, whatever its field says.
    pub fn request_of(self, count: usize) -> PrintRequest {
        let (product, mut style) = (self.product.get(), self.style.get());
        style.binding = match product {
            Product::Booklet if self.is_folded.get() => Binding::Folded,
            Product::Booklet => Binding::Booklet,
            _ => Binding::Sheets,
        };
        let order = Order {
            levels: self.levels.get(),
            given: Vec::new(),
            count,
            seed: self.seed.get(),
            class_set: self.class_set.get(),
            per_page: self.per_page.get(),
            paper: self.paper.get(),
            title: self.title.get(),
            solutions: self.solutions.get(),
            site: (self.codes.get() && product != Product::Images).then(site),
        };
        let source = match self.technique() {
            _ if self.has_given => Source::Given(self.given.get_value()),
            Some(technique) => Source::Needing(self.variety.get(), technique),
            None => Source::New(self.variety.get()),
        };
        let images = (product == Product::Images).then(|| self.format.get());
        PrintRequest { order, source, style, progress: self.progress.get_value(), images }
    }

    /// How many puzzles are to be made or checked.
    pub fn total(self) -> usize {
        match (self.has_given, self.class_set.get()) {
            (true, _) => self.given.read_value().len(),
            (_, true) => self.levels.read().len(),
            _ => self.count.read().trim().parse().unwrap_or(1),
        }
    }

    /// Takes the parts of an order that a set's code gives.
    pub fn take_set(self, order: Order) {
        if !self.has_given {
            self.levels.set(order.levels);
        }
        if !self.has_given || order.class_set {
            self.count.set(order.count.to_string());
        }
        self.class_set.set(order.class_set);
        self.seed.set(order.seed);
    }

    pub fn pick_other_puzzles(self) {
        self.seed.set(new_seed());
    }

    pub fn toggle_level(self, level: Level) {
        self.levels.update(|levels| match levels.contains(&level) {
            true => levels.retain(|&other| other != level),
            false => levels.push(level),
        });
    }

    /// With the paper that suits it.
    pub fn choose_product(self, product: Product) {
        self.product.set(product);
        self.paper.set(usual_paper(product));
        let is_one_a_page =
            product != Product::Sheets || self.class_set.get() || self.style.get().large_print;
        self.per_page.set(if is_one_a_page || self.progress.read_value().is_some() {
            1
        } else {
            4
        });
    }
}

/// For the browser's region.
fn usual_paper(product: Product) -> Paper {
    let language = window().navigator().language().unwrap_or_default();
    match (product, LETTER_REGIONS.iter().any(|region| language.ends_with(region))) {
        (Product::Booklet, true) => Paper::HalfLetter,
        (Product::Booklet, false) => Paper::A5,
        (_, true) => Paper::Letter,
        (_, false) => Paper::A4,
    }
}

fn key(has_given: bool) -> &'static str {
    if has_given { "nonet.print-given" } else { "nonet.print" }
}

fn style_key(has_given: bool) -> String {
    format!("{}-style", key(has_given))
}

fn new_seed() -> u64 {
    random_u64() % Order::SHORT_SEEDS
}
