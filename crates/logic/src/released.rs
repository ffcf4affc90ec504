//! Constructors that exist only for [`Classic`](crate::Classic). Their arguments do not tell the
//! compiler which geometry is meant, and programs that were written for classic Sudoku do not name one.

use nonet_grid::{Candidate, CellSet};

use crate::{Drawing, Node, Role};

impl Drawing {
    /// Nothing drawn.
    #[expect(clippy::should_implement_trait, reason = "it does, and this names the geometry")]
    pub fn default() -> Self {
        Self::blank()
    }

    /// Only an area shaded.
    pub fn of_area(area: CellSet) -> Self {
        Self::shading(area)
    }

    /// One candidate marked in its cell.
    pub fn of_candidate(candidate: Candidate, role: Role) -> Self {
        Self::marking(candidate, role)
    }

    /// The letter of the group at this index of [`Self::lettered`].
    pub fn letter(index: usize) -> char {
        ('A'..='Z').nth(index).unwrap_or('?')
    }
}

impl Node {
    /// The claim that the candidate is true.
    pub fn from(candidate: impl Into<Self>) -> Self {
        candidate.into()
    }
}
