//! The propagators of equations.

use itertools::Itertools;

use super::constraints::distinct_groups;
use super::group::{Group, Sums};
use super::{Board, Contradiction, Equation, Outcome, Propagator, each, is_settled, lowest};
use crate::{Cell, CellSet, Size};

/// An equation with more open parts than this is narrowed only by its bounds.
const MOST_EXACT: usize = 12;

/// The most cells that one [`Part`] may have.
fn longest_part(size: Size) -> usize {
    if size <= Size::CLASSIC { size.side() } else { Group::MOST_WIDE }
}

/// Cells that are all peers. Unless the weight is 1 or -1, there is only one.
struct Part {
    cells: Vec<Cell>,
    weight: i32,
}

impl Part {
    /// The sum of its settled cells, and the others' candidates.
    #[inline]
    fn split(&self, board: &Board) -> (i32, Group) {
        let (mut sum, mut open) = (0, Group::default());
        for digits in self.cells.iter().map(|&cell| board[cell]) {
            if is_settled(digits) { sum += lowest(digits) } else { open.push(digits) }
        }
        (sum, open)
    }

    /// What it can add to the equation. A heavy weight can spread that too far, and then the highest
    /// bit is missing, so the most comes separately.
    #[inline]
    fn values(&self, board: &mut Board) -> Outcome<(Sums, i32)> {
        let (settled, open) = self.split(board);
        let sums = board.memo.sums(&open)?;
        let [low, high] = [sums.least, sums.most()].map(|sum| (settled + sum) * self.weight);
        let (least, most) = (low.min(high), low.max(high));
        let above = match self.weight {
            1 => sums.above,
            -1 => sums.above.reverse_bits() >> sums.above.leading_zeros(),
            weight => {
                let offsets =
                    each(board[self.cells[0]]).map(|digit| lowest(digit) * weight - least);
                offsets.filter_map(|offset| 1_u64.checked_shl(offset as u32)).sum()
            }
        };
        Ok((Sums { least, above }, most))
    }

    /// Keeps the candidates by which it adds one of these values.
    #[inline]
    fn keep(&self, board: &mut Board, values: Sums) -> Outcome {
        let (settled, mut open) = self.split(board);
        let sums = match self.weight {
            _ if values.above == 0 => return Err(Contradiction),
            1 => Sums { least: values.least - settled, ..values },
            -1 => Sums {
                least: -values.most() - settled,
                above: values.above.reverse_bits() >> values.above.leading_zeros(),
            },
            _ => return self.keep_where(board, |value| values.counted_from(value) & 1 == 1),
        };
        let required = board.memo.keep_sums(&mut open, sums)?;
        let mut kept = open.digits().iter();
        for &cell in &self.cells {
            if !is_settled(board[cell]) {
                board.keep(cell, kept.next().copied().unwrap_or_default())?;
            }
        }
        if required != 0 && open.digits().len() > 1 {
            board.require(&self.cells, required)
        } else {
            Ok(())
        }
    }

    fn keep_where(&self, board: &mut Board, allows: impl Fn(i32) -> bool) -> Outcome {
        let cell = self.cells[0];
        board.keep(
            cell,
            each(board[cell]).filter(|&digit| allows(lowest(digit) * self.weight)).sum(),
        )
    }
}

/// An equation, in parts whose sums are known exactly.
pub struct Sum {
    cells: Vec<Cell>,
    parts: Vec<Part>,
    total: i32,
}

impl Sum {
    pub fn new(Equation { terms, total }: &Equation, size: Size, peers: &[CellSet]) -> Self {
        let mut parts = Vec::new();
        for weight in terms.iter().map(|&(_, weight)| weight).sorted_unstable().dedup() {
            let cells: CellSet =
                terms.iter().filter(|term| term.1 == weight).map(|term| term.0).collect();
            let most = if weight.abs() == 1 { longest_part(size) } else { 1 };
            parts.extend(
                distinct_groups(peers, cells, most).into_iter().map(|cells| Part { cells, weight }),
            );
        }
        Self { cells: terms.iter().map(|&(cell, _)| cell).collect(), parts, total: *total }
    }

