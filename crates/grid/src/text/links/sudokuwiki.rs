//! SudokuWiki's packed boards: `S9B`, then two base-36 characters a cell.

use crate::snapshot::digits_of_mask;
use crate::text::{Outcome, ReadErrorKind};
use crate::{Cell, Digit, Grid, Snapshot};

/// None if the board is not packed.
pub fn read(board: &str) -> Option<Outcome> {
    let board = super::unpunctuated(board).trim_end_matches('.');
    let (kind, packed) = board.split_at_checked(3).filter(|(kind, _)| kind.ends_with("9B"))?;
    Some(match (kind, packed.len()) {
        ("S9B", 162) => unpack(packed).ok_or(ReadErrorKind::Damaged(ReadErrorKind::LINK).into()),
        ("S9B", length @ ..162) => Err(ReadErrorKind::CutLink(length / 2).into()),
        ("S9B", _) => Err(ReadErrorKind::Damaged(ReadErrorKind::LINK).into()),
        _ => Err(ReadErrorKind::Variant("not SudokuWiki's standard board".to_owned()).into()),
    })
}

/// 1 to 9 is a given, 10 to 18 an entry, and more is 18 plus a mask of candidates.
fn unpack(packed: &str) -> Option<Snapshot> {
    let value =
        |cell: Cell| u32::from_str_radix(packed.get(2 * cell.index()..)?.get(..2)?, 36).ok();
    let values: Vec<u32> = Cell::all().map(value).collect::<Option<_>>()?;
    let digit = |value: u32| Digit::new(value.try_into().ok()?);
    let mut snapshot = Snapshot::from(Grid::from_fn(|cell| digit(values[cell.index()])));
    snapshot.digits = Grid::from_fn(|cell| {
        snapshot.givens[cell].or_else(|| digit(values[cell.index()].checked_sub(9)?))
    });
    for (cell, &value) in Cell::all().zip(&values).filter(|&(_, &value)| value > 18) {
        snapshot.set_candidates(cell, digits_of_mask(value - 18)?);
    }
    Some(snapshot)
}
