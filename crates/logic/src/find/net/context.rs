use std::cell::{Cell, RefCell};

use itertools::Itertools;
use nonet_layout::propagation::{Outcome, Scratch};

use crate::Position;
use crate::find::clues::{MOST_OPEN, Narrower};
use crate::geometry::*;

/// Nets use the innies and outies that have no more empty cells than this.
const MOST_DERIVED: usize = 6;

/// What all the trials of one search share: the clues to pass through, and the work done.
pub struct NetContext<'a, G: Geometry> {
    /// The position outside every assumption.
    pub position: &'a Position<G>,
    pub narrowers: Vec<&'a Narrower<G>>,
    /// By cell, the indexes of its narrowers.
    watchers: Vec<Vec<usize>>,
    scratch: Option<RefCell<Scratch<'a>>>,
    work: Cell<usize>,
}

impl<'a, G: Geometry> NetContext<'a, G> {
    pub fn new(position: &'a Position<G>) -> Self {
        let (mut narrowers, mut watchers) = (Vec::new(), Vec::new());
        if let Some(clues) = position.clues() {
            let has_at_most =
                |most| move |own: &&Narrower<G>| (1..=most).contains(&own.open(position).len());
            let derived = clues.derived().iter().filter(has_at_most(MOST_DERIVED));
            narrowers.extend(
                clues.stated().iter().filter(|own| own.is_sum || has_at_most(MOST_OPEN)(own)),
            );
            narrowers.extend(derived.unique_by(|own| own.open(position)).chain(clues.long()));
            watchers = vec![Vec::new(); position.cells().len()];
            for (index, narrower) in narrowers.iter().enumerate() {
                narrower.open(position).iter().for_each(|cell| watchers[cell.index()].push(index));
            }
        }
        let scratch = position.layout().map(|layout| Scratch::new(layout).into());
        Self { position, narrowers, watchers, scratch, work: Cell::new(0) }
    }

    #[inline(always)]
    pub fn has_clues(&self) -> bool {
        self.position.clues().is_some() && !self.narrowers.is_empty()
    }

    pub fn watchers(&self, cell: G::Cell) -> &[usize] {
        &self.watchers[cell.index()]
    }

    /// [`Narrower::narrow`] by index.
    pub fn narrow(
        &self,
        index: usize,
        position: &Position<G>,
        possible: impl Fn(G::Cell) -> G::Digits,
    ) -> Outcome<Vec<CandidateOf<G>>> {
        let (narrower, Some(scratch)) = (self.narrowers[index], &self.scratch) else {
            return Ok(Vec::new());
        };
        self.count_work(narrower.part.cells.len());
        narrower.narrow(position, &mut scratch.borrow_mut(), possible)
    }

    /// In units of roughly one cell looked at. A classic search is never cut short, so it has none.
    #[inline]
    pub fn count_work(&self, amount: usize) {
        if self.position.clues().is_some() {
            self.work.set(self.work.get() + amount);
        }
    }

    pub fn work(&self) -> usize {
        self.work.get()
    }
}
