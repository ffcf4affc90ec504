//! The fewest cells whose digits tell one solution in a list from all the others.
//!
//! For each other solution, some cell in which it differs must be chosen. That is a hitting set.

use itertools::iproduct;
use nonet_layout::{Cell, CellSet, Size};

use super::{Cancelled, is_spent};

/// The work limit: how many cells may be tried in all.
const STEPS: u64 = 600_000;
/// The search branches on the nearest of this many rivals, since that has the fewest cells to try.
const RIVALS_COMPARED: usize = 12;

pub struct Choice {
    /// Its place in the list.
    pub solution: usize,
    pub cells: Vec<Cell>,
    pub is_fewest: bool,
}

/// A set of places in the list, as bits.
type Places = Vec<u64>;

struct Table<'a> {
    size: Size,
    solutions: &'a [Vec<u8>],
    /// By cell and digit, the solutions that have it there.
    holders: Vec<Places>,
    all: Places,
}

/// The list must not be empty, and no solution may be in it twice.
pub fn single_out(size: Size, solutions: &[Vec<u8>]) -> Choice {
    let (table, mut steps_left) = (Table::new(size, solutions), STEPS);
    let greedy = table.greedy();
    for (most, solution) in iproduct!(1..greedy.cells.len(), 0..solutions.len()) {
        match table.search(solution, &table.all, CellSet::EMPTY, most, &mut steps_left) {
            Ok(Some(cells)) => return Choice { solution, cells, is_fewest: true },
            Ok(None) => {}
            Err(Cancelled) => return greedy,
        }
    }
    Choice { is_fewest: true, ..greedy }
}

impl<'a> Table<'a> {
    fn new(size: Size, solutions: &'a [Vec<u8>]) -> Self {
        let mut all = vec![0; solutions.len().div_ceil(64)];
        let mut holders = vec![all.clone(); size.area() * size.side()];
        for (place, solution) in solutions.iter().enumerate() {
            let insert = |places: &mut Places| places[place / 64] |= 1 << (place % 64);
            insert(&mut all);
            for (own, &digit) in holders.chunks_mut(size.side()).zip(solution) {
                insert(&mut own[usize::from(digit) - 1]);
            }
        }
        Self { size, solutions, holders, all }
    }

    /// Keeps giving the digit that fewest of the remaining solutions have.
    fn greedy(&self) -> Choice {
        let (mut left, mut cells) = (self.all.clone(), Vec::new());
        loop {
            let all = iproduct!(self.size.cells(), 0..self.size.side()).zip(&self.holders);
            let options = all.map(|((cell, _), holders)| (cell, both(&left, holders)));
            let narrower = options.filter(|(_, kept)| len(kept) > 0 && *kept != left);
            let Some((cell, kept)) = narrower.min_by_key(|(_, kept)| len(kept)) else {
                let solution = members(&left).next().unwrap_or_default();
                return Choice { solution, cells, is_fewest: false };
            };
            cells.push(cell);
            left = kept;
        }
    }

    /// At most `most` cells that tell the target from the rest of `left`. Those in `tried` have failed.
    fn search(
        &self,
        target: usize,
        left: &[u64],
        mut tried: CellSet,
        most: usize,
        steps_left: &mut u64,
    ) -> Result<Option<Vec<Cell>>, Cancelled> {
        let own = &self.solutions[target];
        let mut rivals = members(left).filter(|&place| place != target);
        if most == 0 {
            return Ok(rivals.next().is_none().then(Vec::new));
        }
        let distance = |other: &&Vec<u8>| own.iter().zip(*other).filter(|(a, b)| a != b).count();
        let rivals = rivals.take(RIVALS_COMPARED).map(|place| &self.solutions[place]);
        let Some(rival) = rivals.min_by_key(distance) else { return Ok(Some(Vec::new())) };
        for (cell, (&digit, &other)) in self.size.cells().zip(own.iter().zip(rival)) {
            if digit == other || tried.contains(cell) {
                continue;
            }
            if is_spent(steps_left) {
                return Err(Cancelled);
            }
            let holders = &self.holders[cell.index() * self.size.side() + usize::from(digit) - 1];
            let kept = both(left, holders);
            if let Some(mut cells) = self.search(target, &kept, tried, most - 1, steps_left)? {
                cells.push(cell);
                return Ok(Some(cells));
            }
            tried.insert(cell);
        }
        Ok(None)
    }
}

fn both(one: &[u64], other: &[u64]) -> Places {
    one.iter().zip(other).map(|(a, b)| a & b).collect()
}

fn len(places: &[u64]) -> u32 {
    places.iter().map(|word| word.count_ones()).sum()
}

fn members(places: &[u64]) -> impl Iterator<Item = usize> {
    places.iter().enumerate().flat_map(|(index, &word)| {
        let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests
            .take_while(|&rest| rest != 0)
            .map(move |rest| index * 64 + rest.trailing_zeros() as usize)
    })
}
