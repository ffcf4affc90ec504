//! Forcing chains: every way to fill a cell, or to place a digit in a unit, excludes one victim.
//! They are found backwards, as a victim that would make all of those false.

use super::graph::{Graph, Kinds};
use super::reach::{Trail, Waves};
use super::{GROUPED, PLAIN, SETS_ONLY, size};
use crate::candidates::CandidateSet;
use crate::find::{Flow, Found, GO_ON, SearchContext, with_digits};
use crate::geometry::*;
use crate::{Branch, Constraint, Pattern, Position, Step, StrongLink, Technique};

pub fn find<G: Geometry>(
    context: &SearchContext<G>,
    technique: Technique,
    found: Found<G>,
) -> Flow {
    let position = context.position;
    match technique {
        Technique::DeathBlossom => {
            search(context, SETS_ONLY, 1, cells(position).collect(), &|_| technique, found)
        }
        Technique::CellForcingChain => {
            search(context, GROUPED, usize::MAX, cells(position).collect(), &|_| technique, found)
        }
        _ => search(context, GROUPED, usize::MAX, units(position).collect(), &|_| technique, found),
    }
}

/// Cell and unit forcing chains together, with no groups: the kind that ratings count.
pub fn plain<G: Geometry>(context: &SearchContext<G>, found: Found<G>) -> Flow {
    let name = |stem| match stem {
        Constraint::Cell(_) => Technique::CellForcingChain,
        Constraint::Unit(..) => Technique::UnitForcingChain,
    };
    let stems = cells(context.position).chain(units(context.position)).collect();
    search(context, PLAIN, usize::MAX, stems, &name, found)
}

fn cells<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Constraint<G>> {
    position.empty_cells().iter().map(Constraint::Cell)
}

fn units<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Constraint<G>> {
    let open = with_digits(position, position.units())
        .filter(|&(unit, digit)| position.places_in(unit, digit).len() > 2);
    open.map(|(unit, digit)| Constraint::Unit(unit, digit))
}

/// Offers steps by the length of their longest branch, and then by their size.
fn search<G: Geometry>(
    context: &SearchContext<G>,
    kinds: Kinds,
    longest: usize,
    stems: Vec<Constraint<G>>,
    name: &dyn Fn(Constraint<G>) -> Technique,
    found: Found<G>,
) -> Flow {
    let (position, graph) = (context.position, Graph::new(context, kinds));
    let mut waves = Waves::new(&graph);
    let mut known = vec![CandidateSet::EMPTY; stems.len()];
    for length in 1..=longest {
        if !waves.advance() {
            break;
        }
        let mut steps = Vec::new();
        for (&stem, known) in stems.iter().zip(&mut known) {
            let falsifiers =
                position.options(stem).map(|option| waves.falsifiers[graph.index_of(option)]);
            let victims = falsifiers.reduce(|a, b| a & b).unwrap_or(CandidateSet::EMPTY) - *known;
            *known |= victims;
            let proofs = victims
                .iter()
                .filter_map(|victim| branches(position, &graph, stem, victim, length));
            steps.extend(proofs.filter_map(|branches| step(position, name(stem), stem, branches)));
        }
        steps.sort_by_key(|&(size, _)| size);
        steps.into_iter().try_for_each(|(_, step)| found(step))?;
    }
    GO_ON
}

fn branches<G: Geometry>(
    position: &Position<G>,
    graph: &Graph<G>,
    stem: Constraint<G>,
    victim: CandidateOf<G>,
    length: usize,
) -> Option<Vec<Branch<G>>> {
    let excluded = (0..graph.nodes.len()).filter(|&node| graph.excluded[node].contains(victim));
    let mut trail = Trail::new(graph, excluded.collect());
    (0..length).for_each(|_| _ = trail.advance());
    let branch = |start| {
        let backwards = trail.chain_against(graph.index_of(start))?;
        Some(Branch {
            start,
            chain: backwards.into_iter().rev().map(StrongLink::reversed).collect(),
        })
    };
    position.options(stem).map(branch).collect()
}

fn step<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    stem: Constraint<G>,
    branches: Vec<Branch<G>>,
) -> Option<(usize, Step<G>)> {
    let excluded = branches.iter().map(|branch| CandidateSet::excluded_by(position, branch.end()));
    let victims = excluded.fold(position.all_candidates(), |a, b| a & b);
    let size = branches.iter().map(|branch| 1 + size(&branch.chain)).sum();
    Some((size, Step::removing(technique, Pattern::Forcing { stem, branches }, victims.iter())?))
}
