//! A step as marks on a board, in terms that need no knowledge of techniques to draw.

use itertools::Itertools;
use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};
use serde::{Deserialize, Serialize};

use crate::step::strong_units;
use crate::{Pattern, Position, Step};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drawing {
    /// Where the pattern lives.
    pub area: CellSet,
    /// The units that it acts on, or that its witnesses act along.
    pub reach: CellSet,
    /// The cells that make the pattern.
    pub cells: CellSet,
    /// Digits on the board that the reasoning leans on.
    pub witnesses: CellSet,
    pub marks: Vec<(Candidate, Role)>,
    pub links: Vec<Link>,
}

/// What a marked candidate is to the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// Part of the pattern.
    Key,
    Place,
    Remove,
    /// Ruled out earlier, which the digits on the board do not show.
    RuledOut,
}

/// An inference between two candidates: strong if one must be true, weak if one must be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub strong: bool,
}

impl Drawing {
    /// Only an area shaded.
    pub fn of_area(area: CellSet) -> Self {
        Self { area, ..Self::default() }
    }

    /// One candidate marked in its cell.
    pub fn of_candidate(candidate: Candidate, role: Role) -> Self {
        Self {
            cells: CellSet::of(candidate.cell),
            marks: vec![(candidate, role)],
            ..Self::default()
        }
    }

    fn mark(&mut self, candidates: impl IntoIterator<Item = Candidate>, role: Role) {
        self.marks.extend(candidates.into_iter().map(|candidate| (candidate, role)));
    }

    fn mark_pattern(&mut self, position: &Position, cells: CellSet, digits: DigitSet) {
        self.cells |= cells;
        self.mark(position.candidates_among(cells, digits), Role::Key);
    }

    /// Shows why a digit is not a candidate in these cells, with as few witnesses as greed finds.
    fn show_absence(&mut self, position: &Position, digit: Digit, cells: CellSet) {
        let mut unexplained = (cells & position.empty_cells()) - position.places(digit);
        let placed = position.grid().cells_with(digit);
        while let Some(witness) = placed
            .filter(|cell| cell.peers().intersects(unexplained))
            .iter()
            .max_by_key(|cell| (cell.peers() & unexplained).len())
        {
            self.witnesses.insert(witness);
            unexplained -= witness.peers();
        }
        self.mark(Candidate::across(unexplained, digit), Role::RuledOut);
    }
}

impl Step {
    /// The step drawn on the position that it was found in.
    pub fn drawing(&self, position: &Position) -> Drawing {
        let mut drawing = Drawing::of_area(self.pattern.area());
        match self.pattern {
            Pattern::OnlyDigit(Candidate { cell, digit }) => {
                drawing.area = cell.peers().with(cell);
                drawing.cells.insert(cell);
                for other in DigitSet::ALL.without(digit) {
                    drawing.show_absence(position, other, CellSet::of(cell));
                }
            }
            Pattern::OnlyPlace { unit, only } => {
                drawing.cells.insert(only.cell);
                drawing.show_absence(position, only.digit, unit.cells());
                let open = unit.cells() & position.empty_cells();
                let around = drawing.witnesses.iter().flat_map(Cell::units).map(Unit::cells);
                drawing.reach = around.filter(|cells| cells.intersects(open)).collect();
            }
            Pattern::NakedSubset { cells, digits, .. }
            | Pattern::HiddenSubset { cells, digits, .. } => {
                drawing.mark_pattern(position, cells, digits);
            }
            Pattern::Fish { digit, base, cover } => {
                drawing.reach = cover.cells() - base.cells();
                let cells = position.places(digit) & base.cells();
                drawing.mark_pattern(position, cells, DigitSet::of(digit));
                if base.len() == 1 {
                    drawing.show_absence(position, digit, base.cells() - cover.cells());
                }
            }
            Pattern::Wing { pivot, pincers, .. } => {
                drawing.mark_pattern(position, drawing.area, DigitSet::ALL);
                let from_pivot = |to: Candidate| Link {
                    from: Candidate::new(pivot, to.digit),
                    to,
                    strong: false,
                };
                drawing.links = pincers.map(from_pivot).to_vec();
            }
            Pattern::Chain(ref nodes) => {
                for node in nodes {
                    drawing.mark_pattern(position, node.cells, DigitSet::of(node.digit));
                }
                let anchors = nodes.iter().filter_map(|node| node.candidates().next());
                let links = anchors.tuple_windows().zip([true, false].into_iter().cycle());
                drawing.links =
                    links.map(|((from, to), strong)| Link { from, to, strong }).collect();
            }
        }
        drawing.mark(self.place.iter().copied(), Role::Place);
        drawing.mark(self.remove.iter().copied(), Role::Remove);
        drawing
    }
}

impl Pattern {
    /// Where to look for the pattern.
    pub(crate) fn area(&self) -> CellSet {
        match *self {
            Self::OnlyDigit(only) => CellSet::of(only.cell),
            Self::OnlyPlace { unit, .. }
            | Self::NakedSubset { unit, .. }
            | Self::HiddenSubset { unit, .. } => unit.cells(),
            Self::Fish { base, .. } => base.cells(),
            Self::Wing { pivot, pincers: [left, right], .. } => {
                CellSet::of(pivot).with(left.cell).with(right.cell)
            }
            Self::Chain(ref nodes) => strong_units(nodes).cells(),
        }
    }
}
