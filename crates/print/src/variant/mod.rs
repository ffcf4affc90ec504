//! Orders for puzzles of every size and rule.

mod board;
mod figures;
mod pick;
mod plan;
mod sheets;
mod words;

use std::sync::OnceLock;

use nonet_generator::Variety;
use nonet_layout::{Puzzle, Snapshot};
use nonet_text::t;

use crate::{Files, Order, OrderError, svg};
pub use board::picture_of;
pub use pick::VariantPick;

/// An [`Order`] for another size or other rules.
///
/// ```
/// use nonet_generator::{Rule, Variety};
/// use nonet_layout::Size;
/// use nonet_print::{Order, VariantOrder};
///
/// let killer = Variety::new(Size::CLASSIC, &[Rule::Killer]);
/// let order = VariantOrder::new(Order { class_set: true, ..Order::default() }, killer);
/// let copies = order.gather(|indexes| indexes.map(|index| order.pick(index)).collect())?;
/// assert!(order.print(&copies).puzzles.starts_with(b"%PDF"));
/// # Ok::<(), nonet_print::OrderError>(())
/// ```
#[derive(Clone, Debug)]
pub struct VariantOrder {
    order: Order,
    source: Source,
    /// The sheets and the code both need the first puzzle, which may take seconds to make.
    first: OnceLock<Result<VariantPick, OrderError>>,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    New(Variety),
    Given(Vec<Puzzle>),
}

impl PartialEq for VariantOrder {
    fn eq(&self, other: &Self) -> bool {
        self.order == other.order && self.source == other.source
    }
}

impl VariantOrder {
    /// For new puzzles, of the order's levels, count and seed.
    pub fn new(order: Order, variety: Variety) -> Self {
        Self::from_source(order, Source::New(variety))
    }

    /// For these puzzles, which may be classic or [drawn](Puzzle::drawn) too. The order's count
    /// matters only in a class set.
    pub fn of_puzzles(order: Order, puzzles: Vec<Puzzle>) -> Self {
        Self::from_source(order, Source::Given(puzzles))
    }

    fn from_source(order: Order, source: Source) -> Self {
        let count = match &source {
            Source::Given(puzzles) if !order.class_set || puzzles.is_empty() => puzzles.len(),
            _ => order.count,
        };
        Self { order: Order { given: Vec::new(), count, ..order }, source, first: OnceLock::new() }
    }

    /// Its levels, count, seed and layout.
    pub fn order(&self) -> &Order {
        &self.order
    }

    /// How many puzzles it asks for, or how many pupils.
    pub fn size(&self) -> usize {
        self.order.count
    }

    /// As [`Order::with_code`]. The size and rules must be those beside the code on the sheets.
    pub fn with_code(self, code: &str) -> Result<Self, OrderError> {
        let is_new = self.given().is_none();
        let (order, code) = self.order.read_code(code)?;
        if order.levels.is_empty() == is_new {
            return Err(OrderError::CodeSource);
        }
        let again = Self::from_source(order, self.source);
        again.check()?;
        if again.code() == Some(code) { Ok(again) } else { Err(OrderError::Code) }
    }

    /// As [`Order::code`]. None if the first puzzle cannot be made.
    pub fn code(&self) -> Option<String> {
        let first = self.first().as_ref().ok()?.puzzle.to_line();
        let given = self.given().map(|puzzles| puzzles.iter().map(Puzzle::to_line));
        Some(self.order.code_for(given, Some(first)))
    }

    /// The puzzles are those that [`Self::gather`] gave.
    pub fn print(&self, puzzles: &[VariantPick]) -> Files {
        self.print_with(puzzles, None)
    }

    /// As [`Self::print`], with a player's entries and notes on the puzzle that they belong to.
    pub fn print_with(&self, puzzles: &[VariantPick], progress: Option<&Snapshot>) -> Files {
        let (order, footer) = (&self.order, &self.footer());
        order.bind(
            sheets::puzzles(order, footer, puzzles, progress),
            sheets::solutions(order, footer, puzzles),
        )
    }

    /// The first page of [`Self::print_with`], as SVG. It needs only that page's puzzles.
    pub fn preview_with(&self, puzzles: &[VariantPick], progress: Option<&Snapshot>) -> String {
        let shown = &puzzles[..puzzles.len().min(self.order.per_page)];
        let pages = sheets::puzzles(&self.order, &self.footer(), shown, progress);
        pages.first().map(svg::write).unwrap_or_default()
    }

    fn given(&self) -> Option<&[Puzzle]> {
        match &self.source {
            Source::New(_) => None,
            Source::Given(puzzles) => Some(puzzles),
        }
    }

    fn check(&self) -> Result<(), OrderError> {
        self.order.check_with(self.given().map_or(self.order.levels.len(), <[_]>::len))?;
        let has_drawing = self.given().into_iter().flatten().any(|puzzle| puzzle.drawn().is_some());
        if self.order.class_set && has_drawing { Err(OrderError::DrawnClassSet) } else { Ok(()) }
    }

    fn footer(&self) -> String {
        let Some(code) = self.code() else { return String::new() };
        let Source::New(variety) = self.source else { return t!(sheet_set, code) };
        let kind = format!("{0}×{0} {1}", variety.size().side(), variety.rule_ids());
        t!(sheet_variant_set, code, kind = kind.trim())
    }
}
