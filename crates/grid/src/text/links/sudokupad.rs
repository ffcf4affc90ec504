//! SudokuPad's links: a short form, or lz-string of a puzzle in its own JSON or in f-puzzles'.

use serde_json::{Map, Value};

use super::exchange;
use super::packed::unpack;
use super::rules::{self, Sign, box_of, items};
use crate::text::{Entry, ReadErrorKind, Reading};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Snapshot};

/// A classic puzzle needs a small part of this.
const LONGEST: usize = 16_000;

/// None for a link to the site alone.
pub fn read(id: &str) -> Option<Reading> {
    let id = id.trim_start_matches("sudoku/").split(['?', '&', '#']).next()?;
    if let Some(short) = id.strip_prefix("scf") {
        return Some(read_short(short));
    }
    match ["fpuzzles", "fpuz", "scl", "ctc"].iter().find_map(|prefix| id.strip_prefix(prefix)) {
        Some(data) if data.len() > LONGEST => {
            Some(Err(ReadErrorKind::Variant("too large for a plain grid".to_owned()).into()))
        }
        Some(data) if data.len() > 30 => Some(
            unpack(data)
                .map_err(|_| ReadErrorKind::Damaged(ReadErrorKind::LINK).into())
                .and_then(|puzzle| grid(&puzzle)),
        ),
        _ => (!id.is_empty()).then(|| Err(ReadErrorKind::ShortLink("SudokuPad").into())),
    }
}

/// The cells, and then sections that each start with `*` and a letter that says what they are.
fn read_short(short: &str) -> Reading {
    let mut sections = short.split('*');
    let mut entry = Entry::of(exchange::read(sections.next().unwrap_or_default())?);
    let mut sign = None;
    for (letter, text) in sections.filter_map(|section| section.split_at_checked(1)) {
        match letter {
            "t" => entry.title = Some(text.to_owned()),
            "a" => {}
            "r" => sign = sign.max(rules::in_prose(text)),
            "x" => sign = Some(Sign::Certain("diagonal".to_owned())),
            "w" => sign = Some(Sign::Certain("windoku".to_owned())),
            _ => {
                sign = sign.max(Some(Sign::Possible("a rule that Nonet does not know".to_owned())))
            }
        }
    }
    with_sign(entry, sign)
}

fn with_sign(entry: Entry, sign: Option<Sign>) -> Reading {
    match sign {
        Some(Sign::Certain(rule)) => Err(ReadErrorKind::Variant(rule).into()),
        Some(Sign::Possible(rule)) => Ok(Entry { possible_rule: Some(rule), ..entry }),
        None => Ok(entry),
    }
}

fn grid(puzzle: &Map<String, Value>) -> Reading {
    let variant = |name: &str| Err(ReadErrorKind::Variant(name.to_owned()).into());
    let sign = match rules::find(puzzle) {
        Some(Sign::Certain(rule)) => return variant(&rule),
        sign => sign,
    };
    let rows = ["grid", "cells", "ce"]
        .iter()
        .find_map(|&name| puzzle.get(name))
        .ok_or(ReadErrorKind::Damaged(ReadErrorKind::LINK))?;
    let is_nine = |value: &Value| value.as_array().is_some_and(|items| items.len() == 9);
    if !is_nine(rows) || !(0..9).all(|row| is_nine(&rows[row])) {
        return variant("another size");
    }
    let square = |cell: Cell| &rows[cell.row()][cell.column()];
    if Cell::all().any(|cell| {
        square(cell)["region"]
            .as_u64()
            .is_some_and(|region| region != box_of(cell.row() as u64, cell.column() as u64))
    }) {
        return variant("jigsaw");
    }
    let digits = Grid::from_fn(|cell| digit(square(cell).get("value").or(square(cell).get("v"))?));
    // Only f-puzzles tells givens from entries.
    let givens = digits
        .filled()
        .filter(|cell| !puzzle.contains_key("grid") || square(cell)["given"] == true);
    let mut snapshot = Snapshot { digits, ..digits.keeping(givens).into() };
    for cell in CellSet::ALL - digits.filled() {
        let marks = |names: &[&str]| -> DigitSet {
            names.iter().flat_map(|&name| items(&square(cell)[name])).filter_map(digit).collect()
        };
        snapshot.centre[cell.index()] = marks(&["centerPencilMarks", "centremarks"]);
        snapshot.corner[cell.index()] = marks(&["cornerPencilMarks", "pencilMarks"]);
        // The setter's own marks say what the cell may hold.
        match marks(&["givenPencilMarks"]) {
            DigitSet::EMPTY => {}
            allowed => snapshot.set_candidates(cell, allowed),
        }
    }
    let title = puzzle.get("title").or_else(|| puzzle.get("metadata")?.get("title"));
    let title = title.and_then(Value::as_str).map(str::to_owned);
    with_sign(Entry { title, ..Entry::of(snapshot) }, sign)
}

fn digit(value: &Value) -> Option<Digit> {
    Digit::new(value.to_string().trim_matches('"').parse().ok()?)
}
