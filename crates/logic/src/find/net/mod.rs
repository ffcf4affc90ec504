//! Nets: a candidate is false if supposing it leads to a dead end. A dynamic net gets there by
//! singles and clues. A nested net may refute further suppositions on the way, to any depth, so in a proper
//! puzzle there always is one.

mod context;
mod prune;
mod trial;

use std::cmp::Reverse;

use itertools::Itertools;

use super::with_digits;
use crate::candidates::CandidateSet;
use crate::geometry::*;
use crate::{Constraint, Position, Step, Technique};
use context::NetContext;
pub use prune::Pruned;
use prune::{Reasons, prune};
use trial::{Refutation, Trial};

/// How many nested nets are worked out, to choose the smallest from.
const NESTED_CHOICE: usize = 40;
/// How many nets through clues are cut down with care, to choose the smallest from.
const CLUE_CHOICE: usize = 24;
/// After this much work, the first nested net will do.
const ENOUGH_WORK: usize = 1_000_000;
/// After this much, the search gives up. It is counted, not timed, so that every machine does the same.
const MOST_WORK: usize = 100_000_000;

/// What may be used under an assumption.
#[derive(Clone, Copy, PartialEq)]
enum Means {
    Singles,
    /// Also dynamic nets.
    Nets,
    /// Also nets with these same means.
    Anything,
}

/// Smallest first.
pub fn dynamic<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Step<G>> {
    steps(Technique::DynamicNet, dynamic_nets(position))
}

/// Smallest first, among the few that look most promising.
pub fn nested<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Step<G>> {
    steps(Technique::NestedNet, nested_nets(position))
}

fn steps<G: Geometry>(
    technique: Technique,
    mut nets: Vec<Pruned<G>>,
) -> impl Iterator<Item = Step<G>> {
    nets.sort_by_key(|pruned| pruned.weight);
    nets.into_iter().filter_map(move |pruned| pruned.into_step(technique))
}

pub fn dynamic_nets<G: Geometry>(position: &Position<G>) -> Vec<Pruned<G>> {
    let context = NetContext::new(position);
    prune_all(&context, probe(&context, position))
}

pub fn nested_nets<G: Geometry>(position: &Position<G>) -> Vec<Pruned<G>> {
    let context = NetContext::new(position);
    let order = most_telling_first(&context, position);
    let with = |means, count| {
        let mut found = Vec::new();
        for &candidate in &order {
            let limit = if found.is_empty() { MOST_WORK } else { ENOUGH_WORK };
            if found.len() == count || context.work() > limit {
                break;
            }
            found.extend(refute(&context, position, candidate, means));
        }
        found
    };
    let found = with(Means::Nets, NESTED_CHOICE);
    prune_all(&context, if found.is_empty() { with(Means::Anything, 2) } else { found })
}

fn prune_all<G: Geometry>(
    context: &NetContext<G>,
    mut found: Vec<Refutation<G>>,
) -> Vec<Pruned<G>> {
    if context.has_clues() {
        found.sort_by_cached_key(|refutation| prune(context, refutation, Reasons::All).weight);
        found.truncate(CLUE_CHOICE);
    }
    found.iter().map(|refutation| prune(context, refutation, Reasons::Fewest)).collect()
}

/// Nishio: a net in one digit.
pub fn single_digit_net(position: &Position, candidate: CandidateOf<Classic>) -> Option<Pruned> {
    let context = NetContext::new(position);
    let refutation = follow(&context, position, candidate, Some(candidate.digit)).err()?;
    Some(prune(&context, &refutation, Reasons::All))
}

/// Applies singles and dynamic nets until none is left.
pub fn exhaust_dynamic<G: Geometry>(position: &mut Position<G>) {
    loop {
        position.place_singles();
        let refuted = probe(&NetContext::new(position), position);
        if refuted.is_empty() {
            return;
        }
        refuted.iter().for_each(|refutation| position.rule_out(refutation.assumption));
    }
}

/// The trial that singles leave open, or the refutation if they reach a dead end.
fn follow<'a, G: Geometry>(
    context: &'a NetContext<'a, G>,
    position: &Position<G>,
    assumption: CandidateOf<G>,
    only: Option<G::Digit>,
) -> Result<Trial<'a, G>, Box<Refutation<G>>> {
    let mut trial = Trial::new(context, position, only);
    match trial.assume(assumption) {
        Ok(()) => Ok(trial),
        Err(dead_end) => Err(Box::new(conclude(position, assumption, trial, dead_end))),
    }
}

