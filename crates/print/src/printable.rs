//! One way to print both kinds of order.

use std::ops::Range;

use nonet_layout::Snapshot;

use crate::{Files, Order, OrderError, Pick, VariantOrder, VariantPick};

/// What [`Order`] and [`VariantOrder`] have in common. Each method is as theirs of the same name.
///
/// ```
/// use nonet_print::{Files, Order, OrderError, Printable};
///
/// fn print(order: &impl Printable) -> Result<Files, OrderError> {
///     let puzzles = order.gather(|indexes| indexes.map(|index| order.pick(index)).collect())?;
///     Ok(order.print_with(&puzzles, None))
/// }
/// assert!(print(&Order::default())?.puzzles.starts_with(b"%PDF"));
/// # Ok::<(), OrderError>(())
/// ```
pub trait Printable: Sized + Sync {
    /// One of its puzzles.
    type Pick: Clone + Send;

    /// Its levels, count, seed and layout.
    fn order(&self) -> &Order;

    /// How many puzzles it asks for.
    fn size(&self) -> usize;

    /// This order with the levels, count and seed of a set that was printed before.
    fn with_code(self, code: &str) -> Result<Self, OrderError>;

    /// The set's code. None if its first puzzle cannot be made.
    fn code(&self, puzzles: &[Self::Pick]) -> Option<String>;

    /// The puzzle for a place in the order.
    fn pick(&self, index: usize) -> Result<Self::Pick, OrderError>;

    /// Checks the order, and gives its puzzles.
    fn gather(
        &self,
        pick_all: impl FnOnce(Range<usize>) -> Result<Vec<Self::Pick>, OrderError>,
    ) -> Result<Vec<Self::Pick>, OrderError>;

    /// The PDF files, with a player's entries and notes on the puzzle that they belong to.
    fn print_with(&self, puzzles: &[Self::Pick], progress: Option<&Snapshot>) -> Files;

    /// Their first page, as SVG.
    fn preview_with(&self, puzzles: &[Self::Pick], progress: Option<&Snapshot>) -> String;
}

impl Printable for Order {
    type Pick = Pick;

    fn order(&self) -> &Order {
        self
    }

    fn size(&self) -> usize {
        self.size()
    }

    fn with_code(self, code: &str) -> Result<Self, OrderError> {
        self.with_code(code)
    }

    fn code(&self, puzzles: &[Pick]) -> Option<String> {
        Some(self.code(puzzles))
    }

    fn pick(&self, index: usize) -> Result<Pick, OrderError> {
        self.pick(index)
    }

    fn gather(
        &self,
        pick_all: impl FnOnce(Range<usize>) -> Result<Vec<Pick>, OrderError>,
    ) -> Result<Vec<Pick>, OrderError> {
        self.gather(pick_all)
    }

    fn print_with(&self, puzzles: &[Pick], progress: Option<&Snapshot>) -> Files {
        self.print_with(puzzles, progress.and_then(classic).as_ref())
    }

    fn preview_with(&self, puzzles: &[Pick], progress: Option<&Snapshot>) -> String {
        self.preview_with(puzzles, progress.and_then(classic).as_ref())
    }
}

impl Printable for VariantOrder {
    type Pick = VariantPick;

    fn order(&self) -> &Order {
        self.order()
    }

    fn size(&self) -> usize {
        self.size()
    }

    fn with_code(self, code: &str) -> Result<Self, OrderError> {
        self.with_code(code)
    }

    fn code(&self, _: &[VariantPick]) -> Option<String> {
        self.code()
    }

    fn pick(&self, index: usize) -> Result<VariantPick, OrderError> {
        self.pick(index)
    }

    fn gather(
        &self,
        pick_all: impl FnOnce(Range<usize>) -> Result<Vec<VariantPick>, OrderError>,
    ) -> Result<Vec<VariantPick>, OrderError> {
        self.gather(pick_all)
    }

    fn print_with(&self, puzzles: &[VariantPick], progress: Option<&Snapshot>) -> Files {
        self.print_with(puzzles, progress)
    }

    fn preview_with(&self, puzzles: &[VariantPick], progress: Option<&Snapshot>) -> String {
        self.preview_with(puzzles, progress)
    }
}

fn classic(snapshot: &Snapshot) -> Option<nonet_grid::Snapshot> {
    Some(snapshot.to_classic()?.snapshot)
}
