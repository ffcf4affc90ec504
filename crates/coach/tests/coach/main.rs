mod calendar;
mod learning;
mod review;

use nonet_game::save::{Metadata, Summary};
use nonet_game::{Game, Millis, Move, Puzzle};
use nonet_grid::{Candidate, CellSet, Digit};
use nonet_logic::{Step, Technique};
use nonet_play::PlayerPosition;

const MOVE_MS: Millis = 5000;

/// Plays a technique's example at a steady pace.
struct Player {
    game: Game,
    now: Millis,
}

impl Player {
    fn of(technique: Technique) -> Self {
        let givens = technique.example();
        let solution = nonet_solver::solve(&givens).unwrap();
        let mut game = Game::new(Puzzle { givens, solution, level: Some(technique.level()) });
        game.resume(0);
        Self { game, now: 0 }
    }

    fn step(&self) -> Step {
        PlayerPosition::of(&self.game, true).to_position().next_step().unwrap()
    }

    fn play(&mut self, action: Move) {
        self.now += MOVE_MS;
        assert!(self.game.play(&action, self.now));
    }

    fn enter(&mut self, Candidate { cell, digit }: Candidate) {
        self.play(Move::Enter { cells: CellSet::of(cell), digit });
    }

    /// Enters another digit where the next single goes.
    fn go_wrong(&mut self) -> Candidate {
        let right = self.step().place[0];
        let wrong = Candidate::new(right.cell, Digit::all().find(|&d| d != right.digit).unwrap());
        self.enter(wrong);
        wrong
    }

    /// Takes the simplest steps, up to the first of this technique or to the end.
    fn play_until(&mut self, technique: Option<Technique>) {
        while !self.game.is_solved() && Some(self.step().technique) != technique {
            let Step { place, remove, .. } = self.step();
            self.play(Move::Deduce { place, remove });
        }
    }

    fn summary(&self, day: i32) -> Summary {
        let label = Metadata { solved_on: Some(day), played_at: day as u64, ..Metadata::default() };
        self.game.summary(label, self.now)
    }
}
