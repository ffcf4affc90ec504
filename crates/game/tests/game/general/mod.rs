//! What only the general types offer.

mod format_2;
mod replay;

use nonet_game::NoteStyle;
use nonet_game::general::{Game, Move, Summary};
use nonet_game::save::Metadata;
use nonet_layout::{Cell, CellSet, Digit};

fn game() -> Game {
    Game::new(crate::puzzle().into())
}

/// Of a 9 × 9, counted from 1.
fn cell(row: usize, column: usize) -> Cell {
    crate::cell(row, column).into()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn enter(cell: Cell, value: u8) -> Move {
    Move::Enter { cells: CellSet::of(cell), digit: digit(value) }
}

fn note(cell: Cell, value: u8, style: NoteStyle) -> Move {
    Move::Note { cells: CellSet::of(cell), digit: digit(value), style }
}

fn played(moves: &[Move]) -> Game {
    let mut game = game();
    for action in moves {
        assert!(game.play(action, 0), "{action:?} did nothing");
    }
    game
}
