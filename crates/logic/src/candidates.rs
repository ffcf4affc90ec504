use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::geometry::*;
use crate::{Node, Position};

/// A set of candidates, as each digit's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CandidateSet<G: Geometry>(G::ByDigit);

impl<G: Geometry> CandidateSet<G> {
    pub const EMPTY: Self = Self(G::NO_CELLS);

    pub fn by_digit(cells: G::ByDigit) -> Self {
        Self(cells)
    }

    /// The candidates that cannot be true together with the node.
    pub fn excluded_by(position: &Position<G>, node: Node<G>) -> Self {
        let mut excluded = Self::EMPTY;
        if !node.is_group() {
            excluded.0.as_mut().fill(node.cells);
        }
        excluded.0.as_mut()[node.digit.index()] = position.common_peers(node.cells);
        excluded
    }

    pub fn is_empty(&self) -> bool {
        self.0.as_ref().iter().copied().collect::<G::Cells>().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.as_ref().iter().map(|cells| cells.len()).sum()
    }

    pub fn contains(&self, candidate: CandidateOf<G>) -> bool {
        self.0.as_ref()[candidate.digit.index()].contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: CandidateOf<G>) {
        self.0.as_mut()[candidate.digit.index()].insert(candidate.cell);
    }

    pub fn insert_all(&mut self, cells: G::Cells, digit: G::Digit) {
        self.0.as_mut()[digit.index()] |= cells;
    }

    /// Digit by digit.
    pub fn iter(self) -> impl Iterator<Item = CandidateOf<G>> {
        let digits = 0..self.0.as_ref().len();
        digits.flat_map(move |index| across(self.0.as_ref()[index], G::Digit::nth(index)))
    }

    #[inline]
    fn zip(mut self, other: Self, combine: impl Fn(G::Cells, G::Cells) -> G::Cells) -> Self {
        let pairs = self.0.as_mut().iter_mut().zip(other.0.as_ref());
        pairs.for_each(|(own, &other)| *own = combine(*own, other));
        self
    }
}

impl<G: Geometry> BitOr for CandidateSet<G> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<G: Geometry> BitOrAssign for CandidateSet<G> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<G: Geometry> BitAnd for CandidateSet<G> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<G: Geometry> Sub for CandidateSet<G> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}
