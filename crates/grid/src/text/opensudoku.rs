//! OpenSudoku's XML: collections of puzzles, and exports of games in progress.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{BYTE_LIMIT, Outcome, ReadErrorKind, one_line};
use crate::snapshot::digits_of_mask;
use crate::{Cell, Digit, DigitSet, Grid, Snapshot};

/// Takes each game, with its collection's name and its line in the document, counted from 0.
type Sink<'a> = &'a mut dyn FnMut(Outcome, Option<&str>, u64);

/// After this many bad games, the rest of the document is not worth listing.
const MOST_FAULTS: usize = 1000;

pub fn starts(line: &str) -> bool {
    let line = line.trim_start_matches(['\u{feff}', ' ', '\t']);
    line.starts_with("<?xml") || line.starts_with("<opensudoku")
}

pub fn ends(line: &str) -> bool {
    line.contains("</opensudoku>")
}

/// It reads as a stream, because a tree would take many times the text's memory.
pub fn read(text: &str, sink: Sink) {
    let text = text.trim_start_matches(['\u{feff}', ' ', '\t']);
    let cause = match text.len() <= BYTE_LIMIT {
        true => match read_games(text, sink) {
            Some(0) => ReadErrorKind::Nothing,
            Some(_) => return,
            None => ReadErrorKind::Damaged("XML"),
        },
        false => ReadErrorKind::TooLong,
    };
    sink(Err(cause.into()), None, 0);
}

/// Returns how many games there were; none if the document is damaged after those that it gave.
fn read_games(text: &str, sink: Sink) -> Option<usize> {
    let (mut reader, mut name) = (Reader::from_str(text), None);
    let (mut games, mut faults, mut line, mut counted) = (0, 0, 0, 0);
    loop {
        let start = reader.buffer_position() as usize;
        let tag = match reader.read_event().ok()? {
            Event::Start(tag) if tag.name().as_ref() == "name" => {
                name = Some(text_of(&reader.read_text(tag.name()).ok()?.into_inner()));
                continue;
            }
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::End(tag) if tag.name().as_ref() == "opensudoku" => return Some(games),
            Event::Eof => return (games == 0).then_some(games),
            _ => continue,
        };
        match tag.name().as_ref() {
            "folder" => name = attribute(&tag, "name"),
            "game" => {
                line += text.get(counted..start)?.matches('\n').count() as u64;
                counted = start;
                let data = attribute(&tag, "cells_data").or_else(|| attribute(&tag, "data"));
                let outcome = read_data(&data.unwrap_or_default());
                (games, faults) = (games + 1, faults + usize::from(outcome.is_err()));
                sink(outcome, name.as_deref(), line);
            }
            _ => {}
        }
        if faults >= MOST_FAULTS {
            return None;
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(text_of(&tag.try_get_attribute(name).ok()??.value))
}

fn text_of(xml: &str) -> String {
    match xml.trim().strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>")) {
        Some(literal) => literal.to_owned(),
        None => unescape(xml).unwrap_or(xml.into()).into_owned(),
    }
}

fn read_data(data: &str) -> Outcome {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return one_line::with_entries(data.trim());
    };
    let cells = versioned.trim_start().split_once(char::is_whitespace);
    cells
        .and_then(|(version, cells)| read_cells(version, cells.trim()))
        .ok_or(ReadErrorKind::Damaged(ReadErrorKind::SAVED_GAME).into())
}

/// Each cell is `value|notes|editable|`. From version 4 it has corner notes and then centre notes, and
/// from version 5 a colour after those.
fn read_cells(version: &str, cells: &str) -> Option<Snapshot> {
    let fields = Vec::from_iter(cells.trim_end_matches('|').split('|').take(5 * 81 + 1));
    let width = [3, 4, 5].into_iter().find(|width| width * 81 == fields.len())?;
    let notes = |field: &str| -> Option<DigitSet> {
        match version {
            "1" => Some(field.chars().filter_map(Digit::from_char).collect()),
            _ => digits_of_mask(field.parse().ok()?),
        }
    };
    let mut snapshot = Snapshot::from(Grid::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(width)) {
        snapshot.digits[cell] = Digit::new(fields[0].parse().ok().filter(|&value| value <= 9)?);
        snapshot.givens[cell] = snapshot.digits[cell].filter(|_| fields[width - 1] == "0");
        snapshot.centre[cell.index()] = notes(fields[if width == 3 { 1 } else { 2 }])?;
        if width > 3 {
            snapshot.corner[cell.index()] = notes(fields[1])?;
        }
    }
    Some(snapshot)
}
