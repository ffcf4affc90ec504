use crate::propagation::{Board, Contradiction, Digits, Outcome, Propagator, bit};
use crate::{Cell, Clue, Kind, Shape, Value};

/// The cells hold all of the values, with repeats counted.
pub static QUADRUPLE: Kind = Kind {
    holds: |clue, _, digits| {
        clue.values
            .iter()
            .all(|&value| count(&clue.digits(digits), value) >= count(&clue.values, value))
    },
    constrain: |clue, constraints| constraints.add(Quadruple(clue.clone())),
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
