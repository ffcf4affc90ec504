//! A board read aloud, for players who cannot see it.

use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Unit, UnitKind};
use nonet_text::{list, t};

use crate::Command;

/// Answers the commands that ask about a board.
#[derive(Clone, Copy, Default)]
pub struct ReadAloud {
    /// The last command was [`Command::Where`], so a digit is a question.
    is_asking: bool,
}

impl ReadAloud {
    /// The answer, if the command is a question. Pass it every command, so that it can tell.
    pub fn answer(
        &mut self,
        command: Command,
        digits: &Grid,
        cursor: Cell,
        is_ruled_out: impl Fn(Candidate) -> bool,
    ) -> Option<String> {
        let fits = |cell, digit| {
            digits.candidates(cell).contains(digit) && !is_ruled_out(Candidate::new(cell, digit))
        };
        Some(match (command, std::mem::take(&mut self.is_asking)) {
            (Command::Read(kind), _) => unit(cursor.unit(kind), digits),
            (Command::Type(digit, _), true) => {
                places(digit, CellSet::ALL.filter(|cell| fits(cell, digit)))
            }
            (Command::Where, true) => match digits[cursor] {
                Some(digit) => t!(read_cell_filled, cell = cursor, digit),
                None => match DigitSet::ALL.filter(|digit| fits(cursor, digit)) {
                    DigitSet::EMPTY => t!(read_cell_stuck, cell = cursor),
                    fitting => {
                        t!(read_cell_candidates, cell = cursor, digits = list::commas(fitting))
                    }
                },
            },
            (Command::Where, false) => {
                self.is_asking = true;
                t!(read_where_prompt)
            }
            _ => return None,
        })
    }
}

/// Its cells, and the digits that it lacks.
fn unit(unit: Unit, digits: &Grid) -> String {
    let content =
        |cell| digits[cell].map_or_else(|| t!(read_blank), |digit: Digit| digit.to_string());
    let contents = list::commas(unit.cells().iter().map(content));
    match DigitSet::ALL - digits.digits_in(unit.cells()) {
        DigitSet::EMPTY => t!(read_full_unit, unit, contents),
        missing => t!(read_unit, unit, contents, missing = list::commas(missing)),
    }
}

fn places(digit: Digit, places: CellSet) -> String {
    let rows = places.units(UnitKind::Row).iter().map(|row| {
        let cells = places & row.cells();
        let columns = list::commas(cells.iter().map(|cell| cell.column() + 1));
        t!(read_places_in_row, row = row.position() + 1, columns, count = cells.len())
    });
    list::sentences([t!(read_places, digit, count = places.len())].into_iter().chain(rows))
}
