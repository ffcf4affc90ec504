use async_trait::async_trait;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::Day;
use nonet_game::general::Puzzle;
use nonet_generator::{Recipe, Variety};
use nonet_logic::Level;
use nonet_play::platform::{EngineError, PuzzleEngine};
use nonet_play::{Explanation, HintRequest};
use nonet_workers::engine::{
    Daily, EngineWorker, FindHint, FindStep, Generate, GenerateVariant, Harder, Open,
};

use super::Worker;
use crate::platform::runtime::{random_u64, when_idle};

/// Two instances of the engine worker, so that a hint never waits behind a long job.
#[derive(Clone, Copy)]
pub struct Engine {
    pub quick: Worker<EngineWorker>,
    pub slow: Worker<EngineWorker>,
    /// The next classic puzzle of each level.
    spares: StoredValue<Vec<Puzzle>>,
    is_making_spares: StoredValue<bool>,
}

impl Engine {
    pub fn new() -> Self {
        Self {
            quick: Worker::new(),
            slow: Worker::new(),
            spares: StoredValue::default(),
            is_making_spares: StoredValue::default(),
        }
    }

    fn spare_index(self, level: Level) -> Option<usize> {
        self.spares.read_value().iter().position(|puzzle| puzzle.level == Some(level))
    }

    async fn make_spares(self) {
        self.is_making_spares.set_value(true);
        for &level in Level::ALL.iter().filter(|&&level| self.spare_index(level).is_none()) {
            // If this fails, the puzzle is made when it is asked for, and any error is shown then.
            let Ok(puzzle) = self.custom(Recipe::new(level), None).await else { break };
            self.spares.write_value().push(puzzle);
        }
        self.is_making_spares.set_value(false);
    }
}

#[async_trait(?Send)]
impl PuzzleEngine for Engine {
    async fn next_puzzle(&self, variety: Variety, level: Level) -> Result<Puzzle, EngineError> {
        if variety != Variety::CLASSIC {
            return Ok(self
                .slow
                .run(GenerateVariant { variety, level, seed: random_u64() })
                .await?);
        }
        match self.spare_index(level) {
            Some(index) => Ok(self.spares.write_value().swap_remove(index)),
            None => Ok(self
                .quick
                .run(Generate { recipe: Recipe::new(level), seed: random_u64() })
                .await?),
        }
    }

    async fn custom(&self, recipe: Recipe, seed: Option<u64>) -> Result<Puzzle, EngineError> {
        Ok(self.slow.run(Generate { recipe, seed: seed.unwrap_or_else(random_u64) }).await?)
    }

    async fn harder(&self, than: Puzzle) -> Result<Puzzle, EngineError> {
        Ok(self.slow.run(Harder { than, seed: random_u64() }).await?)
    }

    async fn daily(&self, which: nonet_generator::Daily, day: Day) -> Result<Puzzle, EngineError> {
        Ok(self.quick.run(Daily { which, day }).await?)
    }

    async fn open(&self, puzzle: nonet_layout::Puzzle) -> Result<Puzzle, EngineError> {
        Ok(self.quick.run(Open(puzzle)).await?)
    }

    async fn hint(&self, request: HintRequest) -> Result<Option<Explanation>, EngineError> {
        let HintRequest { position, technique, .. } = request;
        Ok(match technique {
            Some(technique) => {
                self.quick.run(FindStep { position, technique, effect: None }).await?
            }
            None => self.quick.run(FindHint(position)).await?,
        })
    }

    fn cancel_custom(&self) {
        self.slow.cancel();
    }

    fn cancel_hint(&self) {
        self.quick.cancel();
    }

    fn prepare(&self, puzzle: &nonet_layout::Puzzle) {
        let (engine, is_classic) = (*self, puzzle.is_classic());
        spawn_local(async move {
            when_idle().await;
            engine.quick.warm_up_script(EngineWorker::script(is_classic));
            if is_classic && !engine.is_making_spares.get_value() {
                engine.make_spares().await;
            }
        });
    }
}
