//! Names for cells, units and candidates, to stand inside a sentence.

use itertools::Itertools;
use nonet_grid::UnitKind;
use nonet_layout::{Cell, Size};
use nonet_text::{list, t};
use serde::{Deserialize, Serialize};

use super::{Drawing, notation};
use crate::geometry::*;
use crate::{Node, Position};

/// How an explanation's words refer to the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Naming {
    /// "Row 5, column 8". These words are enough without the drawing.
    #[default]
    Coordinates,
    /// "The outlined cell", "cell A", "the ringed 1s". These words need the drawing beside them.
    Drawing,
    /// "r5c8".
    Notation,
}

impl Naming {
    /// The name of a cell that is the only one outlined.
    pub fn outlined(self, size: Size, cell: Cell) -> String {
        let (row, column) = size.place(cell);
        match self {
            Self::Coordinates => t!(cell_name, row = row + 1, column = column + 1),
            Self::Drawing => t!(cells_outlined, count = 1),
            Self::Notation => size.name(cell).to_lowercase(),
        }
    }
}

/// Whether a name stands for all of a group ("2 and 6"), or for any one of it ("2 or 6").
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Of {
    All,
    Any,
}

impl Of {
    pub fn list(self, items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
        if self == Self::All { list::and(items) } else { list::or(items) }
    }
}

/// Names things by how a drawing shows them, if the naming is to, and otherwise by where they are.
pub struct Names<'a, G: Geometry> {
    pub position: &'a Position<G>,
    naming: Naming,
    lettered: Vec<G::Cells>,
    outlined: G::Cells,
    pub shaded: G::Cells,
}

impl<'a, G: Geometry> Names<'a, G> {
    pub fn new(
        position: &'a Position<G>,
        naming: Naming,
        lettered: &[G::Cells],
        drawing: &Drawing<G>,
    ) -> Self {
        Self {
            position,
            naming,
            lettered: lettered.to_vec(),
            outlined: drawing.cells,
            shaded: drawing.area,
        }
    }

    /// Whether the reader has the drawing in view.
    pub fn point(&self) -> bool {
        self.naming == Naming::Drawing
    }

    pub fn cell(&self, cell: G::Cell) -> String {
        self.cells(G::Cells::of(cell))
    }

    /// `the outlined cells`; `row 1, columns 2 and 5`; `r1c25`.
    pub fn cells(&self, cells: G::Cells) -> String {
        self.cells_as(cells, Of::All)
    }

    /// `one of the outlined cells`; `row 1, column 2 or 5`.
    pub fn one_of(&self, cells: G::Cells) -> String {
        self.cells_as(cells, Of::Any)
    }

    /// The cells named as briefly as a reader who knows their unit needs.
    pub fn within(&self, unit: G::Unit, cells: G::Cells, of: Of) -> String {
        match self.drawn(cells, of) {
            Some(name) => name,
            None if self.naming == Naming::Notation => self.in_notation(cells, of),
            None => self.coordinates_within(unit, cells, of),
        }
    }

    /// Where a node's digit would be, and how many cells that name covers. A node inside a lettered
    /// group goes by the group's letter, if the digit has no other place in the group.
    pub fn node(&self, node: Node<G>, places: G::Cells, of: Of) -> (String, usize) {
        let group = self.lettered.iter().find(|&&group| group & places == node.cells);
        let cells = group.filter(|_| self.point()).copied().unwrap_or(node.cells);
        (self.cells_as(cells, of), cells.len())
    }

    /// `the 3 in row 1, column 2, and the 4 in cell B`.
    pub fn candidates(&self, candidates: &[CandidateOf<G>]) -> String {
        let cells_of = |digit| -> G::Cells {
            candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect()
        };
        let groups =
            self.position.digits().iter().map(cells_of).filter(|group| !group.is_empty()).unique();
        let by_digit = groups
            .map(|group| (self.position.digits().filter(|digit| cells_of(digit) == group), group));
        let mut groups = by_digit.collect_vec();
        // A clue often takes different digits from each of its cells, and then a list by cell is shorter.
        if self.position.layout().is_some() {
            let digits_of = |cell| -> G::Digits {
                candidates.iter().filter(|c| c.cell == cell).map(|c| c.digit).collect()
            };
            let cells: G::Cells = candidates.iter().map(|c| c.cell).collect();
            if groups.iter().map(|(_, group)| group.len()).sum::<usize>() > cells.len() {
                let lots = cells.iter().map(digits_of).unique();
                groups = lots
                    .map(|digits| (digits, cells.filter(|cell| digits_of(cell) == digits)))
                    .collect();
            }
        }
        let name = |(digits, group)| {
            t!(digits_in_cells, digits = list::and(digits), cells = self.cells(group))
        };
        let and = |groups, last| t!(groups_two_and, groups, last);
        list::join(groups.into_iter().map(name), and, and)
    }

