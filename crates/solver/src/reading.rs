use nonet_grid::text::{ReadError, ReadErrorKind, Reading};
use nonet_grid::{Candidate, Cell};

use crate::count_solutions;
use crate::fast::Query;

/// Refuses a puzzle whose givens have several solutions only because its text held more than givens:
/// shading or words that state a rule, or candidates that are clues.
pub fn check_reading(reading: Reading) -> Reading {
    let entry = reading?;
    let snapshot = &entry.snapshot;
    if entry.possible_rule.is_none() && snapshot.ruled_out.iter().all(|out| out.is_empty()) {
        return Ok(entry);
    }
    let without = Vec::from_iter(Cell::all().flat_map(|cell| {
        snapshot.ruled_out[cell.index()].iter().map(move |digit| Candidate::new(cell, digit))
    }));
    let as_marked = Query { without: &without, ..Query::count(&snapshot.digits, 2) };
    let cause = match &entry.possible_rule {
        _ if count_solutions(&snapshot.givens, 2) < 2 => return Ok(entry),
        Some(rule) => ReadErrorKind::Variant(rule.clone()),
        None if as_marked.run().count == 1 => ReadErrorKind::NeedsCandidates,
        None => return Ok(entry),
    };
    let mut error = ReadError::from(cause);
    error.line = entry.line;
    Err(error)
}
