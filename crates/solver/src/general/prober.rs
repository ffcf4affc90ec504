//! Many small searches of one layout, which share its network and one allowance of guesses.

use nonet_layout::propagation::{Digits, Network, bit};
use nonet_layout::{Cell, Layout, Size};

use super::is_spent;
use super::search::Search;

/// How many runs look for tight equations. More would take longer than most analyses do.
const TIGHT_RUNS: usize = 8;

/// A cell, and the digits that it is to keep.
pub type Condition = (Cell, Digits);

/// What a search found.
pub struct Listing {
    pub solutions: Vec<Vec<u8>>,
    /// Whether there is no other.
    pub is_all: bool,
}

impl Listing {
    pub fn proves_none(&self) -> bool {
        self.is_all && self.solutions.is_empty()
    }
}

pub struct Prober<'a> {
    size: Size,
    search: Search<'a>,
    /// The candidates under the first givens, propagated.
    first: Vec<Digits>,
    /// The same under all that is now assumed, or None if that is a contradiction.
    assumed: Option<Vec<Digits>>,
    guesses_left: u64,
}

pub fn network(layout: &Layout) -> Network {
    super::network(layout, TIGHT_RUNS)
}

/// The conditions that these digits, row by row, stand in their cells. An empty cell is 0.
pub fn placed(size: Size, digits: &[u8]) -> impl Iterator<Item = Condition> {
    let filled = size.cells().zip(digits).filter(|&(_, &digit)| digit != 0);
    filled.map(|(cell, &digit)| (cell, bit(digit.into())))
}

impl<'a> Prober<'a> {
    /// None if the givens contradict the rules outright.
    pub fn new(size: Size, givens: &[u8], network: &'a Network, guesses: u64) -> Option<Self> {
        let search = Search::new(size, givens, network)?;
        let first = search.candidates().to_vec();
        Some(Self { size, search, assumed: Some(first.clone()), first, guesses_left: guesses })
    }

    /// By cell, under all that is assumed. None if that is a contradiction.
    pub fn candidates(&self) -> Option<&[Digits]> {
        self.assumed.as_deref()
    }

    /// What they would be under one more condition.
    pub fn candidates_if(&mut self, condition: Condition) -> Option<&[Digits]> {
        self.search.reset(self.assumed.as_ref()?, [condition]).then(|| self.search.candidates())
    }

    pub fn assume(&mut self, condition: Condition) {
        self.assumed = self.candidates_if(condition).map(<[_]>::to_vec);
    }

    pub fn has_guesses(&self) -> bool {
        self.guesses_left > 0
    }

    /// Adds to the allowance.
    pub fn allow(&mut self, guesses: u64) {
        self.guesses_left += guesses;
    }

    /// By cell, the digits that later searches guess first.
    pub fn prefer(&mut self, digits: &[Digits]) {
        self.search.preferred.copy_from_slice(digits);
    }

    /// Up to `limit` solutions that meet the condition, in at most so many guesses.
    pub fn list(&mut self, condition: Option<Condition>, limit: usize, guesses: u64) -> Listing {
        let mut solutions = Vec::new();
        if !self.assumed.as_ref().is_some_and(|assumed| self.search.reset(assumed, condition)) {
            return Listing { solutions, is_all: true };
        }
        let (mut own, shared) = (guesses, &mut self.guesses_left);
        let mut should_stop = || is_spent(&mut own) || is_spent(shared);
        let has_ended = self.search.run(limit, &mut solutions, &mut should_stop).is_ok();
        Listing { is_all: has_ended && solutions.len() < limit, solutions }
    }

    /// Whether it is proven, in so many guesses, that the other givens force this cell's. It forgets
    /// what was assumed. `solution` is the only one that all the givens have.
    pub fn is_forced(&mut self, cell: Cell, givens: &[u8], solution: &[u8], guesses: u64) -> bool {
        let others = placed(self.size, givens).filter(|&(other, _)| other != cell);
        let is_alive = self.search.reset(&self.first, others);
        self.assumed = is_alive.then(|| self.search.candidates().to_vec());
        // A second solution is most often the first with a few cells changed.
        self.prefer(&Vec::from_iter(placed(self.size, solution).map(|(_, digit)| digit)));
        self.list(Some((cell, !bit(solution[cell.index()].into()))), 1, guesses).proves_none()
    }
}
