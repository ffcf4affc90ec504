//! Steps from clues, and from the sums that follow from them.

mod derive;
mod narrower;
mod plain;
pub mod ways;

use std::sync::OnceLock;

use nonet_layout::Layout;

use super::leftovers::Leftovers;
use super::{Flow, Found, GO_ON, SearchContext};
use crate::Technique;
use crate::geometry::*;
pub use narrower::Narrower;
pub use plain::MOST_OPEN;

/// A layout's clues, ready for the finders. What only harder steps need is worked out on first use.
pub struct Clues<G: Geometry> {
    pub layout: Layout,
    stated: Vec<Narrower<G>>,
    derived: OnceLock<Vec<Narrower<G>>>,
    long: OnceLock<Vec<Narrower<G>>>,
    pub(super) leftovers: OnceLock<Vec<Leftovers<G>>>,
}

impl<G: Geometry> Clues<G> {
    pub(crate) fn new(layout: Layout) -> Self {
        let stated = Narrower::of_clues(&layout);
        let (derived, long, leftovers) = Default::default();
        Self { layout, stated, derived, long, leftovers }
    }

    pub(crate) fn stated(&self) -> &[Narrower<G>] {
        &self.stated
    }

    /// Innies and outies, the simplest first.
    pub(super) fn derived(&self) -> &[Narrower<G>] {
        self.derived.get_or_init(|| derive::innies_and_outies(&self.layout))
    }

    pub(super) fn long(&self) -> &[Narrower<G>] {
        self.long.get_or_init(|| derive::long_sums(&self.layout))
    }
}

pub fn find<G: Geometry>(
    context: &SearchContext<G>,
    technique: Technique,
    found: Found<G>,
) -> Flow {
    let Some(clues) = context.position.clues().filter(|clues| !clues.stated.is_empty()) else {
        return GO_ON;
    };
    match technique {
        Technique::EachWay => context.ways().alone(found),
        Technique::ClueConflict => context.ways().conflicts(found),
        Technique::CluePair => context.ways().pairs(found),
        _ => plain::find(context.position, clues, technique, found),
    }
}
