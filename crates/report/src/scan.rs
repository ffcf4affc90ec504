use std::collections::BTreeMap;
use std::fmt;

use nonet_grid::{Cell, CellSet, DigitSet, Grid};
use nonet_vision::{Advice, Quad, Reading, Status};
use serde::Serialize;

/// One puzzle of a picture. By default it is a failure with nothing known.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Scanned {
    /// How far it can be trusted.
    pub status: Status,
    givens: Option<Grid>,
    digits: Option<Grid>,
    solution: Option<Grid>,
    doubtful: CellSet,
    repaired: CellSet,
    marks: BTreeMap<Cell, DigitSet>,
    unread_marks: CellSet,
    /// Which of the picture's puzzles this is, from 1.
    pub number: usize,
    /// How many the picture has.
    pub puzzles: usize,
    corners: Option<Quad>,
    advice: Option<Advice>,
    corner_network: bool,
}

impl Scanned {
    /// The puzzle with this number, of so many.
    pub fn of(reading: Reading, number: usize, puzzles: usize) -> Self {
        let Reading { status, advice, solution, doubtful, repaired, corners, .. } = reading;
        let rounded = |quad: Quad| quad.map(|point| point.map(|at| (at * 10.0).round() / 10.0));
        Self {
            status,
            givens: corners.map(|_| reading.givens),
            digits: corners.map(|_| reading.digits),
            solution,
            doubtful,
            repaired,
            marks: reading.marks,
            unread_marks: reading.unread_marks,
            number,
            puzzles,
            corners: corners.map(rounded),
            advice,
            corner_network: reading.used_corner_network,
        }
    }
}

impl Default for Scanned {
    fn default() -> Self {
        Self {
            status: Status::Failed,
            givens: None,
            digits: None,
            solution: None,
            doubtful: CellSet::EMPTY,
            repaired: CellSet::EMPTY,
            marks: BTreeMap::new(),
            unread_marks: CellSet::EMPTY,
            number: 1,
            puzzles: 1,
            corners: None,
            advice: None,
            corner_network: false,
        }
    }
}

impl fmt::Display for Scanned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.advice {
            Some(advice) => writeln!(f, "failed: {advice}")?,
            None if self.status == Status::Sure => writeln!(f, "sure")?,
            None => writeln!(f, "check")?,
        }
        let digits = self.digits.filter(|_| self.digits != self.givens);
        for (name, grid) in
            [("givens", self.givens), ("digits", digits), ("solution", self.solution)]
        {
            grid.map_or(Ok(()), |grid| writeln!(f, "  {name:<9}{grid}"))?;
        }
        let wrong = self.digits.zip(self.solution).map(|(digits, solution)| {
            digits.filled().filter(|cell| digits[cell] != solution[cell])
        });
        let lists = [
            ("doubtful", self.doubtful),
            ("repaired", self.repaired),
            // A doubtful digit may be the scanner's mistake, and not the player's.
            ("wrong", wrong.unwrap_or_default() - self.doubtful),
            ("wrong?", wrong.unwrap_or_default() & self.doubtful),
        ];
        for (name, cells) in lists.into_iter().filter(|(_, cells)| !cells.is_empty()) {
            let places: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
            writeln!(f, "  {name:<9}{}", places.join("; "))?;
        }
        let marks = self.marks.iter().map(|(cell, digits)| {
            format!("{cell}: {}", String::from_iter(digits.iter().map(|digit| digit.to_char())))
        });
        if !self.marks.is_empty() {
            writeln!(f, "  marks    {}", Vec::from_iter(marks).join("; "))?;
        }
        if !self.unread_marks.is_empty() {
            let places: Vec<_> = self.unread_marks.iter().map(|cell| cell.to_string()).collect();
            writeln!(f, "  pencil marks were seen and not read in {}", places.join("; "))?;
        }
        Ok(())
    }
}
