//! A game to and from a position.

use nonet_layout::{CellMarks, ColourMark, Digit, Snapshot};

use super::game::Event;
use super::{Game, Move, Puzzle};
use crate::Colour;

impl Game {
    /// A fresh game whose first move, if it needs one, reaches this position.
    pub fn at(puzzle: Puzzle, position: &Snapshot) -> Self {
        let mut game = Self::new(puzzle);
        let adopt = Move::Adopt(position.clone().into());
        let mut squares = adopt.applied(game.puzzle(), &game.squares, &[]);
        let is_on_grid = |mark: &&ColourMark| mark.cell.index() < game.puzzle().size().area();
        for &ColourMark { cell, note, colour } in position.colours.iter().filter(is_on_grid) {
            let colour = Colour::ALL.get(usize::from(colour)).copied();
            match note {
                Some(digit) => squares[cell].note_colours[digit.index()] = colour,
                None => squares[cell].colour = colour,
            }
        }
        let changed = game.differences(&squares);
        if !changed.is_empty() {
            game.happen(Event::Set(changed), 0);
        }
        game
    }

    /// The position as the player sees it, without its history. `auto` is as for [`Self::notes`].
    pub fn position(&self, auto: bool) -> Snapshot {
        let mut position = Snapshot::from(self.puzzle().definition.clone());
        position.digits = self.digits();
        for cell in self.puzzle().size().cells() {
            let (notes, square) = (self.notes(cell, auto), self.squares[cell]);
            if square.digit.is_none() {
                position.marks[cell.index()] = CellMarks {
                    corner: notes.corner,
                    centre: notes.centre,
                    ruled_out: square.ruled_out,
                };
            }
            let on_notes = Digit::all().map(|digit| (Some(digit), notes.colours[digit.index()]));
            let colours = [(None, square.colour)].into_iter().chain(on_notes);
            position.colours.extend(colours.filter_map(|(note, colour)| {
                Some(ColourMark { cell, note, colour: colour? as u8 })
            }));
        }
        position
    }
}
