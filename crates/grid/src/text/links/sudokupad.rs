//! SudokuPad's links: a short form, or lz-string of a puzzle in its own JSON or in f-puzzles'.

use serde_json::{Map, Value};

use super::exchange;
use crate::text::{Outcome, ReadErrorKind};
use crate::{Cell, Digit, Grid, Snapshot};

/// A classic puzzle needs a small part of this. Longer data could unpack to gigabytes.
const LONGEST: usize = 16_000;

/// The fields that add no rule, by their long and short names.
const HARMLESS: [&str; 21] = [
    "size",
    "grid",
    "title",
    "t",
    "author",
    "ruleset",
    "rules",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "id",
    "cells",
    "ce",
    "cellSize",
    "cs",
    "metadata",
    "settings",
    "source",
    "videos",
    "vd",
];

/// None for a link to the site alone.
pub fn read(id: &str) -> Option<Outcome> {
    let id = id.trim_start_matches("sudoku/").split(['?', '&', '#']).next()?;
    if let Some(short) = id.strip_prefix("scf") {
        return Some(exchange::read(short));
    }
    match ["fpuzzles", "fpuz", "scl", "ctc"].iter().find_map(|prefix| id.strip_prefix(prefix)) {
        Some(data) if data.len() > LONGEST => {
            Some(Err(ReadErrorKind::Variant("too large for a plain grid".to_owned()).into()))
        }
        Some(data) if data.len() > 30 => Some(
            unpack(data)
                .ok_or(ReadErrorKind::Damaged(ReadErrorKind::LINK).into())
                .and_then(|puzzle| grid(&puzzle)),
        ),
        _ => (!id.is_empty()).then(|| Err(ReadErrorKind::ShortLink("SudokuPad").into())),
    }
}

fn unpack(data: &str) -> Option<Map<String, Value>> {
    let text = String::from_utf16_lossy(&lz_str::decompress_from_base64(data)?);
    serde_json::from_str(&text).or_else(|_| serde_json::from_str(&expand(&text))).ok()
}

fn grid(puzzle: &Map<String, Value>) -> Outcome {
    let variant = |name: &str| Err(ReadErrorKind::Variant(name.chars().take(30).collect()).into());
    if let Some((name, _)) = puzzle.iter().find(|(name, value)| adds_a_rule(name, value)) {
        return variant(match &**name {
            "re" | "regions" => "jigsaw",
            "ca" => "cages",
            "a" | "l" | "o" | "u" => "lines or shapes",
            name => name,
        });
    }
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
            .is_some_and(|region| region != box_of(cell.row(), cell.column()))
    }) {
        return variant("jigsaw");
    }
    let digits = Grid::from_fn(|cell| {
        let value = square(cell).get("value").or(square(cell).get("v"))?;
        Digit::new(value.to_string().trim_matches('"').parse().ok()?)
    });
    // Only f-puzzles tells givens from entries.
    let givens = digits
        .filled()
        .filter(|cell| !puzzle.contains_key("grid") || square(cell)["given"] == true);
    Ok(Snapshot { digits, ..digits.keeping(givens).into() })
}

fn adds_a_rule(name: &str, value: &Value) -> bool {
    let items = value.as_array().map(Vec::as_slice).unwrap_or_default();
    let boxes = |region: &Value| -> Vec<_> {
        let cells = region.as_array().into_iter().flatten();
        cells
            .map(|cell| {
                Some(box_of(cell[0].as_u64()? as usize % 9, cell[1].as_u64()? as usize % 9))
            })
            .collect()
    };
    match name {
        "regions" | "re" => {
            items.iter().any(|region| boxes(region).windows(2).any(|pair| pair[0] != pair[1]))
        }
        // Cages without cells carry the title and the like.
        "cages" | "ca" => {
            items.iter().any(|cage| cage["cells"][0].is_array() || cage["ce"][0].is_array())
        }
        _ => !HARMLESS.contains(&name) && (*value == true || !items.is_empty()),
    }
}

fn box_of(row: usize, column: usize) -> u64 {
    (row / 3 * 3 + column / 3) as u64
}

/// SudokuPad's own JSON may be shortened: bare names and words, single quotes, and `{}` left out.
fn expand(short: &str) -> String {
    let (mut json, mut characters) = (String::new(), short.chars().peekable());
    while let Some(character) = characters.next() {
        match character {
            ',' | ']' if json.ends_with(['[', ',']) => json.extend(['{', '}', character]),
            '\'' => {
                // No text matters here but a cell's digit.
                let mut text = String::new();
                while let Some(inner) = characters.next().filter(|&inner| inner != '\'') {
                    text.push(if inner == '\\' {
                        characters.next().unwrap_or(inner)
                    } else {
                        inner
                    });
                }
                json += &Value::from(text).to_string();
            }
            '{' | '}' | '[' | ']' | ',' | ':' => json.push(character),
            _ => {
                let rest = std::iter::from_fn(|| characters.next_if(|c| !"{}[],:".contains(*c)));
                json += &match &*String::from_iter([character].into_iter().chain(rest)) {
                    "t" if json.ends_with(':') => "true".to_owned(),
                    word if word.len() < 6
                        && word.parse::<u32>().is_ok()
                        && characters.peek() != Some(&':') =>
                    {
                        word.to_owned()
                    }
                    word => Value::from(word).to_string(),
                };
            }
        }
    }
    json
}
