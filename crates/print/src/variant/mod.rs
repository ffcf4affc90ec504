//! Orders for puzzles of every size and rule.

mod board;
mod sheets;

use std::ops::Range;

use nonet_generator::{Rule, VariantRecipe};
use nonet_layout::{Puzzle, Size};
use nonet_logic::{Level, Position};
use nonet_solver::general;
use nonet_text::t;

use crate::{Files, Order, OrderError};

/// How often a new puzzle that came twice is made again. The smallest kinds have few puzzles.
const SPARES: usize = 20;

/// An [`Order`] for another size or other rules. It cannot be a class set, or have QR codes.
#[derive(Clone, Debug, PartialEq)]
pub struct VariantOrder {
    order: Order,
    source: Source,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    New(Size, Vec<Rule>),
    Given(Vec<Puzzle>),
}

/// One puzzle of a [`VariantOrder`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantPick {
    /// The layout and the givens.
    pub puzzle: Puzzle,
    /// Row by row.
    pub solution: Vec<u8>,
    /// Its level.
    pub level: Level,
}

impl VariantOrder {
    /// For new puzzles, of the order's levels, count and seed.
    pub fn new(order: Order, size: Size, rules: &[Rule]) -> Self {
        Self {
            order: Order { given: Vec::new(), ..order },
            source: Source::New(size, rules.to_vec()),
        }
    }

    /// For these puzzles, which may be classic too.
    pub fn of_puzzles(order: Order, puzzles: Vec<Puzzle>) -> Self {
        let order = Order { given: Vec::new(), count: puzzles.len(), ..order };
        Self { order, source: Source::Given(puzzles) }
    }

    /// How many puzzles it asks for.
    pub fn size(&self) -> usize {
        self.order.count
    }

    /// As [`Order::with_code`]. The size and rules must be those beside the code on the sheets.
    pub fn with_code(self, code: &str) -> Result<Self, OrderError> {
        let (order, code) = self.order.read_code(code)?;
        let again = Self { order, ..self };
        if again.code().ok_or(OrderError::CodeSource)? == code {
            Ok(again)
        } else {
            Err(OrderError::Code)
        }
    }

    /// As [`Order::code`]. Given puzzles have none.
    pub fn code(&self) -> Option<String> {
        let Source::New(..) = self.source else { return None };
        let first = self.pick(0).ok().map(|first| format!("{:?}", first.solution));
        Some(self.order.code_for(first))
    }

    /// As [`Order::gather`].
    pub fn gather(
        &self,
        pick_all: impl FnOnce(Range<usize>) -> Result<Vec<VariantPick>, OrderError>,
    ) -> Result<Vec<VariantPick>, OrderError> {
        if self.order.class_set || self.order.site.is_some() {
            return Err(OrderError::ClassicOnly);
        }
        self.order.check()?;
        let is_new = matches!(self.source, Source::New(..));
        let mut puzzles: Vec<VariantPick> = Vec::new();
        for (index, first) in pick_all(0..self.size())?.into_iter().enumerate() {
            let spares =
                (1..=SPARES).filter(|_| is_new).map(|spare| self.pick(index + spare * self.size()));
            let is_repeat =
                |pick: &VariantPick| puzzles.iter().any(|other| other.puzzle == pick.puzzle);
            let fresh = [Ok(first)]
                .into_iter()
                .chain(spares)
                .find(|pick| !pick.as_ref().is_ok_and(is_repeat));
            puzzles.extend(fresh.transpose()?);
        }
        if is_new {
            puzzles.sort_by_cached_key(|pick| {
                (pick.level, Position::of_proper_puzzle(&pick.puzzle).assess().effort)
            });
        }
        Ok(puzzles)
    }

    /// As [`Order::pick`].
    pub fn pick(&self, index: usize) -> Result<VariantPick, OrderError> {
        match &self.source {
            Source::New(size, rules) => {
                let level = self.order.level_at(index)?;
                let made = VariantRecipe::new(*size, rules, level)?
                    .generate(self.order.seed, index as u64)?;
                Ok(VariantPick { puzzle: made.puzzle, solution: made.solution, level })
            }
            Source::Given(puzzles) => {
                let puzzle = puzzles.get(index).ok_or(OrderError::Count(index + 1))?.clone();
                let solution =
                    general::solve(&puzzle).map_err(|why| OrderError::Improper(index + 1, why))?;
                let level = Position::of_proper_puzzle(&puzzle).level_up_to(Level::Extreme);
                Ok(VariantPick { puzzle, solution, level: level.unwrap_or(Level::Extreme) })
            }
        }
    }

    /// The puzzles are those that [`Self::gather`] gave.
    pub fn print(&self, puzzles: &[VariantPick]) -> Files {
        let kind = |first: &VariantPick| {
            let layout = first.puzzle.layout();
            format!("{0}×{0} {1}", layout.size().side(), layout.rules().join(","))
        };
        let set = self.code().zip(puzzles.first());
        let footer = set
            .map(|(code, first)| t!(sheet_variant_set, code, kind = kind(first).trim()))
            .unwrap_or_default();
        let order = &self.order;
        order.bind(
            sheets::puzzles(order, &footer, puzzles),
            sheets::solutions(order, &footer, puzzles),
        )
    }
}
