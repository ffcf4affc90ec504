//! SudokuWiki's packed boards, at two characters a cell: `S9B` and base 36, or base 32 alone.

use crate::snapshot::digits_of_mask;
use crate::text::{Outcome, ReadErrorKind};
use crate::{Cell, CellSet, Digit, Grid, Snapshot};

/// None if the board is not packed.
pub fn read(board: &str) -> Option<Outcome> {
    let board = super::unpunctuated(board).trim_end_matches('.');
    if let Some(snapshot) = unpack_base_32(board) {
        return Some(Ok(snapshot));
    }
    let (kind, packed) = board.split_at_checked(3).filter(|(kind, _)| kind.ends_with("9B"))?;
    Some(match (kind, packed.len()) {
        ("S9B", 162) => unpack(packed).ok_or(ReadErrorKind::Damaged(ReadErrorKind::LINK).into()),
        ("S9B", length @ ..162) => Err(ReadErrorKind::CutLink(length / 2).into()),
        ("S9B", _) => Err(ReadErrorKind::Damaged(ReadErrorKind::LINK).into()),
        _ => Err(ReadErrorKind::Variant("not SudokuWiki's standard board".to_owned()).into()),
    })
}

/// A packed board that is not in a link. Only its letters and its givens tell it from other words.
pub fn read_bare(word: &str) -> Option<Outcome> {
    let has_letters = || word.contains(|c: char| c.is_ascii_alphabetic());
    match word.len() {
        162 if has_letters() => {
            unpack_base_32(word).filter(|read| read.givens.filled().len() >= 17).map(Ok)
        }
        100.. if word.get(1..3) == Some("9B") => read(word),
        _ => None,
    }
}

/// A mask of digits, shifted left once. The lowest bit marks a given.
fn unpack_base_32(packed: &str) -> Option<Snapshot> {
    if packed.len() != 162 {
        return None;
    }
    let values = values(packed, 32)?;
    let masks: Vec<_> =
        values.iter().map(|value| digits_of_mask(value >> 1)).collect::<Option<_>>()?;
    let digits = Grid::from_fn(|cell| masks[cell.index()].single());
    let givens = CellSet::ALL.filter(|cell| values[cell.index()] & 1 == 1);
    let mut snapshot = Snapshot { digits, ..digits.keeping(givens).into() };
    for cell in CellSet::ALL.filter(|cell| masks[cell.index()].len() > 1) {
        snapshot.set_candidates(cell, masks[cell.index()]);
    }
    givens.is_subset(digits.filled()).then_some(snapshot)
}

fn values(packed: &str, radix: u32) -> Option<Vec<u32>> {
    let value =
        |cell: Cell| u32::from_str_radix(packed.get(2 * cell.index()..)?.get(..2)?, radix).ok();
    Cell::all().map(value).collect()
}

/// 1 to 9 is a given, 10 to 18 an entry, and more is 18 plus a mask of candidates.
fn unpack(packed: &str) -> Option<Snapshot> {
    let values = values(packed, 36)?;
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
