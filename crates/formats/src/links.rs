//! Puzzles that are one word long: links, their bare payloads, Solo's IDs and Nonet's one-line form.

use std::borrow::Cow;

use nonet_grid::query_value;
use nonet_grid::text::internal::{UnpackError, unpack};
use nonet_grid::text::{self, Entry as ClassicEntry};
use percent_encoding::percent_decode_str;
use serde_json::Value as Json;

use crate::play::Purpose;
use crate::{Entry, Outcome, ReadErrorKind, Sudoku, fpuzzles, line, solo, sudokupad};

/// Anything shorter after a prefix is the name of a puzzle on a server, or just a word.
const SHORTEST_PAYLOAD: usize = 30;

/// The line's puzzles, unless it has none but those that the classic reader takes.
pub fn read(line: &str, purpose: Purpose) -> Option<Vec<Outcome>> {
    let words = || line.split(|c: char| c.is_whitespace() || "<>\"()[]".contains(c));
    let is_classics = |word: &str, outcome: &Outcome| {
        let is_plain = |entry: &Entry| {
            matches!(entry.puzzle, Sudoku::Classic(_)) && entry.stated_solution().is_none()
        };
        // The classic reader keeps no author or rules, which a player wants.
        purpose == Purpose::Solve
            && outcome.as_ref().is_ok_and(is_plain)
            && read_classic(word).is_some()
    };
    let found = Vec::from_iter(words().enumerate().filter_map(|(index, word)| {
        Some((index, read_word(word, purpose).filter(|outcome| !is_classics(word, outcome))?))
    }));
    if found.is_empty() {
        return None;
    }
    // Classic puzzles may share the line. A full grid there is only a solution.
    let mut found = found.into_iter().peekable();
    let outcomes = words().enumerate().filter_map(|(index, word)| {
        found.next_if(|(at, _)| *at == index).map(|(_, outcome)| outcome).or_else(|| {
            let entry = read_classic(word)?;
            (!entry.snapshot.givens.is_full()).then(|| Ok(entry.into()))
        })
    });
    Some(outcomes.collect())
}

fn read_classic(word: &str) -> Option<ClassicEntry> {
    let readings = (word.len() > SHORTEST_PAYLOAD).then(|| text::read(word.as_bytes()))?;
    nonet_solver::check_reading(readings.into_iter().next()?).ok()
}

fn read_word(word: &str, purpose: Purpose) -> Option<Outcome> {
    let word = word.trim_matches(['.', ',', ';', ':', '!', '?', '\'', '*', '|']);
    if word.len() < 7 {
        return None;
    }
    let word = match word.contains(['%', '&']) {
        true => percent_decode_str(word).decode_utf8_lossy().replace("&amp;", "&").into(),
        false => Cow::from(word),
    };
    if let Some(outcome) = line::read(&word).or_else(|| solo::read(&word)) {
        return Some(outcome);
    }
    if !word.contains(['?', '#', '.']) {
        let payload = word.strip_prefix("N4Ig").map(|_| format!("fpuz{word}"));
        return read_payload(payload.as_deref().unwrap_or(&word), purpose);
    }
    let value = |name| word.split(['?', '#']).skip(1).find_map(|query| query_value(query, name));
    let after = |marker: &str| word.split_once(marker).map(|(_, rest)| rest);
    let id = value("puzzleid");
    if let Some(id) = id.as_deref().or(after("sudokupad.app/")).or(after("crackingthecryptic.com/"))
    {
        read_payload(id.trim_start_matches("sudoku/").split(['?', '&', '#']).next()?, purpose)
    } else if let Some(data) = value("load").filter(|_| word.contains("f-puzzles.com")) {
        read_payload(&format!("fpuz{data}"), purpose)
    } else if let Some(id) = after("solo.html#") {
        solo::read(id)
    } else if purpose == Purpose::Play {
        word.split(['?', '#']).skip(1).find_map(line::read_query)
    } else {
        let query =
            word.split(['?', '#']).skip(1).find(|query| query_value(query, "p").is_some())?;
        line::read_position(query)
    }
}

fn read_payload(id: &str, purpose: Purpose) -> Option<Outcome> {
    if let Some(short) = id.strip_prefix("scf") {
        return sudokupad::read_short(short, purpose);
    }
    let data = ["fpuzzles", "fpuz", "scl", "ctc"].iter().find_map(|name| id.strip_prefix(name))?;
    let is_base_64 =
        data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte));
    (data.len() > SHORTEST_PAYLOAD && is_base_64).then(|| match unpack(data) {
        Ok(object) if object.contains_key("grid") => fpuzzles::read(&object, &Json::Null, purpose),
        Ok(object) => sudokupad::read(object, purpose),
        Err(UnpackError::Damaged) => Err(ReadErrorKind::DAMAGED_LINK),
        Err(UnpackError::TooLarge) => Err(ReadErrorKind::TooLarge),
    })
}
