//! SudokuPad's own JSON. Only regions and cages are data there: other clues are just drawn, and the
//! rules' text says what the drawings mean.

mod arrows;
mod cages;
mod draw;
mod lines;
mod marks;
mod picture;
mod recognise;
mod short;
mod thermos;

use nonet_layout::Clue;
use serde_json::Value as Json;

use crate::draft::Draft;
use crate::error::{quoted, unknown};
use crate::json::{self, Object, is_blank, items};
use crate::play::Purpose;
use crate::prose::Prose;
use crate::{Outcome, ReadErrorKind};
pub use short::read_short;

/// The names that shortened JSON uses.
const SHORT_KEYS: [(&str, &str); 21] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("ct", "center"),
    ("h", "height"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

/// The keys that are read by name, and those that state no rule.
const KNOWN: [&str; 13] = [
    "cells",
    "regions",
    "cages",
    "lines",
    "arrows",
    "overlays",
    "underlays",
    "id",
    "cellSize",
    "settings",
    "source",
    "videos",
    "duration",
];

pub fn read(puzzle: Object, purpose: Purpose) -> Outcome {
    let puzzle = lengthen(puzzle.into());
    purpose.or_drawn(read_clues(&puzzle), || draw::read(&puzzle))
}

fn read_clues(puzzle: &Json) -> Outcome {
    let mut draft = read_cells(&puzzle["cells"])?;
    for (key, value) in puzzle.as_object().into_iter().flatten() {
        read_fact(key, value, &mut draft)?;
    }
    let cages = cages::without_facts(&puzzle["cages"], &mut draft)?;
    let mut prose = Prose::new(&draft.rules);
    prose.refuse_foreign_rules()?;
    for kind in prose.global_rules() {
        if !draft.has(kind) {
            draft.add(Clue::global(kind))?;
            draft.doubt(format!("a rule in its text, which was taken for {}", kind.name));
        }
    }
    // The oldest puzzles have no rules, and name their kind in the title.
    let is_silent = prose.is_silent();
    if is_silent {
        prose = Prose::new(draft.title());
    }
    cages::read_regions(&puzzle["regions"], &mut draft)?;
    cages::read(&cages, &mut draft)?;
    recognise::drawings(puzzle, &prose, is_silent, &mut draft)?;
    draft.finish()
}

fn lengthen(value: Json) -> Json {
    let long = |key: String| match SHORT_KEYS.iter().find(|(short, _)| *short == key) {
        Some((_, long)) => (*long).to_owned(),
        None => key,
    };
    match value {
        Json::Array(list) => list.into_iter().map(lengthen).collect(),
        Json::Object(fields) => fields.into_iter().map(|(k, v)| (long(k), lengthen(v))).collect(),
        other => other,
    }
}

fn read_cells(rows: &Json) -> Outcome<Draft> {
    if items(rows).is_empty() {
        return Err(ReadErrorKind::DAMAGED_JSON);
    }
    let mut draft = Draft::new(items(rows).len())?;
    for (index, square) in json::squares(rows)?.into_iter().enumerate() {
        draft.set_given(index, &square["value"])?;
        let mut fields = square.as_object().into_iter().flatten();
        if fields.any(|(key, value)| key != "value" && key != "given" && !is_blank(value)) {
            draft.doubt("marks or colours in its cells");
        }
    }
    Ok(draft)
}

fn read_fact(key: &str, value: &Json, draft: &mut Draft) -> Outcome<()> {
    match key {
        _ if KNOWN.contains(&key) || is_blank(value) => {}
        "metadata" | "metaData" => {
            for (name, fact) in value.as_object().into_iter().flatten() {
                // Other texts there are credits and messages. A flag is a rule.
                if !draft.describe(name, fact)? && json::is_true(fact) {
                    return unknown(format!("the key {}", quoted(name)));
                }
                if name == "bgimage" {
                    draft.doubt("a picture behind the grid");
                }
            }
        }
        "global" => {
            for name in items(value).iter().map(json::text) {
                if !draft.describe(&name, &true.into())? {
                    return unknown(format!("the rule {}", quoted(&name)));
                }
            }
        }
        "triggereffect" => return unknown("fog"),
        _ if draft.describe(key, value)? => {}
        _ => return unknown(format!("the key {}", quoted(key))),
    }
    Ok(())
}
