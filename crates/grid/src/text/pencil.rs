//! Grids of candidates: pencil marks, .sdx and Sukaku. A cell with one digit is taken as a given.

use super::rows::{assemble, is_numbering, is_row_label};
use super::{Outcome, ReadErrorKind};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Snapshot};

/// Forum posts flag the cells of a pattern with these.
const FLAGS: [char; 11] = ['*', '#', '^', '@', '+', '-', '(', ')', '[', ']', '\''];

/// A line's groups of digits, if that is all it has. In .sdx, `u` comes before a player's digit.
pub fn groups(line: &str) -> Option<Vec<String>> {
    let words = line.split([' ', '\t', '|', ':', '!', ',']).filter(|word| !word.is_empty());
    let group = |word: &str| {
        let group = word.replace(FLAGS, "");
        let digits = group.trim_matches(|c: char| c.is_ascii_alphabetic());
        let is_sound = !digits.is_empty()
            && digits.len() <= 9
            && digits.bytes().all(|b| matches!(b, b'1'..=b'9'));
        let prefix = if group.starts_with('u') && digits.len() == 1 { "u" } else { "" };
        (is_sound && group.len() <= digits.len() + 1).then(|| format!("{prefix}{digits}"))
    };
    let words = Vec::from_iter(words);
    let labels = usize::from(words.len() > 9 && is_row_label(words[0]));
    words[labels..]
        .iter()
        .map(|word| group(word))
        .collect::<Option<Vec<_>>>()
        .filter(|groups| groups.len() >= 7)
}

/// None unless these are rows of candidates.
pub fn read(lines: &[impl AsRef<str>]) -> Option<Outcome> {
    let mut rows: Vec<_> = lines.iter().map(|line| groups(line.as_ref())).collect::<Option<_>>()?;
    if rows.iter().flatten().filter(|group| group.len() > 1).count() < 2 {
        return None;
    }
    if rows.len() == 10 && is_numbering(&rows[0]) {
        rows.remove(0);
    }
    // The shape is judged as any other grid's, on the cells that have one digit.
    let single = |group: &String| if group.len() == 1 { group.clone() } else { String::new() };
    let shape = assemble(rows.iter().map(|row| row.iter().map(single).collect()).collect());
    Some(shape.map(|_| {
        let group = |cell: Cell| &rows[cell.row()][cell.column()];
        let entered = CellSet::ALL.filter(|cell| group(cell).starts_with('u'));
        snapshot(|cell| group(cell).chars().filter_map(Digit::from_char).collect(), entered)
    }))
}

/// Nine characters a cell, each digit in its own place. None for a field of another length.
pub fn sukaku(field: &str) -> Option<Outcome> {
    let (cells, []) = field.as_bytes().as_chunks::<9>() else { return None };
    let is_sound = |cell: &[u8; 9]| {
        cell.iter().zip(b'1'..).all(|(mark, digit)| [digit, b'.', b'0'].contains(mark))
            && cell.iter().any(|&mark| mark > b'0')
    };
    let candidates = |cell: Cell| {
        cells[cell.index()].iter().filter_map(|&mark| Digit::from_char(mark.into())).collect()
    };
    (cells.len() == 81).then(|| match cells.iter().all(is_sound) {
        true => Ok(snapshot(candidates, CellSet::EMPTY)),
        false => Err(ReadErrorKind::Damaged("Sukaku").into()),
    })
}

fn snapshot(candidates: impl Fn(Cell) -> DigitSet, entered: CellSet) -> Snapshot {
    let digits = Grid::from_fn(|cell| candidates(cell).single());
    let mut snapshot = Snapshot { digits, ..digits.keeping(CellSet::ALL - entered).into() };
    (CellSet::ALL - digits.filled())
        .iter()
        .for_each(|cell| snapshot.set_candidates(cell, candidates(cell)));
    snapshot
}
