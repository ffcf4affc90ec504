//! The Transformer's worker. It keeps no state, so one that restarts loses nothing.

use nonet_grid::Grid;
use nonet_neural::{Action, Choice, Mode, Policy, Search, Sudoku, Token, Turn, Verifier};
use nonet_text::t;
use serde::{Deserialize, Serialize};

use crate::job::jobs;
use crate::{JobError, JobResult, WorkerScript};

/// Its progress is the percentage downloaded.
pub struct TransformerWorker;

impl WorkerScript for TransformerWorker {
    const SCRIPT: &str = "neural-loader.js";

    fn offline_message() -> Option<String> {
        Some(t!(transformer_offline))
    }
}

/// Asks for the next token. There is none once the search has stopped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Predict {
    pub puzzle: Grid,
    pub mode: Mode,
    /// The transcript so far.
    pub tokens: Vec<Token>,
}

jobs!(TransformerWorker {
    Predict: "predict" => Option<Prediction>,
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub token: Token,
    /// Each token whose probability is at least one per cent, with that percentage.
    pub chances: Vec<(Token, u8)>,
    pub overruled: Option<Token>,
    /// For a guess, the true backdoors. They are found after the choice, and only to be shown.
    pub backdoors: Option<Vec<Action>>,
}

impl Predict {
    pub fn run(self, policy: &impl Policy) -> JobResult<Self> {
        let (puzzle, search) = (Sudoku(self.puzzle), Search::after(self.tokens));
        let choice =
            Choice::next(policy, &puzzle, &search, self.mode).map_err(JobError::internal)?;
        Ok(choice.map(|choice| {
            let chances =
                choice.chances.iter().map(|&(token, share)| (token, (100.0 * share).round() as u8));
            Prediction {
                token: choice.token,
                chances: chances.filter(|&(_, percent)| percent > 0).collect(),
                overruled: choice.overruled,
                backdoors: (search.turn() == Turn::Guess).then(|| puzzle.backdoors(search.trail())),
            }
        }))
    }
}
