//! What a setter asks about a puzzle that need not be proper.

use nonet_layout::{Candidate, CellSet, DigitSet, Grid, Puzzle};
use nonet_logic::{Classic, Variant};
use nonet_solver::{
    ambiguous_cells, count_solutions, general, givens_to_add, smallest_conflict, solve,
};
use serde::{Deserialize, Serialize};

use super::puzzles::graded;
use super::rules::Rules;
use crate::{JobError, JobResult};

/// Under other rules, solutions are counted only this far.
const VARIANT_LIMIT: usize = 1000;

/// Whether a puzzle is proper, and why not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnose(pub Puzzle);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Diagnosis {
    /// For a classic puzzle, with givens that cannot all be right, and whether no fewer clash.
    Impossible {
        cells: CellSet,
        is_smallest: bool,
    },
    /// For a classic puzzle, with the givens that would make it proper. For others, ask [`AddGivens`].
    Several(SolutionCount, Vec<Candidate>),
    Proper(Box<nonet_game::general::Puzzle>),
}

impl Diagnose {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        G::diagnose(&self.0)
    }
}

pub(super) fn diagnose_classic(givens: nonet_grid::Grid) -> Result<Diagnosis, JobError> {
    if let Ok(solution) = solve(&givens) {
        return Ok(Diagnosis::Proper(graded::<Classic>(&givens.into(), solution.into())?.into()));
    }
    let widened = |given: nonet_grid::Candidate| Candidate {
        cell: given.cell.into(),
        digit: given.digit.into(),
    };
    Ok(match smallest_conflict(&givens) {
        Some(conflict) => Diagnosis::Impossible {
            cells: conflict.cells.into(),
            is_smallest: conflict.is_smallest,
        },
        None => Diagnosis::Several(
            SolutionCount::of_classic(&givens),
            givens_to_add(&givens).into_iter().map(widened).collect(),
        ),
    })
}

pub(super) fn diagnose_variant(puzzle: &Puzzle) -> Result<Diagnosis, JobError> {
    let found = general::count(puzzle, VARIANT_LIMIT);
    Ok(match (found.solutions, found.first) {
        (_, None) => Diagnosis::Impossible { cells: CellSet::EMPTY, is_smallest: false },
        (1, Some(solution)) => Diagnosis::Proper(
            graded::<Variant>(puzzle, Grid::from_numbers(puzzle.size(), &solution))?.into(),
        ),
        (count, _) => {
            let count = SolutionCount {
                solutions: count as u64,
                is_exact: found.is_exact,
                loose: CellSet::EMPTY,
            };
            Diagnosis::Several(count, Vec::new())
        }
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolutionCount {
    pub solutions: u64,
    /// Otherwise counting stopped there.
    pub is_exact: bool,
    /// In a classic puzzle, the cells that are not the same in every solution.
    pub loose: CellSet,
}

impl SolutionCount {
    const LIMIT: u64 = 10_000;

    pub(super) fn of_classic(givens: &nonet_grid::Grid) -> Self {
        let solutions = count_solutions(givens, Self::LIMIT);
        Self { solutions, is_exact: solutions < Self::LIMIT, loose: ambiguous_cells(givens).into() }
    }
}

/// The digits that each cell has in some solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindTrueCandidates(pub Puzzle);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrueCandidates {
    pub by_cell: Vec<DigitSet>,
    /// Otherwise some were kept without a solution that has them.
    pub is_exact: bool,
}

impl FindTrueCandidates {
    pub(super) fn run(self) -> JobResult<Self> {
        let general::TrueCandidates { by_cell, is_exact, .. } = general::true_candidates(&self.0);
        Ok(TrueCandidates { by_cell, is_exact })
    }
}

/// Givens that make a puzzle proper, and whether no fewer would.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AddGivens(pub Puzzle);

impl AddGivens {
    pub(super) fn run(self) -> JobResult<Self> {
        let addition = general::givens_to_add(&self.0);
        Ok((addition.givens, addition.is_fewest))
    }
}

/// The givens of a proper puzzle that it does not need, and the indexes of such clues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindSpares(pub Puzzle);

impl FindSpares {
    pub(super) fn run(self) -> JobResult<Self> {
        let spares = general::spare_clues(&self.0);
        Ok((spares.givens, spares.clues))
    }
}
