//! Plain text of the sizes other than 9 × 9, on one line or as a grid.
//!
//! A damaged classic puzzle can look much like these, so lines are held until it is clear what they
//! are, and are otherwise handed back as they came.

mod alphabet;
mod block;
mod row;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use itertools::Itertools;
use nonet_layout::Size;

use crate::{Entry, Outcome};
use block::Block;
use row::Row;

/// The widths at which the classic reader rejoins a wrapped line.
const WRAPPED: RangeInclusive<usize> = 30..=78;

pub enum Piece<'a> {
    /// A line that is no part of such a puzzle.
    Line(&'a str),
    /// A puzzle, and how many lines it took.
    Grid(Outcome, u64),
}

pub type Sink<'a> = &'a mut dyn FnMut(Piece);

#[derive(Default)]
pub struct Gatherer {
    block: Block,
    /// Lines that are whole puzzles, unless the next ones bring them to just 81 cells.
    wrapped: VecDeque<(String, Row)>,
    /// How many rows a classic grid has had so far.
    classic_rows: usize,
}

impl Gatherer {
    /// `text` is the line once tidied.
    pub fn push(&mut self, line: &str, text: &str, sink: Sink) {
        // A puzzle with its solution or rating after it may look like one longer row.
        let is_whole = |row: &Row| Size::ALL.iter().any(|size| size.area() == row.len());
        let row = row::read(text).filter(|row| {
            is_whole(row) || row::first_field(text).is_none_or(|first| !is_whole(&first))
        });
        let width = row.as_ref().map_or(0, Vec::len);
        if self.completes_wrapped(text.trim_end_matches('=').len(), width, sink) {
            return sink(Piece::Line(line));
        }
        let is_rule = row::is_rule(text);
        match row {
            _ if is_rule || text.is_empty() => self.block.push_spacer(line, row, sink),
            Some(row) if width >= *WRAPPED.start() => {
                self.block.close(sink);
                self.classic_rows = 0;
                self.wrapped.push_back((line.to_owned(), row));
                if !WRAPPED.contains(&width) {
                    self.close(sink);
                }
            }
            Some(_) if self.classic_rows > 0 || width == 9 => {
                self.classic_rows = (self.classic_rows + self.block.abandon(sink) + 1) % 9;
                sink(Piece::Line(line));
            }
            Some(row) => self.block.push_row(line, row, sink),
            None => {
                self.close(sink);
                whole_line(line, row::first_field(text).as_ref(), sink);
            }
        }
        if text.is_empty() {
            self.classic_rows = 0;
        }
    }

    pub fn close(&mut self, sink: Sink) {
        self.classic_rows = 0;
        self.block.close(sink);
        while let Some((line, row)) = self.wrapped.pop_front() {
            whole_line(&line, Some(&row), sink);
        }
    }

    /// Lets go of the lines that this one cannot continue, and says if it ends a classic puzzle.
    fn completes_wrapped(&mut self, length: usize, width: usize, sink: Sink) -> bool {
        while let Some((line, row)) = self.wrapped.front() {
            let held = row.len() * self.wrapped.len();
            if held + length == 81 && (width == length || length < row::NARROWEST) {
                self.wrapped.drain(..).for_each(|(line, _)| sink(Piece::Line(&line)));
                return true;
            }
            if width == row.len() && held + width < 81 {
                break;
            }
            whole_line(line, Some(row), sink);
            self.wrapped.pop_front();
        }
        false
    }
}

fn whole_line(line: &str, cells: Option<&Row>, sink: Sink) {
    let outcome = cells.and_then(|cells| alphabet::read(cells));
    let outcome = outcome.filter(|outcome| !outcome.as_ref().is_ok_and(is_cut_classic));
    sink(outcome.map_or(Piece::Line(line), |outcome| Piece::Grid(outcome, 1)));
}

/// Whether a line makes more sense as part of a classic puzzle that happens to have no 9.
fn is_cut_classic(entry: &Entry) -> bool {
    /// One wrong digit can repeat in its row, its column and its box.
    const ONE_SLIP: usize = 3;

    let (puzzle, size) = (entry.puzzle.to_puzzle(), entry.puzzle.size());
    let starts_a_classic = || repeats(puzzle.givens(), Size::CLASSIC) == 0;
    match (size.side(), repeats(puzzle.givens(), size)) {
        (6 | 8, count @ 1..) => count > ONE_SLIP || starts_a_classic(),
        (8, _) => starts_a_classic() && entry.puzzle.solve().is_err(),
        _ => false,
    }
}

/// How often a digit repeats in a row, column or box, if these are the first cells of such a grid.
fn repeats(digits: &[u8], size: Size) -> usize {
    let filled = size.cells().zip(digits).filter(|&(_, &digit)| digit != 0);
    let claims = filled.flat_map(|(cell, digit)| {
        let (row, column) = size.place(cell);
        [("row", row, digit), ("column", column, digit), ("box", size.box_of(cell).into(), digit)]
    });
    claims.duplicates().count()
}
