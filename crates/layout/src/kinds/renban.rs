use itertools::Itertools;

use crate::propagation::{Board, Contradiction, Digits, Outcome, Propagator};
use crate::{Cell, CellSet, Clue, Kind, Paint, Shape, Value};

/// The line's cells hold a run of consecutive digits, in any order.
pub static RENBAN: Kind = Kind {
    distinct: |clue, _, group| group(&cells(clue)),
    holds: |clue, _, digits| {
        let span = clue.digits(digits).filter(|&digit| digit != 0).minmax().into_option();
        span.is_none_or(|(low, high)| {
            usize::from(high - low) < CellSet::from_iter(&clue.cells).len()
        })
    },
    constrain: |clue, constraints| constraints.add(Renban(cells(clue))),
    draw: |clue, sketch| sketch.line(&clue.cells, 0.28, Paint::Purple),
    ..Kind::new("renban", "renban", Shape::Line, Value::None)
};

/// A loop names its first cell twice.
fn cells(clue: &Clue) -> Vec<Cell> {
    clue.cells.iter().copied().unique().collect()
}

struct Renban(Vec<Cell>);

impl Propagator for Renban {
    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn propagate(&self, board: &mut Board) -> Outcome {
        let (present, length) = (board.union(&self.0), self.0.len() as u32);
        let spare = Digits::BITS.checked_sub(length).ok_or(Contradiction)?;
        let (mut possible, mut required) = (0, Digits::MAX);
        for run in (0..=spare).map(|start| Digits::MAX >> spare << start) {
            if run & !present == 0 && self.0.iter().all(|&cell| board[cell] & run != 0) {
                (possible, required) = (possible | run, required & run);
            }
        }
        self.0.iter().try_for_each(|&cell| board.keep(cell, possible))?;
        board.require(&self.0, required)
    }
}
