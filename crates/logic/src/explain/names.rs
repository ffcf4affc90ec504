//! Names for groups of cells, units and candidates, to stand inside a sentence.

use itertools::Itertools;
use nonet_grid::{Candidate, CellSet, Digit, DigitSet, Unit, UnitKind, UnitSet};
use nonet_text::{Describe, list, t};

/// Whether a name stands for all of a group ("2 and 6"), or for any one of it ("2 or 6").
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Of {
    All,
    Any,
}

/// `row 2`, `rows 2 and 6`.
pub fn units(units: UnitSet) -> String {
    units_as(units, Of::All)
}

fn units_as(units: UnitSet, of: Of) -> String {
    let listed =
        |items: Vec<String>| if of == Of::All { list::and(items) } else { list::or(items) };
    let numbers = || listed(units.iter().map(|unit| (unit.position() + 1).to_string()).collect());
    match (common_kind(units).filter(|_| units.len() > 1), of) {
        (Some(UnitKind::Row), Of::All) => t!(all_rows, numbers = numbers()),
        (Some(UnitKind::Row), Of::Any) => t!(any_row, numbers = numbers()),
        (Some(UnitKind::Column), Of::All) => t!(all_columns, numbers = numbers()),
        (Some(UnitKind::Column), Of::Any) => t!(any_column, numbers = numbers()),
        _ => listed(units.iter().map(|unit| unit.describe()).collect()),
    }
}

/// The kind of the units, if they are all of one.
pub fn common_kind(units: UnitSet) -> Option<UnitKind> {
    units.iter().map(Unit::kind).all_equal_value().ok()
}

/// `row 1, column 2`; `row 1, columns 2 and 5`; `row 1, column 2, and row 3, column 1`.
pub fn cells(cells: CellSet) -> String {
    cells_as(cells, Of::All)
}

/// `row 1, column 2 or 5`.
pub fn one_of(cells: CellSet) -> String {
    cells_as(cells, Of::Any)
}

fn cells_as(cells: CellSet, of: Of) -> String {
    let in_line = |line: Unit| {
        let crossings = cells_within(line, cells & line.cells(), of);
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

pub fn next_group(groups: String, next: String) -> String {
    t!(groups_next, groups, next)
}

/// The cells named as briefly as a reader who knows their unit needs.
pub fn cells_within(unit: Unit, within: CellSet, of: Of) -> String {
    match unit.kind() {
        UnitKind::Row => units_as(within.units(UnitKind::Column), of),
        UnitKind::Column => units_as(within.units(UnitKind::Row), of),
        UnitKind::Box => cells_as(within, of),
    }
}

/// `3 in row 1, column 2`, for each lot of digits that share their cells.
pub fn candidate_groups(candidates: &[Candidate]) -> Vec<String> {
    let cells_of = |digit| -> CellSet {
        candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect()
    };
    let groups = Digit::all().map(cells_of).filter(|group| !group.is_empty()).unique();
    let name = |group| {
        let digits = DigitSet::ALL.filter(|digit| cells_of(digit) == group);
        t!(digits_in_cells, digits = list::and(digits), cells = cells(group))
    };
    groups.map(name).collect()
}

/// `3 in row 1, column 2, and the 4 in row 2, column 2`.
pub fn candidates(candidates: &[Candidate]) -> String {
    let and_the = |candidates, next| t!(candidates_and_the, candidates, next);
    list::join(candidate_groups(candidates), and_the, and_the)
}
