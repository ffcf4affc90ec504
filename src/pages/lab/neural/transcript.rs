//! The model's tokens for a puzzle, fetched in the background once they are wanted.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_grid::Grid;
use nonet_neural::Mode;
use nonet_workers::transformer::{Predict, Prediction, TransformerWorker};

use crate::context::{PageProblem, use_problem};
use crate::workers::{Worker, WorkerError};

/// The model runs this far ahead of what is shown, and no further.
const LOOKAHEAD: usize = 30;

#[derive(Clone, Copy)]
pub struct Transcript {
    problem: PageProblem,
    givens: Memo<Grid>,
    mode: RwSignal<Mode>,
    pub model: Worker<TransformerWorker>,
    is_fetching: StoredValue<bool>,
    pub predictions: RwSignal<Vec<Prediction>>,
    /// Token number `shown`, from 1, is being chosen on the board. It may not have arrived yet.
    pub shown: RwSignal<usize>,
    /// Notifies when the model could not answer.
    pub failed: Trigger,
}

impl Transcript {
    pub fn new(givens: Memo<Grid>, mode: RwSignal<Mode>) -> Self {
        Self {
            problem: use_problem(),
            givens,
            mode,
            model: Worker::new(),
            is_fetching: StoredValue::new(false),
            predictions: RwSignal::default(),
            shown: RwSignal::new(0),
            failed: Trigger::new(),
        }
    }

    /// Goes back to the start, and gives up any download.
    pub fn rewind(self) {
        self.shown.set(0);
        if self.model.progress.get_untracked().is_some() {
            self.model.cancel();
        }
    }

    pub fn advance(self, steps: usize) {
        let (shown, known) = (self.shown.get_untracked(), self.predictions.read_untracked().len());
        if shown <= known {
            // It can go one past the tokens that have arrived, which shows as "Thinking".
            self.shown.set((shown + steps).min(known).max(shown + 1));
        }
        if !self.is_fetching.get_value() {
            self.is_fetching.set_value(true);
            spawn_local(async move {
                self.fetch().await;
                self.is_fetching.try_set_value(false);
            });
        }
    }

    /// None if the page has gone, or enough is known.
    fn next_job(self) -> Option<Predict> {
        let tokens = Vec::from_iter(
            self.predictions.try_read_untracked()?.iter().map(|prediction| prediction.token),
        );
        let (puzzle, mode, shown) =
            (self.givens.get_untracked(), self.mode.get_untracked(), self.shown.get_untracked());
        (shown > 0 && tokens.len() < shown + LOOKAHEAD).then_some(Predict { puzzle, mode, tokens })
    }

    async fn fetch(self) {
        while let Some(job) = self.next_job() {
            match self.model.run(job.clone()).await {
                _ if self.next_job().as_ref() != Some(&job) => {}
                Ok(Some(prediction)) => self.predictions.write().push(prediction),
                Ok(None) | Err(WorkerError::Cancelled) => return,
                Err(error) => {
                    self.problem.report(error);
                    self.shown.update(|shown| *shown = job.tokens.len().min(*shown));
                    return self.failed.notify();
                }
            }
        }
    }
}
