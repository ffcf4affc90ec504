//! Alternating inference chains. One search serves every kind: the kinds differ in the strong links
//! that they allow.

mod forcing;
mod graph;
mod reach;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;
use nonet_grid::Candidate;

use super::{Flow, Found, GO_ON, SearchContext};
use crate::candidates::CandidateSet;
use crate::geometry::*;
use crate::{Node, Pattern, Position, Scope, Step, StrongLink, Technique};
pub use forcing::{find as forcing, plain as plain_forcing};
pub use graph::unit_links;
use graph::{Graph, Kinds};
use reach::{Trail, Waves};

const PLAIN: Kinds = Kinds { units: true, groups: false, sets: 1, turns_in_cells: true };
const ONE_DIGIT: Kinds = Kinds { sets: 0, turns_in_cells: false, ..PLAIN };
const GROUPED: Kinds = Kinds { groups: true, ..PLAIN };
const SETS_ONLY: Kinds = Kinds { units: false, groups: false, sets: 5, turns_in_cells: false };

/// Past this many strong links, a forcing chain is easier to follow than a chain of sets.
const LONGEST_WITH_SETS: usize = 7;

/// Offers chains, shortest first.
pub fn find<G: Geometry>(
    context: &SearchContext<G>,
    technique: Technique,
    found: Found<G>,
) -> Flow {
    use Technique as T;
    let (kinds, lengths) = match technique {
        T::XChain if context.misfits().next().is_none() => return GO_ON,
        T::XChain => (ONE_DIGIT, 2..=usize::MAX),
        T::XyChain => (Kinds { sets: 1, ..SETS_ONLY }, 2..=usize::MAX),
        T::ContinuousLoop | T::Aic => (PLAIN, 2..=usize::MAX),
        T::GroupedLoop | T::GroupedAic => (GROUPED, 2..=usize::MAX),
        T::AlsXyWing => (SETS_ONLY, 3..=3),
        _ => (Kinds { sets: SETS_ONLY.sets, ..GROUPED }, 2..=LONGEST_WITH_SETS),
    };
    search(context, technique, kinds, lengths, found)
}

/// Chains of one digit with this many strong links, groups allowed.
pub fn of_one_digit<G: Geometry>(
    context: &SearchContext<G>,
    length: usize,
    found: Found<G>,
) -> Flow {
    if context.misfits().next().is_none() {
        return GO_ON;
    }
    search(context, Technique::XChain, Kinds { groups: true, ..ONE_DIGIT }, length..=length, found)
}

fn search<G: Geometry>(
    context: &SearchContext<G>,
    technique: Technique,
    kinds: Kinds,
    lengths: RangeInclusive<usize>,
    found: Found<G>,
) -> Flow {
    let (position, graph) = (context.position, Graph::new(context, kinds));
    let mut waves = Waves::new(&graph);
    // A chain starts at a node that excludes its victim. Each start is followed from then on.
    let mut trails: Vec<Option<Trail<G>>> = graph.nodes.iter().map(|_| None).collect();
    for length in 1..=*lengths.end() {
        if !waves.advance() && trails.iter().flatten().all(Trail::is_spent) {
            break;
        }
        let mut victims = CandidateSet::EMPTY;
        (position.all_candidates().iter())
            .filter(|&candidate| waves.falsifiers[graph.index_of(candidate)].contains(candidate))
            .for_each(|candidate| victims.insert(candidate));
        if victims.is_empty() || !lengths.contains(&length) {
            continue;
        }
        let mut steps = Vec::new();
        for (start, trail) in trails.iter_mut().enumerate() {
            let in_sight = graph.excluded[start] & victims;
            if graph.strong[start].is_empty() || in_sight.is_empty() {
                continue;
            }
            let trail = trail.get_or_insert_with(|| {
                let mut trail = Trail::new(&graph, vec![start]);
                (1..length).for_each(|_| _ = trail.advance());
                trail
            });
            for end in trail.advance() {
                if end >= start && !(in_sight & graph.excluded[end]).is_empty() {
                    steps.extend(named_step(position, technique, trail.chain_to(end)));
                }
            }
        }
        steps
            .sort_by_key(|(size, step)| (*size, step.place.is_empty(), Reverse(step.remove.len())));
        steps.into_iter().try_for_each(|(_, step)| found(step))?;
    }
    GO_ON
}

