use itertools::iproduct;

use crate::propagation::{Board, Digits, Outcome, Propagator, each};
use crate::{Cell, Clue, Kind, Layout, Paint, Shape, Value};

/// The inner cells lie strictly between the two ends.
pub static BETWEEN: Kind = Kind {
    holds,
    constrain: |clue, constraints| {
        let spread = constraints.most_distinct(&clue.cells[1..clue.cells.len() - 1]);
        constraints.add(Between { cells: clue.cells.clone(), spread });
    },
    draw: |clue, sketch| {
        sketch.line(&clue.cells, 0.08, Paint::Grey);
        sketch.ring(&clue.cells[..1]);
        sketch.ring(&clue.cells[clue.cells.len() - 1..]);
    },
    ..Kind::new("between-line", "betweenline", Shape::Line, Value::None)
};

fn holds(clue: &Clue, layout: &Layout, digits: &[u8]) -> bool {
    let [first, ref inner @ .., last] = Vec::from_iter(clue.digits(digits))[..] else {
        return true;
    };
    let end = |digit| if digit == 0 { 1..=layout.size().highest().into() } else { digit..=digit };
    iproduct!(end(first), end(last))
        .any(|(a, b)| inner.iter().all(|&digit| digit == 0 || a.min(b) < digit && digit < a.max(b)))
}

struct Between {
    cells: Vec<Cell>,
    /// The inner cells need at least this many different digits.
    spread: usize,
}

impl Propagator for Between {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn propagate(&self, board: &mut Board) -> Outcome {
        let [first, ref inner @ .., last] = self.cells[..] else { return Ok(()) };
        let (mut firsts, mut lasts, mut inside) = (0, 0, 0);
        for a in each(board[first]) {
            for b in each(board[last]) {
                let between: Digits = (a.max(b) - 1) & !(a.min(b) - 1) & !a.min(b);
                if between.count_ones() as usize >= self.spread
                    && inner.iter().all(|&cell| board[cell] & between != 0)
                {
                    (firsts, lasts, inside) = (firsts | a, lasts | b, inside | between);
                }
            }
        }
        board.keep(first, firsts)?;
        board.keep(last, lasts)?;
        inner.iter().try_for_each(|&cell| board.keep(cell, inside))
    }
}
