//! Nonet's one-line form, which `nonet-layout` defines.

use nonet_grid::query_value;
use nonet_layout::{Digit, LineError, LinkError, Puzzle, Snapshot};

use crate::entry::Details;
use crate::error::quoted;
use crate::{Entry, Outcome, ReadErrorKind, Sudoku};

/// One character for each digit, with `A` for 10, `G` for 16 and `.` for an empty cell.
pub fn symbols(digits: &[u8]) -> String {
    digits.iter().map(|&digit| Digit::new(digit).map_or('.', Digit::symbol)).collect()
}

/// None unless the word starts as this form does.
pub fn read(word: &str) -> Option<Outcome> {
    Some(Puzzle::from_line(word)?.map(|puzzle| Entry::from(Sudoku::from(puzzle))).map_err(cause))
}

/// The puzzle in a link's query, with the player's progress. None unless it is in this form.
pub fn read_position(query: &str) -> Option<Outcome> {
    let progress = match Snapshot::from_query(query)? {
        Ok(position) => position.has_progress().then_some(Ok(position)),
        Err(_) => Some(Err(ReadErrorKind::DAMAGED_LINK)),
    };
    let with_progress =
        |entry: Entry| Entry::new(entry.puzzle, Details { progress, ..Details::default() });
    Some(read(&query_value(query, "p")?)?.map(with_progress))
}

/// The puzzle in a link's query, with its details. None if it is one for the classic reader.
pub fn read_query(query: &str) -> Option<Outcome> {
    Some(match Puzzle::from_query(query)? {
        Ok(puzzle) if puzzle.is_classic() && *puzzle.details() == Default::default() => {
            return None;
        }
        Ok(puzzle) => {
            let nonet_layout::Details { title, author, rules, drawn, .. } =
                puzzle.details().clone();
            let (title, author) = (Some(title), Some(author));
            Ok(Entry::new(
                puzzle.into(),
                Details { title, author, rules, drawn, ..Details::default() },
            ))
        }
        Err(LinkError::Classic(_)) => return None,
        Err(LinkError::Line(error)) => Err(cause(error)),
        Err(_) => Err(ReadErrorKind::DAMAGED_LINK),
    })
}

fn cause(error: LineError) -> ReadErrorKind {
    match error {
        LineError::Size(side) => ReadErrorKind::Size(side),
        LineError::UnknownRule(name) => {
            ReadErrorKind::UnknownRule(format!("the rule {}", quoted(&name)))
        }
        LineError::Clue { kind, number, fault } => ReadErrorKind::Clue { kind, number, fault },
        LineError::Layout(error) => error.into(),
        _ => ReadErrorKind::DAMAGED_LINE,
    }
}
