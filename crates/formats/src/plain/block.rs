//! The lines of what may be a grid, or several with nothing between them.

use std::mem::take;

use itertools::Itertools;
use nonet_layout::Size;

use super::row::{Row, Symbol};
use super::{Piece, Sink, alphabet, whole_line};
use crate::ReadErrorKind;

/// Past this many lines, the block ends with its next whole grid. At twice as many, it ends anyway.
const MANY_LINES: usize = 200;

#[derive(Default)]
pub struct Block {
    lines: Vec<Line>,
}

struct Line {
    text: String,
    /// A rule has cells if it could be a row of empty ones.
    cells: Option<Row>,
    is_row: bool,
}

impl Block {
    pub fn push_row(&mut self, line: &str, row: Row, sink: Sink) {
        let is_long = self.lines.len() >= MANY_LINES;
        let is_other = self.rows().next().is_some_and(|first| first.len() != row.len());
        if (is_other || is_long) && (self.is_whole() || self.is_list()) {
            self.close(sink);
        }
        // A row of a 16 × 16 has no digit twice, so such a line need not wait for the next.
        let has_repeat =
            (1..=4).any(|n| row.iter().filter(|&&s| s == Symbol::Number(n)).count() > 1);
        self.lines.push(Line { text: line.to_owned(), cells: Some(row), is_row: true });
        if has_repeat && self.is_list() || self.lines.len() >= 2 * MANY_LINES {
            self.close(sink);
        }
    }

    /// A blank line or a rule.
    pub fn push_spacer(&mut self, line: &str, cells: Option<Row>, sink: Sink) {
        let is_blank = line.trim().is_empty();
        if is_blank && (self.is_whole() || self.rows().next().is_none()) {
            self.close(sink);
            return sink(Piece::Line(line));
        }
        let cells = cells.filter(|_| !line.contains('+'));
        self.lines.push(Line { text: line.to_owned(), cells, is_row: false });
        if self.lines.len() >= 2 * MANY_LINES {
            self.close(sink);
        }
    }

    /// Hands the lines back, since a row of nine has come. Returns how many rows it had before it.
    pub fn abandon(&mut self, sink: Sink) -> usize {
        let is_near_nine = self.rows().next().is_some_and(|first| first.len() == 8);
        if !is_near_nine && (self.is_whole() || self.is_list()) {
            self.close(sink);
        }
        let rows = self.rows().count();
        take(&mut self.lines).iter().for_each(|line| sink(Piece::Line(&line.text)));
        rows
    }

    pub fn close(&mut self, sink: Sink) {
        if self.lines.is_empty() {
            return;
        }
        let is_list = self.is_list();
        let side = self.width();
        if !self.is_whole() {
            self.take_rules_for_rows(side);
            self.drop_empty_rows(side);
        }
        let (count, lines) = (self.rows().count(), take(&mut self.lines));
        if is_list {
            return lines.iter().for_each(|line| whole_line(&line.text, line.cells.as_ref(), sink));
        }
        let is_grids = Size::new(side).is_some() && count.is_multiple_of(side);
        let mut rest = &lines[..];
        while !rest.is_empty() {
            // A grid takes the lines up to the next one's first row.
            let next = rest.iter().positions(|line| line.is_row).nth(side).filter(|_| is_grids);
            let grid;
            (grid, rest) = rest.split_at(next.unwrap_or(rest.len()));
            match is_grids.then(|| read(grid, side)).flatten() {
                Some(outcome) => sink(Piece::Grid(outcome, grid.len() as u64)),
                None => grid.iter().for_each(|line| sink(Piece::Line(&line.text))),
            }
        }
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        rows(&self.lines)
    }

    /// That of most rows, or 0 if there is none.
    fn width(&self) -> usize {
        let widths = self.rows().map(Vec::len).sorted().dedup_with_count();
        widths.max().map_or(0, |(_, width)| width)
    }

    fn is_whole(&self) -> bool {
        self.rows().next().is_some() && self.rows().count().is_multiple_of(self.width())
    }

    /// Whether every row is a whole 4 × 4.
    fn is_list(&self) -> bool {
        let is_small = |symbol: &Symbol| matches!(symbol, Symbol::Empty | Symbol::Number(..=4));
        self.rows().next().is_some()
            && self.rows().all(|row| row.len() == 16 && row.iter().all(is_small))
    }

    /// A sheet may have empty rows round its grid. They are known only if the grid itself has none.
    fn drop_empty_rows(&mut self, side: usize) {
        let has_digit = |row: &Row| row.iter().any(|&symbol| symbol != Symbol::Empty);
        if self.rows().filter(|row| has_digit(row)).count() == side && side > 9 {
            self.lines
                .iter_mut()
                .for_each(|line| line.is_row &= line.cells.as_ref().is_some_and(has_digit));
        }
    }

    /// Where dashes or stars mark the empty cells, a row with no digit looks like a rule.
    fn take_rules_for_rows(&mut self, side: usize) {
        let is_in_use =
            |mark| self.lines.iter().any(|line| line.is_row && line.text.contains(mark));
        let marks = Vec::from_iter(['-', '*', '_'].into_iter().filter(|&mark| is_in_use(mark)));
        for line in self.lines.iter_mut().filter(|line| line.text.contains(&marks[..])) {
            line.is_row |= line.cells.as_ref().is_some_and(|cells| cells.len() == side);
        }
    }
}

fn rows(lines: &[Line]) -> impl Iterator<Item = &Row> {
    lines.iter().filter(|line| line.is_row).filter_map(|line| line.cells.as_ref())
}

fn read(lines: &[Line], side: usize) -> Option<crate::Outcome> {
    let cells = Vec::from_iter(rows(lines).flatten().copied());
    match rows(lines).find_position(|row| row.len() != side) {
        None => alphabet::read(&cells),
        Some((index, row)) => alphabet::suits(&cells, side).then_some(Err(ReadErrorKind::Row {
            row: index + 1,
            found: row.len(),
            needed: side,
        })),
    }
}
