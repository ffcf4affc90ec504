//! The ladder: from any position, the simplest step there is.

use std::ops::RangeBounds;

use itertools::Itertools;

use crate::find::{self, GO_ON, SearchContext};
use crate::{Level, Position, Step, Technique};

impl Position {
    /// The technique's steps, simplest first. Of chains, only the shortest between two ends count.
    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        let mut steps = Vec::new();
        _ = find::search(&SearchContext::new(self), technique, &mut |step| {
            steps.push(step);
            GO_ON
        });
        steps.into_iter().filter(|step| step.technique == technique).unique().collect()
    }

    /// The simplest step. There is one whenever the position has a single way to be completed.
    pub fn next_step(&self) -> Option<Step> {
        simplest(self, ..)
    }

    /// The simplest step, again and again: in a proper puzzle, until the grid is full.
    pub fn path(&self) -> impl Iterator<Item = (Self, Step)> + use<> {
        let mut position = self.clone();
        std::iter::from_fn(move || {
            let (before, step) = (position.clone(), position.next_step()?);
            position.apply(&step);
            Some((before, step))
        })
    }
}

/// The searches to make at these levels, in order.
pub fn rungs(levels: impl RangeBounds<Level>) -> impl Iterator<Item = Technique> {
    // The search for loops offers open chains too, so that the shorter comes first.
    let is_repeat = |technique| matches!(technique, Technique::Aic | Technique::GroupedAic);
    Technique::ALL.iter().copied().filter(move |&t| levels.contains(&t.level()) && !is_repeat(t))
}

pub fn simplest(position: &Position, levels: impl RangeBounds<Level>) -> Option<Step> {
    first_of(position, rungs(levels))
}

pub fn first_of(position: &Position, mut rungs: impl Iterator<Item = Technique>) -> Option<Step> {
    let context = SearchContext::new(position);
    rungs.find_map(|technique| find::first(&context, technique, Some))
}
