//! f-puzzles' JSON. A kind's key, shape and value say how its clues are written, so none is named here.

mod clues;
mod draw;
mod write;

use std::collections::HashSet;

use itertools::Itertools;
use nonet_layout::{Cell, Clue, Shape, kinds};
use serde_json::Value as Json;

use crate::draft::Draft;
use crate::error::{quoted, unknown};
use crate::json::{self, Object, is_blank, items};
use crate::play::Purpose;
use crate::{Outcome, ReadErrorKind};
pub use write::{name_rules, write, write_for_players};

/// A refusal names at most this many keys.
const MOST_NAMED: usize = 10;
/// The grid, which is read first, and the keys that state no rule.
const HARMLESS: [&str; 13] = [
    "size",
    "grid",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "id",
    "source",
    "origin",
    "licence",
    "license",
    "rating",
    "difficulty",
];
/// A cell's other fields: a player's marks, and what an editor works out.
const HARMLESS_IN_CELLS: [&str; 6] =
    ["value", "given", "centerPencilMarks", "cornerPencilMarks", "candidates", "highlight"];

/// `solution` is one that was stated beside the puzzle.
pub fn read(puzzle: &Object, solution: &Json, purpose: Purpose) -> Outcome {
    purpose.or_drawn(read_clues(puzzle, solution), || draw::read(puzzle, solution))
}

fn field<'a>(puzzle: &'a Object, key: &str) -> &'a Json {
    puzzle.get(key).unwrap_or(&Json::Null)
}

fn read_clues(puzzle: &Object, solution: &Json) -> Outcome {
    let mut draft = read_grid(puzzle, read_cell_field)?;
    draft.describe("solution", solution)?;
    let mut unknown_keys = Vec::new();
    for (key, value) in puzzle.iter().filter(|(_, value)| !is_blank(value)) {
        match kinds::ALL.iter().find(|kind| kind.key == key && kind.has_cells()) {
            Some(kind) => clues::read(kind, value, &mut draft)?,
            None if read_other(key, value, &mut draft)? => {}
            None => unknown_keys.push(key),
        }
    }
    if !unknown_keys.is_empty() {
        let names = unknown_keys.iter().take(MOST_NAMED).map(|key| quoted(key)).join(", ");
        return unknown(format!(
            "the key{} {names}",
            if unknown_keys.len() > 1 { "s" } else { "" }
        ));
    }
    check_lines(field(puzzle, "line"), &draft)?;
    draft.finish()
}

/// Reads the givens, and passes on each field of each cell.
fn read_grid(
    puzzle: &Object,
    mut read_field: impl FnMut(Cell, &str, &Json, &mut Draft) -> Outcome<()>,
) -> Outcome<Draft> {
    let (grid, size) = (field(puzzle, "grid"), field(puzzle, "size"));
    let side = json::text(size).parse().unwrap_or(items(grid).len());
    let mut draft = Draft::new(side)?;
    let squares = json::squares(grid)?;
    if squares.len() != draft.size.area() {
        let (needed, found) = (draft.size.area(), squares.len());
        return Err(nonet_layout::LayoutError::Cells { needed, found }.into());
    }
    for (cell, square) in draft.size.cells().zip(squares) {
        let fields = square.as_object().ok_or(ReadErrorKind::DAMAGED_JSON)?;
        if json::is_true(&square["given"]) {
            draft.set_given(cell.index(), &square["value"])?;
        }
        for (key, value) in fields {
            read_field(cell, key, value, &mut draft)?;
        }
    }
    Ok(draft)
}

fn read_cell_field(cell: Cell, key: &str, value: &Json, draft: &mut Draft) -> Outcome<()> {
    let is_white = |colour: &Json| json::text(colour).eq_ignore_ascii_case("#ffffff");
    match key {
        "region" if value.is_null() => draft.doubt("cells that are in no region"),
        "region" => match json::text(value).parse() {
            Ok(region) => draft.regions[cell.index()] = region,
            Err(_) => return unknown(format!("{} is in no region", draft.size.name(cell))),
        },
        _ if is_blank(value) || HARMLESS_IN_CELLS.contains(&key) => {}
        "c" | "cArray" if is_white(value) => {}
        "c" | "cArray" => draft.doubt("a rule shown by shaded cells"),
        "givenPencilMarks" => draft.doubt("candidates that are clues"),
        _ => return unknown(format!("the key {} at {}", quoted(key), draft.size.name(cell))),
    }
    Ok(())
}

/// Says whether the key, which holds no clues, is understood.
fn read_other(key: &str, value: &Json, draft: &mut Draft) -> Outcome<bool> {
    match key {
        "negative" if value.is_array() => {
            for name in items(value).iter().map(json::text) {
                let mut known = kinds::ALL.iter().filter(|kind| kind.shape == Shape::Negative);
                match known.find(|kind| kind.key == name) {
                    Some(kind) => draft.add(Clue::global(kind))?,
                    None => return unknown(format!("the negative constraint {}", quoted(&name))),
                }
            }
        }
        "cage" => {
            for cage in items(value) {
                if !draft.describe_from_cage(&cage["value"])? {
                    return Ok(false);
                }
            }
        }
        "line" => {}
        _ => return Ok(HARMLESS.contains(&key) || draft.describe(key, value)?),
    }
    Ok(true)
}

/// Editors draw some line clues a second time, for programs that do not know their keys.
fn check_lines(drawings: &Json, draft: &Draft) -> Outcome<()> {
    let name = |&cell: &Cell| draft.size.name(cell);
    let lines =
        draft.clues().iter().filter(|clue| matches!(clue.kind.shape, Shape::Line | Shape::Arrow));
    let steps = lines.flat_map(|clue| clue.cells.iter().map(name).tuple_windows());
    let explained: HashSet<_> = steps.flat_map(|(a, b)| [(a.clone(), b.clone()), (b, a)]).collect();
    for path in items(drawings).iter().flat_map(|drawing| items(&drawing["lines"])) {
        let mut steps = items(path).iter().map(json::text).tuple_windows::<(_, _)>();
        if let Some((start, _)) = steps.find(|step| !explained.contains(step)) {
            return unknown(format!("a line that is only drawn, at {}", quoted(&start)));
        }
    }
    Ok(())
}
