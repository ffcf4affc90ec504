//! Names for cells, units and candidates, to stand inside a sentence.

use itertools::Itertools;
use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit, UnitKind, UnitSet};
use nonet_text::{Describe, list, t};
use serde::{Deserialize, Serialize};

use super::{Drawing, notation};
use crate::Node;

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
    pub fn outlined(self, cell: Cell) -> String {
        Names::new(self, &[], &Drawing { cells: CellSet::of(cell), ..Drawing::default() })
            .cell(cell)
    }
}

/// Whether a name stands for all of a group ("2 and 6"), or for any one of it ("2 or 6").
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Of {
    All,
    Any,
}

impl Of {
    fn list(self, items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
        if self == Self::All { list::and(items) } else { list::or(items) }
    }
}

/// Names things by how a drawing shows them, if the naming is to, and otherwise by where they are.
pub struct Names {
    naming: Naming,
    lettered: Vec<CellSet>,
    outlined: CellSet,
    shaded: CellSet,
}

impl Names {
    pub fn new(naming: Naming, lettered: &[CellSet], drawing: &Drawing) -> Self {
        Self { naming, lettered: lettered.to_vec(), outlined: drawing.cells, shaded: drawing.area }
    }

    /// Whether the reader has the drawing in view.
    pub fn point(&self) -> bool {
        self.naming == Naming::Drawing
    }

    pub fn cell(&self, cell: Cell) -> String {
        self.cells(CellSet::of(cell))
    }

    /// `the outlined cells`; `row 1, columns 2 and 5`; `r1c25`.
    pub fn cells(&self, cells: CellSet) -> String {
        self.cells_as(cells, Of::All)
    }

    /// `one of the outlined cells`; `row 1, column 2 or 5`.
    pub fn one_of(&self, cells: CellSet) -> String {
        self.cells_as(cells, Of::Any)
    }

    /// The cells named as briefly as a reader who knows their unit needs.
    pub fn within(&self, unit: Unit, cells: CellSet, of: Of) -> String {
        match self.drawn(cells, of) {
            Some(name) => name,
            None if self.naming == Naming::Notation => notation::cells(cells),
            None => coordinates_within(unit, cells, of),
        }
    }

    /// Where a node's digit would be, and how many cells that name covers. A node inside a lettered
    /// group goes by the group's letter, if the digit has no other place in the group.
    pub fn node(&self, node: Node, places: CellSet, of: Of) -> (String, usize) {
        let group = self.lettered.iter().find(|&&group| group & places == node.cells);
        let cells = group.filter(|_| self.point()).copied().unwrap_or(node.cells);
        (self.cells_as(cells, of), cells.len())
    }

    /// `the 3 in row 1, column 2, and the 4 in cell B`.
    pub fn candidates(&self, candidates: &[Candidate]) -> String {
        let cells_of = |digit| -> CellSet {
            candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect()
        };
        let groups = Digit::all().map(cells_of).filter(|group| !group.is_empty()).unique();
        let name = |group| {
            let digits = DigitSet::ALL.filter(|digit| cells_of(digit) == group);
            t!(digits_in_cells, digits = list::and(digits), cells = self.cells(group))
        };
        let and = |groups, last| t!(groups_two_and, groups, last);
        list::join(groups.map(name), and, and)
    }

    /// Candidates that are drawn as ruled out: `the 3s and 4 struck in red`.
    pub fn removed(&self, removed: &[Candidate]) -> String {
        if !self.point() {
            return self.candidates(removed);
        }
        let counts = Digit::all().filter_map(|digit| {
            let count = removed.iter().filter(|gone| gone.digit == digit).count();
            (count > 0).then(|| t!(digit_or_digits, digit, count))
        });
        match Vec::from_iter(counts) {
            counts if counts.len() > 2 => t!(all_struck_in_red),
            counts => t!(struck_in_red, digits = list::and(counts)),
        }
    }

    fn cells_as(&self, cells: CellSet, of: Of) -> String {
        match self.drawn(cells, of) {
            Some(name) => name,
            None if self.naming == Naming::Notation => notation::cells(cells),
            None => coordinates(cells, of),
        }
    }

    /// The cells' name in the drawing, if they have one to themselves.
    fn drawn(&self, cells: CellSet, of: Of) -> Option<String> {
        if !self.point() {
            return None;
        }
        let inside = (0..).zip(&self.lettered).filter(|(_, group)| group.is_subset(cells));
        let (letters, groups): (Vec<_>, Vec<CellSet>) =
            inside.map(|(index, &group)| (Drawing::letter(index), group)).unzip();
        let is_lettered = groups.iter().copied().collect::<CellSet>() == cells;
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
}

/// `row 2`, `rows 2 and 6`.
pub fn units(units: UnitSet) -> String {
    units_as(units, Of::All)
}

fn units_as(units: UnitSet, of: Of) -> String {
    let numbers = || of.list(units.iter().map(|unit| unit.position() + 1));
    match (common_kind(units).filter(|_| units.len() > 1), of) {
        (Some(UnitKind::Row), Of::All) => t!(all_rows, numbers = numbers()),
        (Some(UnitKind::Row), Of::Any) => t!(any_row, numbers = numbers()),
        (Some(UnitKind::Column), Of::All) => t!(all_columns, numbers = numbers()),
        (Some(UnitKind::Column), Of::Any) => t!(any_column, numbers = numbers()),
        _ => of.list(units.iter().map(|unit| unit.describe())),
    }
}

/// The kind of the units, if they are all of one.
pub fn common_kind(units: UnitSet) -> Option<UnitKind> {
    units.iter().map(Unit::kind).all_equal_value().ok()
}

/// `row 1, column 2`; `row 1, columns 2 and 5`; `row 1, column 2, and row 3, column 1`.
fn coordinates(cells: CellSet, of: Of) -> String {
    let in_line = |line: Unit| {
        let crossings = coordinates_within(line, cells & line.cells(), of);
        t!(cells_in_line, line = line.describe(), crossings)
    };
    let rows = cells.units(UnitKind::Row);
    if let Some(column) = cells.units(UnitKind::Column).single().filter(|_| rows.len() > 1) {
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

fn coordinates_within(unit: Unit, cells: CellSet, of: Of) -> String {
    match unit.kind() {
        UnitKind::Row => units_as(cells.units(UnitKind::Column), of),
        UnitKind::Column => units_as(cells.units(UnitKind::Row), of),
        UnitKind::Box => coordinates(cells, of),
    }
}

pub fn next_group(groups: String, next: String) -> String {
    t!(groups_next, groups, next)
}
