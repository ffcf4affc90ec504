//! A game to and from a position that has colours.

use nonet_grid::{Cell, ColourMark, Digit, SharedPosition};

use crate::game::Event;
use crate::{Colour, Game, Move, Puzzle};

impl Game {
    /// As [`Self::at`], with the position's colours too.
    pub fn at_position(puzzle: Puzzle, position: &SharedPosition) -> Self {
        let mut game = Self::new(puzzle);
        let adopt = Move::Adopt(position.snapshot.clone().into());
        let mut squares = adopt.applied(&puzzle, &game.squares, &[]);
        for &ColourMark { cell, note, colour } in &position.colours {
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

    /// As [`Self::snapshot`], with the colours that show.
    pub fn position(&self, auto: bool) -> SharedPosition {
        let marks = |cell| {
            let notes = self.notes(cell, auto).colours;
            let on_notes = Digit::all().map(move |digit| (Some(digit), notes[digit.index()]));
            let colours = [(None, self.colour(cell))].into_iter().chain(on_notes);
            colours.filter_map(move |(note, colour)| {
                Some(ColourMark { cell, note, colour: colour? as u8 })
            })
        };
        SharedPosition {
            snapshot: self.snapshot(auto),
            colours: Cell::all().flat_map(marks).collect(),
        }
    }
}
