//! Input that holds either Sudoku or SAT.

use nonet_grid::text::Lines;
use nonet_neural::{Sat, SatError, SatReader, SatReading, Sudoku};

use super::classic::ClassicReader;
use crate::input::{Parsed, Parser};

pub enum Task {
    Sudoku(Sudoku),
    Sat(Sat),
}

#[derive(Default)]
pub struct TaskReader {
    /// None while there have been only comments. Until then, both readers hear the input.
    is_sat: Option<bool>,
    sudoku: ClassicReader,
    lines: Lines,
    sat: SatReader,
}

impl TaskReader {
    /// Unless it is told, it takes a "p cnf" header to mean SAT.
    pub fn new(is_sat: bool) -> Self {
        Self { is_sat: is_sat.then_some(true), ..Self::default() }
    }

    /// Without bytes, the input has ended.
    fn feed_sat(&mut self, bytes: Option<&[u8]>, found: &mut impl FnMut(Parsed<Task>)) {
        let sink = &mut |line: Option<&str>| {
            if self.is_sat.is_none() && !line.is_some_and(SatReader::skips) {
                self.is_sat = Some(line.is_some_and(SatReader::is_header));
            }
            match line {
                _ if self.is_sat == Some(false) => {}
                Some(line) => {
                    self.sat.line(line).into_iter().for_each(|read| found(instance(read)))
                }
                None => found(instance((0, Err(SatError::TooLarge)))),
            }
        };
        match bytes {
            Some(bytes) => self.lines.feed(bytes, sink),
            None => self.lines.finish(sink),
        }
    }
}

impl Parser for TaskReader {
    type Item = Task;

    fn feed(&mut self, bytes: &[u8], found: &mut impl FnMut(Parsed<Task>)) {
        if self.is_sat != Some(false) {
            self.feed_sat(Some(bytes), found);
        }
        if self.is_sat != Some(true) {
            Parser::feed(&mut self.sudoku, bytes, &mut |parsed| {
                found(parsed.map(Sudoku).map(Task::Sudoku))
            });
        }
    }

    fn finish(mut self, found: &mut impl FnMut(Parsed<Task>)) {
        self.feed_sat(None, found);
        match self.is_sat {
            Some(true) => found(instance(self.sat.finish())),
            _ => Parser::finish(self.sudoku, &mut |parsed| {
                found(parsed.map(Sudoku).map(Task::Sudoku))
            }),
        }
    }
}

fn instance((line, reading): SatReading) -> Parsed<Task> {
    reading.map(Task::Sat).map_err(|fault| (line, fault.to_string()))
}
