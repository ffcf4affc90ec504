//! The finders, one family a file. Each offers its steps, simplest first, until it is told to stop.

mod als;
pub mod chain;
pub mod clues;
mod colouring;
mod context;
mod deadly;
mod finned;
mod fish;
mod leftovers;
mod locked;
pub mod net;
mod remote_pairs;
mod singles;
mod subsets;
mod sue_de_coq;
mod turbot;
mod wings;

use std::ops::ControlFlow;

use crate::geometry::*;
use crate::{Position, Step, Technique};
pub use als::pairs as als_pairs;
pub use context::SearchContext;

/// Whether to go on looking.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());

/// Takes each step as it is found.
pub type Found<'a, G = Classic> = &'a mut dyn FnMut(Step<G>) -> Flow;

/// Offers the technique's steps. Loops and open chains of one kind come together, shortest first.
pub fn search<G: Geometry>(
    context: &SearchContext<G>,
    technique: Technique,
    found: Found<G>,
) -> Flow {
    use Technique as T;
    let position = context.position;
    match technique {
        T::FullHouse => singles::full_houses(position).try_for_each(found),
        T::HiddenSingle => singles::hidden(position).try_for_each(found),
        T::NakedSingle => singles::naked(position).try_for_each(found),
        T::Pointing => locked::pointing(position).try_for_each(found),
        T::Claiming => locked::claiming(position).try_for_each(found),
        T::NakedPair => subsets::naked(position, technique, 2, found),
        T::NakedTriple => subsets::naked(position, technique, 3, found),
        T::NakedQuad => subsets::naked(position, technique, 4, found),
        T::HiddenPair => subsets::hidden(position, technique, 2, found),
        T::HiddenTriple => subsets::hidden(position, technique, 3, found),
        T::HiddenQuad => subsets::hidden(position, technique, 4, found),
        T::XWing => fish::basic(context, technique, 2, found),
        T::Swordfish => fish::basic(context, technique, 3, found),
        T::Jellyfish => fish::basic(context, technique, 4, found),
        T::FinnedXWing | T::SashimiXWing => finned::find(context, technique, 2, found),
        T::FinnedSwordfish | T::SashimiSwordfish => finned::find(context, technique, 3, found),
        T::FinnedJellyfish | T::SashimiJellyfish => finned::find(context, technique, 4, found),
        T::FrankenFish => {
            (2..=4).try_for_each(|size| finned::find(context, technique, size, found))
        }
        T::Skyscraper | T::TwoStringKite | T::TurbotFish | T::EmptyRectangle => {
            turbot::find(context, technique, found)
        }
        T::XyWing => wings::find(position, technique, 2).try_for_each(found),
        T::XyzWing => wings::find(position, technique, 3).try_for_each(found),
        T::WWing => wings::w_wings(position, found),
        T::UniqueRectangle1
        | T::UniqueRectangle2
        | T::UniqueRectangle3
        | T::UniqueRectangle4
        | T::UniqueRectangle5
        | T::UniqueRectangle6
        | T::HiddenRectangle
        | T::AvoidableRectangle => context
            .rectangles()
            .iter()
            .filter(|s| s.technique == technique)
            .cloned()
            .try_for_each(found),
        T::UniqueLoop => deadly::loops(position).into_iter().try_for_each(found),
        T::BugPlusOne | T::BugPlusMany => deadly::graves(position)
            .into_iter()
            .filter(|s| s.technique == technique)
            .try_for_each(found),
        T::RemotePair => remote_pairs::find(position, found),
        T::SimpleColouring => colouring::simple(context, found),
        T::MultiColouring => colouring::multi(context, found),
        T::SueDeCoq => sue_de_coq::find(position, found),
        T::WxyzWing => als::pairs(context, technique, 1..=1, 3..=3, found),
        T::AlsXz => als::pairs(context, technique, 1..=8, 2..=8, found),
        T::XChain
        | T::XyChain
        | T::ContinuousLoop
        | T::Aic
        | T::GroupedLoop
        | T::GroupedAic
        | T::AlsXyWing
        | T::AlsChain => chain::find(context, technique, found),
        T::DeathBlossom | T::CellForcingChain | T::UnitForcingChain => {
            chain::forcing(context, technique, found)
        }
        T::DynamicNet | T::ClueForcingChain | T::ClueNet => {
            net::dynamic(position).try_for_each(found)
        }
        T::NestedNet => net::nested(position).try_for_each(found),
        T::Crossover => locked::crossovers(position).try_for_each(found),
        T::HiddenWindow | T::LawOfLeftovers => leftovers::find(position, technique, found),
        _ => clues::find(context, technique, found),
    }
}

/// The first step that `pick` takes.
pub fn first<G: Geometry, T>(
    context: &SearchContext<G>,
    technique: Technique,
    mut pick: impl FnMut(Step<G>) -> Option<T>,
) -> Option<T> {
    let mut picked = None;
    _ = G::search(context, technique, &mut |step| {
        picked = pick(step);
        if picked.is_some() { ControlFlow::Break(()) } else { GO_ON }
    });
    picked
}

fn offer<G: Geometry>(step: Option<Step<G>>, found: Found<G>) -> Flow {
    step.map_or(GO_ON, found)
}

/// Each of these units with each digit.
fn with_digits<G: Geometry>(
    position: &Position<G>,
    units: G::Units,
) -> impl Iterator<Item = (G::Unit, G::Digit)> + use<G> {
    let digits = position.digits();
    units.iter().flat_map(move |unit| digits.iter().map(move |digit| (unit, digit)))
}