/// The chain's step, and how many cells its links speak of. None if it repeats itself, or does not
/// use what sets the technique apart.
fn named_step<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    links: Vec<StrongLink<G>>,
) -> Option<(usize, Step<G>)> {
    use Technique as T;
    let (first, last) = (links.first()?.from, links.last()?.to);
    let nodes = links.iter().flat_map(|link| [link.from, link.to]).skip(usize::from(first == last));
    if nodes.clone().tuple_combinations().any(|(a, b)| a == b) {
        return None;
    }
    let is_loop = excludes(position, first, last);
    let has_set =
        links.iter().any(|link| matches!(link.within, Scope::Set(cells) if cells.len() > 1));
    let technique = match technique {
        T::AlsXyWing | T::AlsChain if !has_set => return None,
        T::GroupedLoop | T::GroupedAic if !nodes.clone().any(Node::is_group) => return None,
        T::GroupedLoop | T::GroupedAic if is_loop => T::GroupedLoop,
        T::GroupedLoop | T::GroupedAic => T::GroupedAic,
        T::ContinuousLoop | T::Aic if is_loop => T::ContinuousLoop,
        T::ContinuousLoop | T::Aic => T::Aic,
        other => other,
    };
    let size = size(&links);
    let step = if is_loop { loop_step } else { open_step };
    Some((size, step(position, technique, links)?))
}

/// How much there is to take in: a cell counts once for each link that speaks of it.
fn size<G: Geometry>(links: &[StrongLink<G>]) -> usize {
    links.iter().map(|link| link.cells().len().max(2)).sum()
}

/// A weak link.
pub fn excludes<G: Geometry>(position: &Position<G>, a: Node<G>, b: Node<G>) -> bool {
    match a.digit == b.digit {
        true => a.cells.is_subset(position.common_peers(b.cells)),
        false => a.cells == b.cells && !a.is_group(),
    }
}

fn excluded_by_both<G: Geometry>(
    position: &Position<G>,
    a: Node<G>,
    b: Node<G>,
) -> CandidateSet<G> {
    CandidateSet::excluded_by(position, a) & CandidateSet::excluded_by(position, b)
}

/// One end is true, so whatever both exclude is false. If they are one candidate, it is true.
pub fn open_step<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    links: Vec<StrongLink<G>>,
) -> Option<Step<G>> {
    let (first, last) = (links.first()?.from, links.last()?.to);
    if let Some(cell) = first.cells.single().filter(|_| first == last) {
        return Some(Step::placing(
            technique,
            Pattern::Chain(links),
            Candidate { cell, digit: first.digit },
        ));
    }
    let victims = excluded_by_both(position, first, last) & position.all_candidates();
    Step::removing(technique, Pattern::Chain(links), victims.iter())
}

/// Each weak link has a true end, and each set keeps all of its digits but one of its link's two.
pub fn loop_step<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    links: Vec<StrongLink<G>>,
) -> Option<Step<G>> {
    let mut victims = CandidateSet::EMPTY;
    for (link, next) in links.iter().circular_tuple_windows() {
        victims |= excluded_by_both(position, link.to, next.from);
        if let Scope::Set(cells) = link.within {
            for digit in
                position.digits_among(cells).without(link.from.digit).without(link.to.digit)
            {
                let places: G::Cells = cells & position.places(digit);
                victims.insert_all(position.common_peers(places), digit);
            }
        }
    }
    let victims = victims & position.all_candidates();
    Step::removing(technique, Pattern::Loop(links), victims.iter())
}
