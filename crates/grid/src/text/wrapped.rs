//! Rejoins a one-line puzzle that mail has wrapped.

use std::ops::RangeInclusive;

use super::indented::Sink;
use super::one_line::is_cell;
use super::tidy::tidy;
use crate::Grid;

/// The widths that programs wrap at. A longer line is a puzzle with a cell or two missing, and a
/// number on the next line must not make it whole.
const WIDTHS: RangeInclusive<usize> = 30..=78;
/// Even deeply quoted, no wrapped line is longer.
const LONGEST_LINE: usize = 100;

#[derive(Default)]
pub struct Rejoiner {
    /// The lines that may be the start of a puzzle, as they came.
    lines: Vec<String>,
    cells: String,
}

impl Rejoiner {
    pub fn line(&mut self, line: Option<&str>, span: u64, sink: Sink) {
        let cells = line.and_then(cells_of).unwrap_or_default();
        if !self.is_continued_by(&cells) {
            self.finish(sink);
            if !WIDTHS.contains(&cells.len()) || !cells.contains(|c: char| c.is_ascii_digit()) {
                return sink(line, span);
            }
        }
        self.lines.extend(line.map(str::to_owned));
        self.cells += &cells;
        if self.cells.len() == 81 {
            sink(Some(&self.cells), self.lines.len() as u64);
            *self = Self::default();
        }
    }

    /// Passes on the lines that did not make a puzzle, as they were.
    pub fn finish(&mut self, sink: Sink) {
        self.lines.drain(..).for_each(|line| sink(Some(&line), 1));
        self.cells.clear();
    }

    /// Every line but the last is full, all have one mark for an empty cell, and no rule is broken.
    fn is_continued_by(&self, next: &str) -> bool {
        let Some(width) = self.cells.len().checked_div(self.lines.len()) else { return false };
        let joined = format!("{}{next}", self.cells);
        let marks = Vec::from_iter(joined.chars().filter(|mark| !matches!(mark, '1'..='9')));
        next.len() == width.min(81 - self.cells.len())
            && marks.windows(2).all(|pair| pair[0] == pair[1])
            && !joined.parse().is_ok_and(|grid: Grid| grid.clash().is_some())
    }
}

/// The line's cells, if it has nothing else but quoting, or quoted-printable's closing `=`.
fn cells_of(line: &str) -> Option<String> {
    // Long lists of whole puzzles leave here.
    if line.len() > LONGEST_LINE || line.len() == 81 && !line.starts_with('>') {
        return None;
    }
    let line = tidy(line);
    let cells = line.trim().trim_end_matches('=');
    cells.chars().all(is_cell).then(|| cells.to_owned())
}
