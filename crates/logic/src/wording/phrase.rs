//! Pieces of English: lists, counts, and names for groups of cells and units.

use std::fmt::Display;

use itertools::Itertools;
use nonet_grid::{CellSet, Digit, Unit, UnitKind, UnitSet};

/// `1`, `1 and 2`, `1, 2 and 3`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    joined(
        items.into_iter().map(|item| item.to_string()).collect(),
        ", ",
        &format!(" {conjunction} "),
    )
}

fn joined(items: Vec<String>, between: &str, before_last: &str) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => rest.join(between) + before_last + last,
        _ => items.concat(),
    }
}

pub fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `a 7`, `an 8`.
pub fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.to_char() == '8' { "an" } else { "a" })
}

pub fn count(number: usize) -> String {
    let words = ["no", "one", "two", "three", "four"];
    words.get(number).map_or_else(|| number.to_string(), |&word| word.to_owned())
}

/// `row 2`, `rows 2 and 6`.
pub fn units(units: UnitSet) -> String {
    match units.iter().map(Unit::kind).all_equal_value() {
        Ok(kind) if units.len() > 1 && kind != UnitKind::Box => {
            format!("{}s {}", kind.name(), list(units.iter().map(|u| u.position() + 1), "and"))
        }
        _ => list(units, "and"),
    }
}

/// `row 1, column 2`; `row 1, columns 2 and 5`; `row 1, column 2, and row 3, column 1`.
pub fn cells(cells: CellSet) -> String {
    let (rows, columns) = (cells.units(UnitKind::Row), cells.units(UnitKind::Column));
    if columns.len() == 1 && rows.len() > 1 {
        return format!("{}, {}", units(columns), units(rows));
    }
    let in_row =
        |row: Unit| format!("{row}, {}", units((cells & row.cells()).units(UnitKind::Column)));
    joined(
        rows.iter().map(in_row).collect(),
        "; ",
        if rows.len() > 2 { "; and " } else { ", and " },
    )
}

/// The cells named as briefly as a reader who knows their unit needs.
pub fn cells_within(unit: Unit, within: CellSet) -> String {
    match unit.kind() {
        UnitKind::Row => units(within.units(UnitKind::Column)),
        UnitKind::Column => units(within.units(UnitKind::Row)),
        UnitKind::Box => cells(within),
    }
}