    /// Candidates that are drawn as ruled out: `the 3s and 4 struck in red`.
    pub fn removed(&self, removed: &[CandidateOf<G>]) -> String {
        if !self.point() {
            return self.candidates(removed);
        }
        let counts = self.position.digits().iter().filter_map(|digit| {
            let count = removed.iter().filter(|gone| gone.digit == digit).count();
            (count > 0).then(|| t!(digit_or_digits, digit, count))
        });
        match Vec::from_iter(counts) {
            counts if counts.len() > 2 => t!(all_struck_in_red),
            counts => t!(struck_in_red, digits = list::and(counts)),
        }
    }

    /// By rows and columns, whatever the drawing shows.
    pub fn by_place(&self, cells: G::Cells) -> String {
        Self::new(self.position, self.naming, &[], &Drawing::blank()).cells(cells)
    }

    fn cells_as(&self, cells: G::Cells, of: Of) -> String {
        match self.drawn(cells, of) {
            Some(name) => name,
            None if self.naming == Naming::Notation => self.in_notation(cells, of),
            None => self.coordinates(cells, of),
        }
    }

    /// Notation has no "or", and `r3c9,r5c1 must be an 8` would read as both.
    fn in_notation(&self, cells: G::Cells, of: Of) -> String {
        let all = notation::cells(self.position, cells);
        if of == Of::Any && cells.len() > 1 { t!(one_of_cells, cells = all) } else { all }
    }

    /// The cells' name in the drawing, if they have one to themselves.
    fn drawn(&self, cells: G::Cells, of: Of) -> Option<String> {
        if !self.point() {
            return None;
        }
        let inside = (0..).zip(&self.lettered).filter(|(_, group)| group.is_subset(cells));
        let (letters, groups): (Vec<_>, Vec<G::Cells>) =
            inside.map(|(index, &group)| (Drawing::letter(index), group)).unzip();
        let is_lettered = groups.iter().copied().collect::<G::Cells>() == cells;
        let (count, letters) = (cells.len(), of.list(letters));
        let all = match (is_lettered, of) {
            (true, Of::All) if groups.len() == count => {
                return Some(t!(cells_by_letter, letters, count));
            }
            (true, Of::Any) if groups.len() == count => return Some(t!(any_by_letter, letters)),
            (true, _) => t!(cells_marked, letters),
            _ if cells == self.outlined => t!(cells_outlined, count),
            _ if cells == self.shaded => t!(cells_shaded, count),
            _ => return None,
        };
        Some(if of == Of::Any && count > 1 { t!(one_of_cells, cells = all) } else { all })
    }

    /// `row 1, column 2`; `row 1, columns 2 and 5`; `row 1, column 2, and row 3, column 1`.
    fn coordinates(&self, cells: G::Cells, of: Of) -> String {
        let in_line = |line: G::Unit| {
            let crossings = self.coordinates_within(line, cells & self.position.cells_in(line), of);
            t!(cells_in_line, line = self.unit(line), crossings)
        };
        let rows = self.position.units_among(cells, UnitKind::Row);
        if let Some(column) =
            self.position.units_among(cells, UnitKind::Column).single().filter(|_| rows.len() > 1)
        {
            return in_line(column);
        }
        let before_last: fn(String, String) -> String = match (rows.len(), of) {
            (..=2, Of::All) => |groups, last| t!(groups_two_and, groups, last),
            (..=2, Of::Any) => |groups, last| t!(groups_two_or, groups, last),
            (_, Of::All) => |groups, last| t!(groups_many_and, groups, last),
            (_, Of::Any) => |groups, last| t!(groups_many_or, groups, last),
        };
        list::join(rows.iter().map(in_line), next_group, before_last)
    }

    fn coordinates_within(&self, unit: G::Unit, cells: G::Cells, of: Of) -> String {
        match self.position.kind(unit) {
            UnitKind::Row => self.units_as(self.position.units_among(cells, UnitKind::Column), of),
            UnitKind::Column => self.units_as(self.position.units_among(cells, UnitKind::Row), of),
            UnitKind::Box => self.coordinates(cells, of),
        }
    }
}

pub fn next_group(groups: String, next: String) -> String {
    t!(groups_next, groups, next)
}
