//! Sorts a text's lines among the formats, and keeps their puzzles in order.
//!
//! Each line is offered to JSON objects, to the formats that are one word long, and to plain grids of
//! other sizes. What none of them takes goes to the classic reader unchanged.

use nonet_grid::text::internal::tidy;
use nonet_grid::text::{self, Lines};

use crate::objects::{Closed, Objects};
use crate::plain::{Gatherer, Piece};
use crate::play::Purpose;
use crate::{Entry, Outcome, ReadError, Sudoku, links};

/// A puzzle from a text, or something that was meant for one.
pub type Reading = Result<Entry, ReadError>;

/// Reads a text of any length piece by piece, in bounded memory.
///
/// Classic puzzles are read as by [`nonet_grid::text::Reader`].
#[derive(Default)]
pub struct Reader {
    lines: Lines,
    sorter: Sorter,
}

impl Reader {
    /// Takes the next bytes of the text. They may end anywhere, even within a character.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.lines.feed(bytes, &mut |line| self.sorter.line(line));
    }

    /// What is complete so far. A grid, and a line that may be part of one, wait for what follows.
    pub fn take(&mut self) -> impl Iterator<Item = Reading> {
        let Output { ready, classic, .. } = &mut self.sorter.output;
        ready.drain(..).chain(classic.take().map(from_classic))
    }

    /// The rest, at the end of the text.
    pub fn finish(mut self) -> Vec<Reading> {
        self.lines.finish(&mut |line| self.sorter.line(line));
        self.sorter.close_object();
        self.sorter.close_grids();
        let Output { mut ready, classic, .. } = self.sorter.output;
        ready.extend(classic.finish().into_iter().map(from_classic));
        ready
    }
}

/// Every puzzle and near miss in a text, in order. There is always at least one or the other.
pub fn read(bytes: &[u8]) -> Vec<Reading> {
    read_for(Purpose::Solve, bytes)
}

pub(crate) fn read_for(purpose: Purpose, bytes: &[u8]) -> Vec<Reading> {
    let mut reader = Reader::default();
    reader.sorter.purpose = purpose;
    reader.feed(bytes);
    reader.finish()
}

#[derive(Default)]
struct Sorter {
    purpose: Purpose,
    objects: Objects,
    grids: Gatherer,
    output: Output,
}

impl Sorter {
    fn line(&mut self, line: Option<&str>) {
        let Some(line) = line else {
            self.close_object();
            self.close_grids();
            return self.output.pass(None);
        };
        let text = line.trim_start_matches('\u{feff}');
        if self.objects.is_open() && Objects::interrupts(text) {
            self.close_object();
        }
        if !self.objects.is_open() && has_classic_field(text) {
            self.close_grids();
            self.output.pass(Some(line));
        } else if self.objects.is_open() || Objects::opens(text) {
            self.close_grids();
            let closed = self.objects.push(text, self.purpose);
            self.object(closed);
        } else {
            self.text_line(line);
        }
    }

    fn text_line(&mut self, line: &str) {
        let tidied = tidy(line);
        let text = tidied.trim_matches(' ');
        let is_comment = text.starts_with("//") || text.starts_with('#') && !text.starts_with("#/");
        match (!is_comment).then(|| links::read(text, self.purpose)).flatten() {
            Some(outcomes) => {
                self.close_grids();
                self.output.found(outcomes, 1);
            }
            None => self.grids.push(line, text, &mut |piece| self.output.piece(piece)),
        }
    }

    fn close_object(&mut self) {
        let closed = self.objects.close(self.purpose);
        self.object(closed);
    }

    fn object(&mut self, closed: Option<Closed>) {
        match closed {
            Some(Closed::Puzzle(outcome, span)) => self.output.found([outcome], span),
            Some(Closed::Other(lines)) => lines.iter().for_each(|line| self.text_line(line)),
            None => {}
        }
    }

    fn close_grids(&mut self) {
        self.grids.close(&mut |piece| self.output.piece(piece));
    }
}

/// Long lists of classic puzzles leave here, before any other format has looked at them.
fn has_classic_field(line: &str) -> bool {
    let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    let is_puzzle = |field: &[u8]| {
        field.len() == 81 && field.iter().fold(true, |all, &byte| all & is_cell(byte))
    };
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'=' | b'/');
    let bytes = line.as_bytes();
    is_puzzle(bytes) || bytes.split(is_gap).any(is_puzzle) && !may_hold_a_variant(line)
}

/// A packed link has capitals, a size reads like `4x4` or `6j`, and JSON has a grid or goes on.
fn may_hold_a_variant(line: &str) -> bool {
    let is_sign = |pair: (u8, u8)| {
        matches!(pair, (_, b'A'..=b'Z' | b'*') | (b'0'..=b'9', b'x' | b'j') | (b'[', b'[' | b' '))
    };
    line.bytes().zip(line.bytes().skip(1)).any(is_sign)
        || Objects::opens(line) && !line.ends_with('}')
}

#[derive(Default)]
struct Output {
    classic: text::Reader,
    /// These come before all that the classic reader has ready.
    ready: Vec<Reading>,
    /// How many lines have been dealt with.
    count: u64,
    /// The last plain grid of another size, whose solution may follow.
    previous: Option<Sudoku>,
}

impl Output {
    fn pass(&mut self, line: Option<&str>) {
        self.count += 1;
        self.classic.feed_line(line);
    }

    fn found(&mut self, outcomes: impl IntoIterator<Item = Outcome>, span: u64) {
        let line = self.count + 1;
        self.count += span;
        self.classic.pass_over(span);
        self.ready.extend(self.classic.take().map(from_classic));
        self.ready.extend(outcomes.into_iter().map(|outcome| match outcome {
            Ok(entry) => Ok(Entry { line, ..entry }),
            Err(cause) => Err(ReadError { cause, line }),
        }));
    }

    fn piece(&mut self, piece: Piece) {
        let (outcome, span) = match piece {
            Piece::Line(line) => return self.pass(Some(line)),
            Piece::Grid(outcome, span) => (outcome, span),
        };
        let next = outcome.as_ref().ok().map(|entry| entry.puzzle.clone());
        let is_solution = self.previous.as_ref().zip(next.as_ref()).is_some_and(|(last, next)| {
            last != next && last.to_puzzle().is_solved_by(next.to_puzzle().givens())
        });
        if !is_solution {
            self.previous = next;
        }
        self.found((!is_solution).then_some(outcome), span);
    }
}

fn from_classic(reading: text::Reading) -> Reading {
    match nonet_solver::check_reading(reading) {
        Ok(entry) => Ok(entry.into()),
        Err(error) => Err(ReadError { cause: error.cause.into(), line: error.line }),
    }
}
