//! Every puzzle and link here is made by the tests themselves.

mod classic;
mod drawings;
mod fpuzzles;
mod plain;
mod play;
mod round_trips;
mod solo;

use nonet_formats::{Entry, read};
use nonet_layout::{Puzzle, Size};
use serde_json::Value;

/// The text's one puzzle, or the message that refuses it.
fn one(text: &str) -> Result<Entry, String> {
    let mut readings = read(text.as_bytes());
    assert_eq!(readings.len(), 1, "{text}\n{readings:?}");
    readings.remove(0).map_err(|error| error.to_string())
}

fn puzzle(text: &str) -> Puzzle {
    one(text).unwrap().puzzle.to_puzzle().into_owned()
}

/// Why the text is refused, whether in reading it or in solving it.
fn refusal(text: &str) -> String {
    one(text).and_then(|entry| entry.solve().map_err(|error| error.to_string())).unwrap_err()
}

/// A full grid whose rows are shifts of one another.
fn full(side: usize) -> Vec<u8> {
    let size = Size::new(side).unwrap();
    let (rows, columns) = size.box_shape();
    let places = size.cells().map(|cell| size.place(cell));
    places
        .map(|(row, column)| ((row % rows * columns + row / rows + column) % side + 1) as u8)
        .collect()
}

/// [`full`] with every fifth cell empty, which leaves one solution.
fn givens(side: usize) -> Vec<u8> {
    let cells = full(side).into_iter().enumerate();
    cells.map(|(index, digit)| if index % 5 == 1 { 0 } else { digit }).collect()
}

fn packed(prefix: &str, json: &str) -> String {
    format!("{prefix}{}", lz_str::compress_to_base64(json))
}

fn merged(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}
