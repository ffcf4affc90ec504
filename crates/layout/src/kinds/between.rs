use crate::propagation::{Board, Digits, Outcome, Propagator, each};
use crate::{Cell, Kind, Shape, Value};

/// The inner cells lie strictly between the two ends.
pub static BETWEEN: Kind = Kind {
    holds: |clue, _, digits| match clue.digits(digits)[..] {
        [first, ref inner @ .., last] => {
            inner.iter().all(|&digit| first.min(last) < digit && digit < first.max(last))
        }
        _ => true,
    },
    constrain: |clue, constraints| {
        let spread = constraints.most_distinct(&clue.cells[1..clue.cells.len() - 1]);
        constraints.add(Between { cells: clue.cells.clone(), spread });
    },
    ..Kind::new("between-line", "betweenline", Shape::Line, Value::None)
};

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
