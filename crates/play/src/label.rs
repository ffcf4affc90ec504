//! What a screen reader says of a cell.

use nonet_grid::{Cell, Digit, DigitSet};
use nonet_logic::Role;
use nonet_text::{Describe, list, t};

use crate::{CellView, Flag};

impl CellView {
    /// The place and the content first, and then errors, notes and colours.
    pub fn label(&self, cell: Cell) -> String {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        let mut parts = vec![match self.digit {
            Some(digit) if self.given => t!(cell_given, row, column, digit),
            Some(digit) => t!(cell_entry, row, column, digit),
            None => t!(cell_empty, row, column),
        }];
        parts.extend(self.conflict.then(|| t!(cell_conflict)));
        parts.extend(self.wrong.then(|| t!(cell_wrong)));
        parts.extend(self.flag.map(|flag| flag.describe()));
        parts.extend(self.digit_lists());
        for digit in Digit::all() {
            if let Some(Role::Colour(tint)) = self.marks[digit.index()] {
                parts.push(t!(cell_hint_colour, digit, colour = tint.describe()));
            }
            if let Some(colour) = self.notes.colours[digit.index()] {
                parts.push(t!(cell_note_colour, digit, colour = colour.describe()));
            }
        }
        parts.extend(self.colour.map(|colour| colour.describe()));
        list::commas(parts)
    }

    /// The notes and the hint's marks, each kind with its digits.
    fn digit_lists(&self) -> impl Iterator<Item = String> {
        type Wording = fn(String) -> String;
        let marked = |role| DigitSet::ALL.filter(|digit| self.marks[digit.index()] == Some(role));
        let lists: [(DigitSet, Wording); 10] = [
            (self.notes.corner, |digits| t!(cell_corner_notes, digits)),
            (self.notes.centre, |digits| t!(cell_centre_notes, digits)),
            (self.clashing_notes, |digits| t!(cell_conflicting_notes, digits)),
            (self.notes.crossed, |digits| t!(cell_ruled_out, digits)),
            (marked(Role::Key), |digits| t!(cell_hint_uses, digits)),
            (marked(Role::Extra), |digits| t!(cell_hint_extra, digits)),
            (marked(Role::True), |digits| t!(cell_hint_supposes, digits)),
            (marked(Role::False), |digits| t!(cell_hint_supposes_not, digits)),
            (marked(Role::Place), |digits| t!(cell_hint_places, digits)),
            (marked(Role::Remove), |digits| t!(cell_hint_removes, digits)),
        ];
        lists.into_iter().filter(|(digits, _)| !digits.is_empty()).map(|(digits, wording)| {
            wording(Vec::from_iter(digits.iter().map(|digit| digit.to_string())).join(" "))
        })
    }
}

impl Describe for Flag {
    fn describe(&self) -> String {
        match self {
            Self::Doubtful => t!(cell_doubtful),
            Self::Repaired => t!(cell_repaired),
            Self::Loose => t!(cell_loose),
            Self::Tried => t!(cell_tried),
        }
    }
}
