//! Links that open a puzzle in other apps.

use nonet_layout::Puzzle;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value as Json;

use crate::fpuzzles;

/// The link that opens the puzzle in SudokuPad, with its title, author and rules. None if it is
/// [drawn](Puzzle::drawn), since its clues are then not known.
pub fn sudokupad_link(puzzle: &Puzzle) -> Option<String> {
    puzzle.drawn().is_none().then(|| to_sudokupad(puzzle))
}

/// The same for f-puzzles.
pub fn fpuzzles_link(puzzle: &Puzzle) -> Option<String> {
    puzzle.drawn().is_none().then(|| format!("https://www.f-puzzles.com/?load={}", payload(puzzle)))
}

pub(crate) fn to_sudokupad(puzzle: &Puzzle) -> String {
    let data = payload(puzzle);
    format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&data, NON_ALPHANUMERIC))
}

fn payload(puzzle: &Puzzle) -> String {
    lz_str::compress_to_base64(&Json::from(fpuzzles::write_for_players(puzzle)).to_string())
}
