mod calendar;
mod killer;
mod learning;
mod review;

use nonet_game::Millis;
use nonet_game::general::{Game, Move, Puzzle, Summary};
use nonet_game::save::Metadata;
use nonet_layout::{Candidate, CellSet, Digit, Grid};
use nonet_logic::{Classic, Level, Step, Technique, Variant};
use nonet_play::position_of;

const MOVE_MS: Millis = 5000;

/// Plays a technique's example at a steady pace.
struct Player {
    game: Game,
    now: Millis,
}

impl Player {
    fn of(technique: Technique) -> Self {
        Self::playing(technique.example().into(), technique.level())
    }

    fn playing(definition: nonet_layout::Puzzle, level: Level) -> Self {
        let solution = nonet_solver::general::solve(&definition).unwrap();
        let solution = Grid::from_numbers(definition.size(), &solution);
        let mut game = Game::new(Puzzle { definition, solution, level: Some(level) });
        game.resume(0);
        Self { game, now: 0 }
    }

    fn step(&self) -> Step<Variant> {
        position_of(&self.game, true).to_position().unwrap().next_step().unwrap()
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
        let wrong = Candidate { digit: Digit::all().find(|&d| d != right.digit).unwrap(), ..right };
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
