//! The board as the model chooses one token, and that choice in words.

use nonet_grid::{Candidate, Grid};
use nonet_neural::{Search, Stop, Sudoku, TOKEN_LIMIT, Token, Turn};
use nonet_play::{Flag, Ring, Scene};
use nonet_text::{list, t};
use nonet_workers::transformer::Prediction;

#[derive(Clone, PartialEq)]
pub struct Frame {
    puzzle: Sudoku,
    /// Before the choice.
    pub search: Search,
    pub prediction: Option<Prediction>,
    /// How many tokens the verifier has overruled so far.
    pub overruled: u64,
    has_begun: bool,
}

impl Frame {
    /// As token number `shown`, from 1, is chosen.
    pub fn at(givens: Grid, predictions: &[Prediction], shown: usize) -> Self {
        let before = || predictions.iter().take(shown.saturating_sub(1));
        Self {
            puzzle: Sudoku(givens),
            search: Search::after(before().map(|prediction| prediction.token)),
            prediction: shown.checked_sub(1).and_then(|index| predictions.get(index)).cloned(),
            overruled: before().filter(|prediction| prediction.overruled.is_some()).count() as u64,
            has_begun: shown > 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.search.stop().is_some()
    }

    pub fn scene(&self) -> Scene {
        let (trail, candidates) = (self.search.trail(), |actions: Vec<_>| {
            actions.into_iter().filter_map(Sudoku::candidate)
        });
        let grid = self.puzzle.grid(trail);
        let mut scene = Scene::of_classic(&grid, self.puzzle.0.filled());
        scene.mark_conflicts(&scene.digits());
        for guess in candidates(trail.guesses().collect()) {
            scene.cells[guess.cell.index()].flag = Some(Flag::Tried);
        }
        for failed in candidates(trail.struck().to_vec()) {
            scene.cells[failed.cell.index()].notes.crossed.insert(failed.digit.into());
        }
        if let Some(Prediction { token: Token::Act(action), .. }) = self.prediction {
            Sudoku::candidate(action)
                .into_iter()
                .for_each(|at| scene.cells[at.cell.index()].ring = Some(Ring::Pattern));
        }
        scene
    }

    pub fn words(&self) -> String {
        match (self.search.stop(), &self.prediction) {
            (Some(Stop::Ended), _)
                if self.puzzle.grid(self.search.trail()).solves(&self.puzzle.0) =>
            {
                t!(neural_right)
            }
            (Some(Stop::Ended), _) => t!(neural_wrong),
            (Some(Stop::Exhausted), _) => t!(neural_exhausted),
            (Some(Stop::OutOfTokens), _) => t!(neural_gave_up, limit = TOKEN_LIMIT),
            (None, Some(prediction)) => self.describe(prediction),
            (None, None) if self.has_begun => t!(neural_thinking),
            (None, None) => {
                t!(neural_idea)
            }
        }
    }

    fn describe(&self, prediction: &Prediction) -> String {
        let chance = prediction.chances.iter().find(|&&(token, _)| token == prediction.token);
        let percent = chance.map_or(0, |&(_, percent)| percent);
        let overruled = prediction.overruled.map(|_| t!(neural_was_overruled));
        let choice = match prediction.token {
            Token::Act(action) => Sudoku::candidate(action).map(|Candidate { cell, digit }| {
                match self.search.turn() {
                    Turn::Guess => t!(neural_guess, digit, cell, percent),
                    _ => t!(neural_place, digit, cell, percent),
                }
            }),
            Token::RulesEnd => Some(t!(neural_rules_end, percent)),
            Token::Level(number) => Some(t!(neural_level, number)),
            Token::DeadEnd => Some(t!(neural_dead_end, percent)),
            Token::End => Some(t!(neural_end, percent)),
        };
        let backdoors = match (prediction.token, prediction.backdoors.as_deref()) {
            (Token::Act(_), Some([])) => Some(t!(neural_no_backdoor)),
            (Token::Act(action), Some(all)) if all.contains(&action) => {
                Some(t!(neural_hit, count = all.len()))
            }
            (Token::Act(_), Some(all)) => Some(t!(neural_miss, count = all.len())),
            _ => None,
        };
        list::sentences([overruled, choice, backdoors].into_iter().flatten())
    }
}
