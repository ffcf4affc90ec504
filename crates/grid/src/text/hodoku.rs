//! HoDoKu's library lines: `:technique:digits:grid:deleted:eliminations:placements`.

use super::{Outcome, ReadErrorKind, one_line};
use crate::{Candidate, Cell, CellSet, Digit};

pub fn read(line: &str) -> Option<Outcome> {
    let [_, technique, _, grid, deleted, ..] = Vec::from_iter(line.split(':').take(5))[..] else {
        return None;
    };
    if !line.starts_with(':') || !technique.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    Some(one_line::with_entries(grid).and_then(|mut snapshot| {
        let deleted: Option<Vec<_>> = deleted.split_whitespace().map(candidate).collect();
        let deleted = deleted.ok_or(ReadErrorKind::Damaged(ReadErrorKind::DELETED_CANDIDATES))?;
        for cell in (CellSet::ALL - snapshot.digits.filled()).iter().filter(|_| !deleted.is_empty())
        {
            let left = snapshot
                .digits
                .candidates(cell)
                .filter(|digit| !deleted.contains(&Candidate::new(cell, digit)));
            snapshot.set_candidates(cell, left);
        }
        Ok(snapshot)
    }))
}

/// A digit, its row and its column.
fn candidate(word: &str) -> Option<Candidate> {
    let [digit, row, column] = Vec::from_iter(word.chars().map(Digit::from_char))[..] else {
        return None;
    };
    Some(Candidate::new(Cell::at(row?.index(), column?.index())?, digit?))
}
