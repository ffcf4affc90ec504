mod backups;
mod clock;
mod general;
mod mistakes;
mod notes;
mod saves;
mod stats;

use nonet_game::{Game, Move, NoteStyle, Puzzle};
use nonet_grid::{Cell, CellSet, Digit, Grid};
use nonet_logic::Level;

/// Only the last row and column are given: these tests need room to play, not uniqueness.
fn puzzle() -> Puzzle {
    let solution: Grid =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
            .parse()
            .unwrap();
    let kept = CellSet::ALL.filter(|cell| cell.column() == 8 || cell.row() == 8);
    Puzzle { givens: solution.keeping(kept), solution, level: Some(Level::Easy) }
}

fn game() -> Game {
    Game::new(puzzle())
}

/// Counted from 1.
fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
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

fn finish(game: &mut Game, now: u64) {
    for truth in puzzle().solution.digits() {
        if game.digits()[truth.cell] != Some(truth.digit) {
            game.play(&enter(truth.cell, truth.digit.into()), now);
        }
    }
    assert!(game.is_solved());
}
