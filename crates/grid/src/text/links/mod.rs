//! Links that hold a puzzle: Nonet's own, and other apps'. Nothing is ever fetched.

mod exchange;
pub mod packed;
mod rules;
mod sudokupad;
pub mod sudokuwiki;

use percent_encoding::percent_decode_str;

use super::one_line::{self, is_cell};
use super::{Entry, Outcome, ReadErrorKind, Reading, tatham};
use crate::{LinkError, SharedPosition, query_value};

/// The puzzles in a line's links, if it has any such.
pub fn read(line: &str) -> Option<Vec<Reading>> {
    if !line.contains('/') {
        return None;
    }
    let words = line.split(|c: char| c.is_whitespace() || "<>\"()[]".contains(c));
    let links =
        words.filter(|word| word.contains('/') && word.contains(|c: char| c.is_ascii_alphabetic()));
    let found = Vec::from_iter(links.filter_map(|link| {
        read_link(&percent_decode_str(link).decode_utf8_lossy().replace("&amp;", "&"))
    }));
    (!found.is_empty()).then_some(found)
}

fn read_link(link: &str) -> Option<Reading> {
    let value = |name| link.split(['?', '#']).find_map(|query| query_value(query, name));
    let after = |marker: &str| link.split_once(marker).map(|(_, rest)| rest);
    if let Some(id) = value("puzzleid")
        .as_deref()
        .or(after("sudokupad.app/"))
        .or(after("crackingthecryptic.com/"))
    {
        return sudokupad::read(id);
    }
    if let Some(data) = value("load").filter(|_| link.contains("f-puzzles.com")) {
        return sudokupad::read(&format!("fpuz{data}"));
    }
    if let Some(board) = value("bd") {
        // SudokuWiki has a page for each variant, and all take their boards alike.
        let page = link.split('?').next()?.to_ascii_lowercase();
        let variants = ["sudokux", "sudoku_x", "jigsaw", "windoku", "killer", "colour", "kenken"];
        if let Some(variant) = variants.into_iter().find(|variant| page.contains(variant)) {
            return Some(Err(ReadErrorKind::Variant(variant.to_owned()).into()));
        }
        return Some(sudokuwiki::read(&board).unwrap_or_else(|| cells(&board)).map(Entry::of));
    }
    if let Some(start) = value("s").filter(|_| link.contains("sudokuexchange.com")) {
        return Some(exchange::read(&start).map(Entry::of));
    }
    if let Some(outcome) = after("solo.html#").and_then(tatham::read_id) {
        return Some(outcome.map(Entry::of));
    }
    if let Some(query) = after("#/play?").or(after("embed.html")) {
        return nonet(query.trim_start_matches(['#', '?']));
    }
    // Most other sites put the 81 cells somewhere in the address.
    let longest = link
        .split(['/', '?', '&', '#', '='])
        .filter(|part| is_run_of_cells(part))
        .max_by_key(|part| part.len());
    match longest {
        Some(part) => Some(cells(part).map(Entry::of)),
        None if link.contains("sudoku.coach/") && link.contains("/s/") => {
            Some(Err(ReadErrorKind::ShortLink("sudoku.coach").into()))
        }
        None if link.contains("SCv7_") => {
            Some(Err(ReadErrorKind::Unsupported(ReadErrorKind::COACH_STATE).into()))
        }
        None => None,
    }
}

fn is_run_of_cells(part: &str) -> bool {
    part.len() >= 40 && unpunctuated(part).chars().all(is_cell)
}

/// Without the end of the sentence that the link stands in. Dots stay, since they may be cells.
fn unpunctuated(text: &str) -> &str {
    text.trim_end_matches([',', ';', ':', '!', '?', '\''])
}

fn cells(text: &str) -> Outcome {
    let text = unpunctuated(text);
    let text = text.strip_suffix('.').filter(|rest| rest.len() == 81).unwrap_or(text);
    one_line::with_entries(text).map_err(|mut fault| {
        if let ReadErrorKind::Length(length @ ..81) = fault.cause {
            fault.cause = ReadErrorKind::CutLink(length);
        }
        fault
    })
}

fn nonet(query: &str) -> Option<Reading> {
    let givens = query_value(query, "p")?;
    Some(match SharedPosition::from_query(unpunctuated(query).trim_end_matches('.'))? {
        Ok(SharedPosition { snapshot, colours }) => Ok(Entry { colours, ..Entry::of(snapshot) }),
        Err(LinkError::Puzzle(_)) => cells(&givens).map(Entry::of),
        Err(error) => Err(error.into()),
    })
}
