//! Finds puzzles that are JSON objects, on one line or spread over many.

use serde_json::Value as Json;

use crate::json::{Object, items};
use crate::play::Purpose;
use crate::{JSON_LIMIT, Outcome, ReadErrorKind, fpuzzles, sudokupad};

/// The lines of an object that is still open.
#[derive(Default)]
pub struct Objects {
    lines: Vec<String>,
    bytes: usize,
    depth: usize,
    /// Whether the object was refused as too large, so that the rest of it is only counted.
    is_refused: bool,
    span: u64,
}

/// What an object turned out to be.
pub enum Closed {
    /// A puzzle, and how many lines it took.
    Puzzle(Outcome, u64),
    /// Other JSON, which may hold puzzles as strings or arrays.
    Other(Vec<String>),
}

impl Objects {
    pub fn is_open(&self) -> bool {
        self.span > 0
    }

    pub fn opens(line: &str) -> bool {
        let inside = line.trim_start().strip_prefix('{').map(str::trim_start);
        inside.is_some_and(|inside| inside.is_empty() || inside.starts_with('"'))
    }

    /// Whether the line is a puzzle of its own, so that an open object before it was cut short.
    pub fn interrupts(line: &str) -> bool {
        line.starts_with("{\"") && line.contains("\"grid\"")
    }

    pub fn push(&mut self, line: &str, purpose: Purpose) -> Option<Closed> {
        self.span += 1;
        self.bytes += line.len() + 1;
        self.follow_braces(line);
        if !self.is_refused {
            self.lines.push(line.to_owned());
        }
        if self.bytes > JSON_LIMIT && !self.is_refused {
            if !looks_like_a_puzzle(&self.lines.concat()) {
                return Some(Closed::Other(std::mem::take(self).lines));
            }
            (self.is_refused, self.lines) = (true, Vec::new());
        }
        if self.depth == 0 { self.close(purpose) } else { None }
    }

    pub fn close(&mut self, purpose: Purpose) -> Option<Closed> {
        let Self { lines, span, is_refused, .. } = self.is_open().then(|| std::mem::take(self))?;
        let text = lines.join("\n");
        Some(match () {
            _ if is_refused => Closed::Puzzle(Err(ReadErrorKind::TooLarge), span),
            _ if looks_like_a_puzzle(&text) => Closed::Puzzle(read(&text, purpose), span),
            _ => Closed::Other(lines),
        })
    }

    /// No string in JSON goes on past the end of its line.
    fn follow_braces(&mut self, line: &str) {
        let (mut bytes, mut is_in_string) = (line.bytes(), false);
        while let Some(byte) = bytes.next() {
            match byte {
                b'\\' => _ = bytes.next(),
                b'"' => is_in_string = !is_in_string,
                b'{' if !is_in_string => self.depth += 1,
                b'}' if !is_in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
    }
}

/// Whether it has a grid whose cells are objects, even if it is not valid JSON.
fn looks_like_a_puzzle(text: &str) -> bool {
    let keys = ["\"grid\"", "\"cells\""].into_iter().flat_map(|key| text.split(key).skip(1));
    keys.into_iter()
        .any(|rest| rest.chars().filter(|c| !c.is_whitespace()).take(4).eq(":[[{".chars()))
}

fn read(text: &str, purpose: Purpose) -> Outcome {
    // In a list of objects, a comma follows each.
    let mut outer: Object = serde_json::from_str(text.trim_end().trim_end_matches(','))
        .map_err(|_| ReadErrorKind::DAMAGED_JSON)?;
    let (puzzle, solution) = match outer.remove("puzzle") {
        Some(Json::Object(inner)) => (inner, outer.remove("solution").unwrap_or_default()),
        _ => (outer, Json::Null),
    };
    match puzzle.get("grid") {
        Some(grid) if !items(grid).is_empty() => fpuzzles::read(&puzzle, &solution, purpose),
        _ => sudokupad::read(puzzle, purpose),
    }
}
