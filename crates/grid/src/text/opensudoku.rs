//! OpenSudoku's XML: collections of puzzles, and exports of games in progress.

use roxmltree::{Document, Node};

use super::{BYTE_LIMIT, Outcome, ReadErrorKind, one_line};
use crate::snapshot::digits_of_mask;
use crate::{Cell, Digit, DigitSet, Grid, Snapshot};

/// A game, with its collection's name and its line in the document, counted from 0.
pub type Game = (Outcome, Option<String>, u64);

pub fn starts(line: &str) -> bool {
    let line = line.trim_start_matches(['\u{feff}', ' ', '\t']);
    line.starts_with("<?xml") || line.starts_with("<opensudoku")
}

pub fn ends(line: &str) -> bool {
    line.contains("</opensudoku>")
}

pub fn read(text: &str) -> Vec<Game> {
    let refuse = |cause: ReadErrorKind| vec![(Err(cause.into()), None, 0)];
    if text.len() > BYTE_LIMIT {
        return refuse(ReadErrorKind::TooLong);
    }
    let text = text.trim_start_matches(['\u{feff}', ' ', '\t']);
    let Ok(document) = Document::parse(text) else { return refuse(ReadErrorKind::Damaged("XML")) };
    let name =
        document.descendants().find(|node| node.has_tag_name("name")).and_then(|node| node.text());
    let (mut line, mut counted) = (0, 0);
    let game = |node: Node| {
        line += text[counted..node.range().start].matches('\n').count() as u64;
        counted = node.range().start;
        let title = node.parent().and_then(|folder| folder.attribute("name")).or(name);
        (read_data(node.attribute("data").unwrap_or_default()), title.map(str::to_owned), line)
    };
    let games =
        Vec::from_iter(document.descendants().filter(|node| node.has_tag_name("game")).map(game));
    if games.is_empty() { refuse(ReadErrorKind::Nothing) } else { games }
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

/// Each cell is `value|notes|editable|`. From version 4 it has corner notes, then centre notes.
fn read_cells(version: &str, cells: &str) -> Option<Snapshot> {
    let fields = Vec::from_iter(cells.trim_end_matches('|').split('|'));
    let width = [3, 4].into_iter().find(|width| width * 81 == fields.len())?;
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
        snapshot.centre[cell.index()] = notes(fields[width - 2])?;
        if width == 4 {
            snapshot.corner[cell.index()] = notes(fields[1])?;
        }
    }
    Some(snapshot)
}
