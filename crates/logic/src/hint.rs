//! Chooses the step that gets a player somewhere: it follows the ladder as far as the next digit,
//! then drops the steps that this digit does not need.

use std::ops::ControlFlow;

use crate::find::{GO_ON, SearchContext};
use crate::geometry::*;
use crate::{Level, Position, Step, Technique, ladder};

/// How much work may go into looking ahead. It is counted, not timed, so that a position has the
/// same hint on every machine.
const HORIZON: usize = 150;
/// How many steps of one technique are compared.
const CHOICE: usize = 12;

/// A step that is chosen to get a player to their next digit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint<G: Geometry = Classic> {
    /// The step to show.
    pub step: Step<G>,
    /// For a step that places nothing: the cell that it leads to, if that is within sight.
    pub leads_to: Option<G::Cell>,
    /// How many more eliminating steps that cell takes.
    pub further_steps: usize,
}

impl<G: Geometry> Position<G> {
    /// The first step on the way to the next digit. There is one whenever [`Self::next_step`] has.
    pub fn hint(&self) -> Option<Hint<G>> {
        let (mut position, mut plan, mut spent) = (self.clone(), Vec::new(), 0);
        while spent < HORIZON || has_single(&position) {
            let Some(step) = most_useful(&position) else { break };
            spent += search_cost(step.technique, self.layout().is_some());
            position.apply(&step);
            let placed = step.place.first().map(|placed| placed.cell);
            plan.push(step);
            if placed.is_some() {
                let mut plan = needed(self, plan);
                let further_steps = plan.len().saturating_sub(2);
                let leads_to = placed.filter(|_| plan.len() > 1);
                return Some(Hint { step: plan.swap_remove(0), leads_to, further_steps });
            }
        }
        Some(Hint { step: plan.into_iter().next()?, leads_to: None, further_steps: 0 })
    }
}

/// Roughly in proportion to the searching that comes before a step of this technique.
fn search_cost(technique: Technique, is_variant: bool) -> usize {
    match technique.level() {
        Level::Extreme if is_variant => HORIZON,
        Level::Master if is_variant => 50,
        _ if technique == Technique::NestedNet => 50,
        Level::Extreme => 15,
        _ if technique >= Technique::SueDeCoq => 10,
        Level::Expert if !technique.is_classic() => 25,
        _ if !technique.is_classic() => 8,
        Level::Master => 3,
        _ => 1,
    }
}

fn has_single<G: Geometry>(position: &Position<G>) -> bool {
    ladder::simplest(position, ..=Level::Easy).is_some()
}

/// Of the simplest technique's first few steps, one that yields a digit, or else the first.
fn most_useful<G: Geometry>(position: &Position<G>) -> Option<Step<G>> {
    let context = SearchContext::new(position);
    ladder::rungs(position, ..).find_map(|technique| {
        let (mut best, mut seen) = (None, 0);
        _ = G::search(&context, technique, &mut |step| {
            let mut after = position.clone();
            after.apply(&step);
            let yields = !step.place.is_empty() || has_single(&after);
            if yields || best.is_none() {
                best = Some(step);
            }
            seen += 1;
            if yields || seen == CHOICE { ControlFlow::Break(()) } else { GO_ON }
        });
        best
    })
}

/// Drops each step, last to first, that the rest are proofs without.
fn needed<G: Geometry>(position: &Position<G>, mut plan: Vec<Step<G>>) -> Vec<Step<G>> {
    for index in (0..plan.len() - 1).rev() {
        let step = plan.remove(index);
        let mut position = position.clone();
        let rest_hold = plan.iter().all(|step| {
            let holds = step.check(&position).is_ok();
            position.apply(step);
            holds
        });
        if !rest_hold {
            plan.insert(index, step);
        }
    }
    plan
}
