//! Finds what makes a SudokuPad or f-puzzles puzzle more than classic Sudoku.

use serde_json::{Map, Value};

/// The fields that draw and declare no rule, by their long and short names.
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

/// A cage whose value starts with one of these and a colon carries text, and is no cage.
const TEXT_CAGES: [&str; 5] = ["title", "author", "rules", "solution", "msg"];

/// Words that only a variant's rules use, each with the variant's name.
const RULE_WORDS: [(&str, &str); 17] = [
    ("knight", "anti-knight"),
    ("king's move", "anti-king"),
    ("antiking", "anti-king"),
    ("anti-king", "anti-king"),
    ("diagonal", "diagonal"),
    ("consecutive", "a rule on consecutive digits"),
    ("killer", "killer"),
    ("thermo", "thermometers"),
    ("kropki", "Kropki dots"),
    ("renban", "renban"),
    ("whisper", "whispers"),
    ("palindrom", "palindromes"),
    ("sandwich", "sandwich"),
    ("windoku", "windoku"),
    ("disjoint", "disjoint groups"),
    ("even digit", "even cells"),
    ("odd digit", "odd cells"),
];

/// Something that is, or may be, an extra rule. It holds the rule's name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// Setters also shade cells and write messages for their own sake.
    Possible(String),
    Certain(String),
}

/// The strongest sign that the puzzle has.
pub fn find(puzzle: &Map<String, Value>) -> Option<Sign> {
    if let Some((name, _)) = puzzle.iter().find(|(name, value)| draws_a_rule(name, value)) {
        return Some(Sign::Certain(match &**name {
            "re" | "regions" => "jigsaw".to_owned(),
            "ca" | "cage" => "cages".to_owned(),
            "a" | "l" | "o" | "u" => "lines or shapes".to_owned(),
            name => printable(name),
        }));
    }
    let metadata = puzzle.get("metadata").and_then(Value::as_object).into_iter().flatten();
    let fields = puzzle.iter().filter(|(name, _)| name.starts_with("rules")).chain(metadata);
    let stated = fields.filter_map(|(name, value)| match value {
        _ if name.starts_with("rules") => in_prose(&text_of(value)),
        Value::Bool(true) => in_flag(name),
        _ => None,
    });
    let cages = ["cages", "ca", "cage", "killercage"].map(|name| puzzle.get(name));
    let in_cages =
        cages.into_iter().flatten().flat_map(items).filter_map(|cage| match cage_text(cage)? {
            ("rules", prose) => in_prose(prose),
            (name, "true") => in_flag(name),
            _ => None,
        });
    stated.chain(in_cages).chain(in_shading(puzzle)).max()
}

/// What a setter's rules say, if it is more than that the usual ones apply.
pub fn in_prose(rules: &str) -> Option<Sign> {
    let rules = rules.to_lowercase().replace('’', "'");
    let is_usual = |sentence: &str| {
        let usual = ["normal", "standard", "classic", "regular", "sudoku", "rules", "apply"];
        sentence.split_whitespace().all(|word| usual.contains(&word))
    };
    match RULE_WORDS.iter().find(|(word, _)| rules.contains(word)) {
        Some(&(_, name)) => Some(Sign::Certain(name.to_owned())),
        None if rules.split(['.', '!']).all(is_usual) => None,
        None => Some(Sign::Possible("a rule stated in its text".to_owned())),
    }
}

fn in_flag(name: &str) -> Option<Sign> {
    match in_prose(name)? {
        Sign::Possible(_) => Some(Sign::Possible(printable(name))),
        certain => Some(certain),
    }
}

fn in_shading(puzzle: &Map<String, Value>) -> Option<Sign> {
    let is_colour = |colour: &Value| {
        colour.as_str().is_some_and(|colour| !colour.eq_ignore_ascii_case("#ffffff"))
    };
    let mut cells = items(puzzle.get("grid")?).iter().flat_map(items);
    cells
        .any(|cell| is_colour(&cell["c"]) || items(&cell["cArray"]).iter().any(is_colour))
        .then(|| Sign::Possible("a rule shown by shaded cells".to_owned()))
}

fn draws_a_rule(name: &str, value: &Value) -> bool {
    let boxes = |region: &Value| -> Vec<_> {
        let box_at = |cell: &Value| Some(box_of(cell[0].as_u64()? % 9, cell[1].as_u64()? % 9));
        items(region).iter().map(box_at).collect()
    };
    let is_cage = |cage: &Value| {
        let is_text = |(name, _): (&str, _)| TEXT_CAGES.iter().any(|text| name.starts_with(text));
        let has_cells = !items(&cage["cells"]).is_empty() || !items(&cage["ce"]).is_empty();
        has_cells && !cage_text(cage).is_some_and(is_text)
    };
    match name {
        "regions" | "re" => {
            items(value).iter().any(|region| boxes(region).windows(2).any(|two| two[0] != two[1]))
        }
        "cages" | "ca" | "cage" | "killercage" => items(value).iter().any(is_cage),
        _ => !HARMLESS.contains(&name) && (*value == true || !items(value).is_empty()),
    }
}

/// The two sides of a value such as `title: Hops`.
fn cage_text(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage["value"].as_str().or(cage["v"].as_str())?.split_once(':')?;
    Some((name.trim(), text.trim()))
}

/// Rules are one string, or a list of them.
fn text_of(value: &Value) -> String {
    let parts = [value].into_iter().chain(items(value)).filter_map(Value::as_str);
    Vec::from_iter(parts).join(". ")
}

/// A name from the link, made fit to show in a message.
fn printable(name: &str) -> String {
    name.chars().take(30).flat_map(char::escape_debug).collect()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map(Vec::as_slice).unwrap_or_default()
}

pub fn box_of(row: u64, column: u64) -> u64 {
    row / 3 * 3 + column / 3
}
