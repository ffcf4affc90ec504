//! A board read aloud, for players who cannot see it.

use itertools::Itertools;
use nonet_grid::UnitKind;
use nonet_layout::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Layout, Size};
use nonet_text::{list, t};

use crate::Command;
use crate::format::unit_name;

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
        layout: &Layout,
        digits: &Grid,
        cursor: Cell,
        is_ruled_out: impl Fn(Candidate) -> bool,
    ) -> Option<String> {
        let size = layout.size();
        let fits = |cell, digit| {
            layout.candidates(digits, cell).contains(digit)
                && !is_ruled_out(Candidate { cell, digit })
        };
        Some(match (command, std::mem::take(&mut self.is_asking)) {
            (Command::Read(kind), _) => unit(layout, cursor, kind, digits),
            (Command::Type(digit, _), true) => {
                places(size, digit, size.all_cells().filter(|cell| fits(cell, digit)))
            }
            (Command::Where, true) => match digits[cursor] {
                Some(digit) => t!(read_cell_filled, cell = (size, cursor), digit),
                None => match DigitSet::ALL.filter(|digit| fits(cursor, digit)) {
                    DigitSet::EMPTY => t!(read_cell_stuck, cell = (size, cursor)),
                    fitting => {
                        t!(
                            read_cell_candidates,
                            cell = (size, cursor),
                            digits = list::commas(fitting)
                        )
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
fn unit(layout: &Layout, cell: Cell, kind: UnitKind, digits: &Grid) -> String {
    let (unit, (_, cells)) = (unit_name(layout, cell, kind), layout.unit_at(cell, kind));
    let content =
        |cell| digits[cell].map_or_else(|| t!(read_blank), |digit: Digit| digit.to_string());
    let contents = list::commas(cells.iter().map(content));
    match layout.size().digits() - digits.digits_in(cells) {
        DigitSet::EMPTY => t!(read_full_unit, unit, contents),
        missing => t!(read_unit, unit, contents, missing = list::commas(missing)),
    }
}

fn places(size: Size, digit: Digit, places: CellSet) -> String {
    let by_row = places.iter().map(|cell| size.place(cell)).collect_vec();
    let rows = by_row.chunk_by(|a, b| a.0 == b.0).map(|cells| {
        let columns = list::commas(cells.iter().map(|(_, column)| column + 1));
        t!(read_places_in_row, row = cells[0].0 + 1, columns, count = cells.len())
    });
    list::sentences([t!(read_places, digit, count = places.len())].into_iter().chain(rows))
}
