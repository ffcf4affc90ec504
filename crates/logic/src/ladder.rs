//! The ladder: from any position, the simplest step there is.

use std::ops::RangeBounds;

use itertools::Itertools;

use crate::find::{self, GO_ON, SearchContext};
use crate::geometry::*;
use crate::{Level, Position, Step, Technique};

impl<G: Geometry> Position<G> {
    /// The technique's steps, simplest first. Of chains, only the shortest between two ends count.
    pub fn steps(&self, technique: Technique) -> Vec<Step<G>> {
        let mut steps = Vec::new();
        _ = G::search(&SearchContext::new(self), technique, &mut |step| {
            steps.push(step);
            GO_ON
        });
        steps.into_iter().filter(|step| step.technique == technique).unique().collect()
    }

    /// The simplest step. A classic position that has a single way to be completed always has one.
    /// In others, the search for a nested net may give up.
    pub fn next_step(&self) -> Option<Step<G>> {
        simplest(self, ..)
    }

    /// The simplest step, again and again: in a proper puzzle, until the grid is full.
    pub fn path(&self) -> impl Iterator<Item = (Self, Step<G>)> + use<G> {
        let mut position = self.clone();
        std::iter::from_fn(move || {
            let (before, step) = (position.clone(), position.next_step()?);
            position.apply(&step);
            Some((before, step))
        })
    }

    /// The first step of the technique on the [path](Self::path), with the position that it is in.
    pub fn first_use(&self, technique: Technique) -> Option<(Self, Step<G>)> {
        self.path().find(|(_, step)| step.technique == technique)
    }
}

/// The searches to make at these levels, in order.
pub fn rungs<G: Geometry, R: RangeBounds<Level>>(
    position: &Position<G>,
    levels: R,
) -> impl Iterator<Item = Technique> + use<G, R> {
    use Technique as T;
    // The search for loops offers open chains too, and the one for nets every kind but the nested, so
    // that the shorter comes first.
    let is_repeat = |t| matches!(t, T::Aic | T::GroupedAic | T::ClueForcingChain | T::ClueNet);
    let all = if position.layout().is_some() { T::every() } else { T::ALL };
    all.iter().copied().filter(move |&t| levels.contains(&t.level()) && !is_repeat(t))
}

pub fn simplest<G: Geometry>(
    position: &Position<G>,
    levels: impl RangeBounds<Level>,
) -> Option<Step<G>> {
    first_of(position, rungs(position, levels))
}

pub fn first_of<G: Geometry>(
    position: &Position<G>,
    mut rungs: impl Iterator<Item = Technique>,
) -> Option<Step<G>> {
    let context = SearchContext::new(position);
    rungs.find_map(|technique| find::first(&context, technique, Some))
}
