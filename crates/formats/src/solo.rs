//! Game IDs of Simon Tatham's Solo: the size and flags, `:`, and then parts between commas. They are
//! the givens, any jigsaw's borders, and any killer's borders and sums.

use itertools::{Itertools, iproduct};
use nonet_grid::text;
use nonet_layout::{Clue, Size, kinds};

use crate::draft::Draft;
use crate::{Outcome, ReadErrorKind};

const DAMAGED: ReadErrorKind = ReadErrorKind::Damaged("Solo ID");

/// None unless the word is the ID of a variant.
pub fn read(word: &str) -> Option<Outcome> {
    let (parameters, description) = word.split_once([':', '#'])?;
    let (rows, rest) = leading_number(parameters)?;
    let (columns, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(found) => found,
        None => (1, Some(rest).filter(|flags| flags.starts_with('j'))?),
    };
    // The difficulty comes last, after a `d`.
    let flags = flags.split('d').next()?;
    let is_coded = |byte: u8| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b',');
    let is_classic = (rows, columns) == (3, 3) && !flags.contains(['j', 'k', 'x']);
    let is_id = (2..32).contains(&(rows * columns))
        && flags.bytes().all(is_coded)
        && description.bytes().all(is_coded)
        && description.contains(|c: char| c.is_ascii_digit() || c == ',');
    if is_classic || !is_id {
        return None;
    }
    Some(match word[parameters.len()..].starts_with('#') {
        true => Err(text::ReadErrorKind::Unsupported(text::ReadErrorKind::SOLO_SEED).into()),
        false => read_description((rows, columns), flags, description),
    })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
}

fn read_description((rows, columns): (usize, usize), flags: &str, description: &str) -> Outcome {
    let mut draft = Draft::new(rows * columns)?;
    let size = draft.size;
    let mut parts = description.split(',');
    let givens = parts.next().and_then(|text| numbers(text, size)).ok_or(DAMAGED)?;
    draft.givens = givens.into_iter().map(u8::try_from).try_collect().map_err(|_| DAMAGED)?;
    draft.regions = if flags.contains('j') || columns == 1 {
        parts.next().and_then(|text| areas(text, size)).ok_or(DAMAGED)?
    } else {
        // Solo's boxes may be tall, where the ordinary ones are wide.
        let places = size.cells().map(|cell| size.place(cell));
        places.map(|(row, column)| (row / rows * rows + column / columns) as u8).collect()
    };
    if flags.contains('x') {
        draft.add(Clue::global(&kinds::RISING_DIAGONAL))?;
        draft.add(Clue::global(&kinds::FALLING_DIAGONAL))?;
    }
    if flags.contains('k') {
        let cages = parts.next().and_then(|text| areas(text, size)).ok_or(DAMAGED)?;
        let sums = parts.next().and_then(|text| numbers(text, size)).ok_or(DAMAGED)?;
        for label in cages.iter().unique() {
            let cells = size.cells().filter(|cell| cages[cell.index()] == *label).collect_vec();
            let sum = cells.iter().map(|cell| sums[cell.index()]).filter(|&sum| sum > 0);
            draft.add(Clue::new(&kinds::KILLER, cells.clone(), sum.collect_vec()))?;
        }
    }
    if parts.next().is_some() { Err(DAMAGED) } else { draft.finish() }
}

/// A number for each cell. `a` to `z` are runs of empty cells, and `_` parts two numbers.
fn numbers(mut text: &str, size: Size) -> Option<Vec<u16>> {
    let mut numbers = Vec::new();
    while let Some(first) = text.bytes().next().filter(|_| numbers.len() <= size.area()) {
        if first.is_ascii_digit() {
            let (number, rest) = leading_number(text)?;
            numbers.push(number as u16);
            text = rest;
        } else {
            numbers.extend((b'a'..=first).map(|_| 0));
            text = &text[1..];
        }
    }
    (numbers.len() == size.area()).then_some(numbers)
}

/// A label for each cell, from the borders between them.
///
/// The inner edges come row by row, and then column by column. Each character counts the open edges
/// before the next border: `_` is none and `a` is one. `z` is 25, with no border after them.
fn areas(text: &str, size: Size) -> Option<Vec<u8>> {
    let side = size.side();
    let across = iproduct!(0..side, 1..side).map(|(row, column)| (row * side + column, 1));
    let down = iproduct!(0..side, 1..side).map(|(column, row)| (row * side + column, side));
    let mut is_open = text.bytes().flat_map(|byte| {
        let open = (b'a'..=byte.min(b'y')).map(|_| true);
        open.chain((byte != b'z').then_some(false))
    });
    let mut labels = Vec::from_iter(size.cells().map(|cell| cell.index() as u8));
    for (index, back) in across.chain(down) {
        if is_open.next()? {
            let (old, new) = (labels[index], labels[index - back]);
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
        }
    }
    // One more border closes the list.
    is_open.eq([false]).then_some(labels)
}
