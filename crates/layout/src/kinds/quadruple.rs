use itertools::Itertools;

use crate::propagation::{Board, Contradiction, Digits, Outcome, Propagator, bit};
use crate::{Cell, Clue, Kind, Paint, Shape, Sketch, Value};

/// The cells hold all of the values, with repeats counted.
pub static QUADRUPLE: Kind = Kind {
    holds: |clue, _, digits| {
        let digits = Vec::from_iter(clue.digits(digits));
        let missing = |value| count(&clue.values, value).saturating_sub(count(&digits, value));
        (1..=16).map(missing).sum::<usize>() <= count(&digits, 0)
    },
    constrain: |clue, constraints| constraints.add(Quadruple(clue.clone())),
    draw,
    ..Kind::new("quadruple", "quadruple", Shape::Corner, Value::Digits)
};

fn count(digits: &[u16], wanted: u16) -> usize {
    digits.iter().filter(|&&digit| digit == wanted).count()
}

struct Quadruple(Clue);

impl Propagator for Quadruple {
    fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    fn propagate(&self, board: &mut Board) -> Outcome {
        let Clue { cells, values, .. } = &self.0;
        let wanted: Digits = values.iter().fold(0, |all, &value| all | bit(value));
        // Where only just enough cells can take some of the values, they take nothing else.
        let each_alone = values.iter().map(|&value| (bit(value), count(values, value)));
        for (digits, needed) in each_alone.chain([(wanted, values.len())]) {
            let room = cells.iter().filter(|&&cell| board[cell] & digits != 0).count();
            if room < needed {
                return Err(Contradiction);
            }
            for &cell in cells {
                if room == needed && board[cell] & digits != 0 {
                    board.keep(cell, digits)?;
                }
            }
        }
        board.require(cells, wanted)
    }
}

fn draw(clue: &Clue, sketch: &mut Sketch) {
    let ([x, y], rows) = (sketch.between(&clue.cells), clue.values.chunks(2));
    sketch.dot([x, y], 0.3, Paint::Paper);
    let top = y - 0.11 * rows.len().saturating_sub(1) as f32;
    for (index, row) in rows.enumerate() {
        sketch.label(row.iter().join(" "), [x, top + 0.22 * index as f32], 0.21, Paint::Ink);
    }
}