fn conclude<G: Geometry>(
    position: &Position<G>,
    assumption: CandidateOf<G>,
    trial: Trial<G>,
    dead_end: Constraint<G>,
) -> Refutation<G> {
    let (grid, start) = (*position.grid(), position.all_candidates());
    Refutation { grid, start, assumption, events: trial.events, dead_end }
}

/// Refutes every candidate that singles can.
fn probe<'a, G: Geometry>(
    context: &'a NetContext<'a, G>,
    position: &Position<G>,
) -> Vec<Refutation<G>> {
    // What a harmless assumption forces is harmless too.
    let mut harmless = CandidateSet::<G>::EMPTY;
    let mut refuted = Vec::new();
    for candidate in position.all_candidates().iter() {
        if !harmless.contains(candidate) {
            match follow(context, position, candidate, None) {
                Ok(trial) => trial.forced().for_each(|forced| harmless.insert(forced)),
                Err(refutation) => refuted.push(*refutation),
            }
        }
    }
    refuted
}

/// The more that an assumption settles by itself, the less is left to argue.
fn most_telling_first<'a, G: Geometry>(
    context: &'a NetContext<'a, G>,
    position: &Position<G>,
) -> Vec<CandidateOf<G>> {
    let mut candidates = position.all_candidates().iter().collect_vec();
    candidates.sort_by_cached_key(|&candidate| {
        let open = follow(context, position, candidate, None).ok()?;
        let after = &open.position;
        let pairs = after.cells_with(2).len();
        Some((Reverse(3 * open.events.len() + pairs), after.all_candidates().len()))
    });
    candidates
}

fn refute<'a, G: Geometry>(
    context: &'a NetContext<'a, G>,
    position: &Position<G>,
    assumption: CandidateOf<G>,
    means: Means,
) -> Option<Refutation<G>> {
    let mut trial = match follow(context, position, assumption, None) {
        Err(refutation) => return Some(*refutation),
        Ok(_) if means == Means::Singles => return None,
        Ok(trial) => trial,
    };
    while context.work() <= MOST_WORK {
        let refutable = worth_refuting(context, &trial.position);
        let mut outcome = Ok(());
        if refutable.is_empty() {
            if means != Means::Anything {
                return None;
            }
            // If the inner assumption cannot be refuted, then neither can this one.
            let inner = *most_telling_first(context, &trial.position).first()?;
            outcome = trial.learn(refute(context, &trial.position, inner, means)?);
        }
        // Each is refuted afresh, so that its lines hold after those before it.
        for inner in refutable {
            if outcome.is_ok()
                && trial.position.has(inner)
                && let Some(refutation) = refute(context, &trial.position, inner, Means::Singles)
            {
                outcome = trial.learn(refutation);
            }
        }
        if let Err(dead_end) = outcome {
            return Some(conclude(position, assumption, trial, dead_end));
        }
    }
    None
}

/// The candidates that singles refute, cheapest first. If some of them are all that a constraint
/// has, then only the cheapest such lot.
fn worth_refuting<'a, G: Geometry>(
    context: &'a NetContext<'a, G>,
    position: &Position<G>,
) -> Vec<CandidateOf<G>> {
    let costs = probe(context, position)
        .into_iter()
        .map(|r| (prune(context, &r, Reasons::All).weight, r.assumption));
    let costs = costs.sorted().collect_vec();
    let cost = |candidate| costs.iter().find(|&&(_, c)| c == candidate).map(|&(cost, _)| cost);
    let mut rest = position.clone();
    costs.iter().for_each(|&(_, candidate)| rest.rule_out(candidate));
    let cells = position.empty_cells().iter().map(Constraint::Cell);
    let units =
        with_digits(position, position.units()).map(|(unit, digit)| Constraint::Unit(unit, digit));
    let emptied = (cells.chain(units))
        .filter(|&c| rest.options(c).next().is_none() && position.options(c).next().is_some())
        .min_by_key(|&c| position.options(c).filter_map(cost).sum::<usize>());
    let lot = emptied.map(|constraint| position.options(constraint).collect_vec());
    let candidates = costs.iter().map(|&(_, candidate)| candidate);
    candidates.filter(|c| lot.as_ref().is_none_or(|lot| lot.contains(c))).collect()
}