    /// Each part must leave the others between their least and their most.
    fn keep_within_bounds(&self, board: &mut Board) -> Outcome {
        let values: Vec<_> = self.parts.iter().map(|part| part.values(board)).try_collect()?;
        let (least, most) =
            values.iter().fold((0, 0), |(low, high), (sums, most)| (low + sums.least, high + most));
        for (part, (own, own_most)) in self.parts.iter().zip(values) {
            let (low, high) = (self.total - (most - own_most), self.total - (least - own.least));
            let (low, high) = (low.max(own.least), high.min(own_most));
            match (part.weight.abs(), u32::try_from(high - low)) {
                _ if (low, high) == (own.least, own_most) => {}
                (_, Err(_)) => return Err(Contradiction),
                (1, Ok(span)) => {
                    part.keep(board, Sums { least: low, above: u64::MAX >> (63 - span.min(63)) })?
                }
                _ => part.keep_where(board, |value| (low..=high).contains(&value))?,
            }
        }
        if (least..=most).contains(&self.total) { Ok(()) } else { Err(Contradiction) }
    }
}

impl Propagator for Sum {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn propagate(&self, board: &mut Board) -> Outcome {
        match &self.parts[..] {
            [only] => return only.keep(board, Sums { least: self.total, above: 1 }),
            parts if parts.len() > MOST_EXACT => return self.keep_within_bounds(board),
            _ => {}
        }
        // Everything is counted from its least, so the parts must make up the slack between them.
        let (mut values, mut slack) = ([Sums::default(); MOST_EXACT], self.total);
        for (part, own) in self.parts.iter().zip(&mut values) {
            *own = part.values(board)?.0;
            slack -= own.least;
        }
        if !(0..64).contains(&slack) {
            return self.keep_within_bounds(board);
        }
        // What the parts before each can add up to.
        let mut before = [1_u64; MOST_EXACT + 1];
        for index in 0..self.parts.len() {
            before[index + 1] =
                bits(values[index].above).fold(0, |all, by| all | before[index] << by);
        }
        let mut needed = before[self.parts.len()] & 1 << slack;
        if needed == 0 {
            return Err(Contradiction);
        }
        for (index, part) in self.parts.iter().enumerate().rev() {
            let (mut used, mut earlier) = (0, 0);
            for by in bits(values[index].above) {
                let from = needed >> by & before[index];
                (used, earlier) = (used | u64::from(from != 0) << by, earlier | from);
            }
            needed = earlier;
            if used != values[index].above || part.weight.abs() != 1 {
                part.keep(board, Sums { above: used, ..values[index] })?;
            }
        }
        Ok(())
    }
}

/// Groups of peers that all have one sum.
pub struct EqualSums {
    cells: Vec<Cell>,
    parts: Vec<Part>,
}

impl EqualSums {
    /// None if a group is too long to be one part.
    pub fn new(size: Size, groups: Vec<Vec<Cell>>) -> Option<Self> {
        groups.iter().all(|group| group.len() <= longest_part(size)).then(|| Self {
            cells: groups.concat(),
            parts: groups.into_iter().map(|cells| Part { cells, weight: 1 }).collect(),
        })
    }
}

impl Propagator for EqualSums {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn propagate(&self, board: &mut Board) -> Outcome {
        let mut shared = self.parts[0].values(board)?.0;
        for part in &self.parts[1..] {
            shared.above &= part.values(board)?.0.counted_from(shared.least);
        }
        self.parts.iter().try_for_each(|part| part.keep(board, shared))
    }
}

/// The places of a word's set bits.
#[inline]
fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = word.trailing_zeros();
        word &= word.wrapping_sub(1);
        (place < 64).then_some(place)
    })
}
