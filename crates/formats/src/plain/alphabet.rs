//! Works out what a grid's symbols stand for: 1–16, 0–15, 1–9 and A–G, 0–F, or A–P.

use nonet_layout::Size;

use super::row::Symbol::{self, Empty, Letter, Number, Other};
use crate::draft::Draft;
use crate::{Outcome, ReadErrorKind};

/// None unless the cells make a grid of another size, rather than part of a classic one.
pub fn read(cells: &[Symbol]) -> Option<Outcome> {
    let size = *Size::ALL.iter().find(|size| size.area() == cells.len())?;
    if size == Size::CLASSIC || !suits(cells, size.side()) {
        return None;
    }
    Some(digits(cells, size).and_then(|givens| {
        let mut draft = Draft::new(size.side())?;
        draft.givens = givens;
        draft.finish()
    }))
}

/// A small grid has no digit past its side, and a large one has something past 9.
pub fn suits(cells: &[Symbol], side: usize) -> bool {
    let is_past = |limit: usize| {
        cells.iter().any(|&cell| match cell {
            Empty => false,
            Number(number) => usize::from(number) > limit,
            Letter(_) => true,
            Other(_) => side < 9,
        })
    };
    if side > 9 { is_past(9) } else { !is_past(side) && cells.iter().any(|&cell| cell != Empty) }
}

fn digits(cells: &[Symbol], size: Size) -> Outcome<Vec<u8>> {
    let has_numbers = cells.iter().any(|cell| matches!(cell, Number(1..)));
    let value = |&cell: &Symbol| match cell {
        Empty => None,
        Number(number) => Some(number),
        Other(_) => Some(size.highest() + 1),
        Letter(index) => Some(index + if has_numbers { 10 } else { 1 }),
    };
    let zeros = cells.iter().filter(|&&cell| cell == Number(0)).count();
    let has_highest = cells.iter().any(|cell| value(cell) == Some(size.highest()));
    // A digit comes at most once in each row, so more zeros than rows are empty cells.
    let may_count_from_zero = has_numbers && !has_highest && zeros <= size.side();
    let first = match (zeros, cells.contains(&Empty)) {
        _ if !size.is_big() => 1,
        (0, _) => 1,
        (_, true) if may_count_from_zero => 0,
        (_, true) if has_numbers => return Err(ReadErrorKind::AmbiguousZero),
        (_, false) if may_count_from_zero => 0,
        _ => 1,
    };
    let digit = |(cell, symbol)| match value(symbol).map_or(0, |value| value + 1 - first) {
        digit if digit <= size.highest() => Ok(digit),
        _ => Err(ReadErrorKind::Symbol { place: size.name(cell), found: symbol.to_string() }),
    };
    size.cells().zip(cells).map(digit).collect()
}
