//! Cuts a refutation down to the lines that its dead end depends on.

use nonet_grid::Candidate;

use super::NetContext;
use super::trial::{Event, Refutation};
use crate::candidates::CandidateSet;
use crate::geometry::*;
use crate::{Constraint, Line, Net, Pattern, Position, Step, Technique};

pub struct Pruned<G: Geometry = Classic> {
    pub net: Net<G>,
    /// How many candidates it shows true or false: the length that ratings go by.
    pub weight: usize,
    /// Whether some line draws on two others.
    branches: bool,
    /// The eliminations that it takes from outer assumptions.
    borrowed: CandidateSet<G>,
}

impl<G: Geometry> Pruned<G> {
    /// A dynamic net that passes through a clue takes another name.
    pub fn into_step(self, technique: Technique) -> Option<Step<G>> {
        let has_clue = self.net.lines.iter().any(|line| matches!(line, Line::Narrowed(..)));
        let technique = match technique {
            Technique::DynamicNet if has_clue && self.branches => Technique::ClueNet,
            Technique::DynamicNet if has_clue => Technique::ClueForcingChain,
            other => other,
        };
        let victim = self.net.assumption;
        Step::removing(technique, Pattern::Net(self.net), [victim])
    }
}

/// What a line from a clue is taken to rest on.
#[derive(Clone, Copy, PartialEq)]
pub enum Reasons {
    /// All that the clue's cells had lost by then.
    All,
    /// As few of those losses as will do, which is slow to find.
    Fewest,
}

pub fn prune<G: Geometry>(
    context: &NetContext<G>,
    refutation: &Refutation<G>,
    reasons: Reasons,
) -> Pruned<G> {
    let Refutation { start, assumption, ref events, dead_end, .. } = *refutation;
    let position = context.position;
    let mut needs =
        Needs { position, refutation, kept: vec![false; events.len()], gone: CandidateSet::EMPTY };
    let others = |constraint: Constraint<G>, but| {
        position.options(constraint).filter(move |&c| Some(c) != but)
    };

    needs.add(others(dead_end, None));
    let mut branches = false;
    let (mut lines, mut weight) = (Vec::new(), 1);
    for (index, event) in events.iter().enumerate().rev() {
        let causes = match *event {
            _ if !needs.kept[index] => continue,
            Event::Forced(candidate, constraint) => {
                lines.push(Line::Forced(candidate, constraint));
                weight += 1;
                needs.add(others(constraint, Some(candidate)))
            }
            Event::Refuted(ref inner) => {
                let inner = prune(context, inner, reasons);
                lines.push(Line::Refuted(inner.net));
                weight += inner.weight;
                needs.add(inner.borrowed.iter())
            }
            Event::Narrowed(narrower, ref gone) => {
                let gone = Vec::from_iter(gone.iter().copied().filter(|&c| needs.gone.contains(c)));
                let part = &context.narrowers[narrower].part;
                let mut lost = needs.lost_before(index, part.cells);
                if reasons == Reasons::Fewest {
                    drop_needless(context, narrower, &gone, &mut lost);
                }
                lines.push(Line::Narrowed(part.clone(), gone));
                weight += 1 + part.cells.len() / 2;
                needs.add(lost.into_iter().map(|(_, candidate)| candidate))
            }
        };
        branches |= causes > 1;
    }
    lines.reverse();
    weight += (needs.gone & start).len();
    Pruned {
        net: Net { assumption, lines, dead_end },
        weight,
        branches,
        borrowed: needs.gone - start,
    }
}

/// The eliminations that the lines so far rest on, and the events that make those.
struct Needs<'a, G: Geometry> {
    position: &'a Position<G>,
    refutation: &'a Refutation<G>,
    kept: Vec<bool>,
    gone: CandidateSet<G>,
}

impl<G: Geometry> Needs<'_, G> {
    /// Returns how many events they come from, counting no further than 2.
    fn add(&mut self, gone: impl Iterator<Item = CandidateOf<G>>) -> usize {
        let (mut first, mut count) = (None, 0);
        for candidate in gone {
            self.gone.insert(candidate);
            if let Some(cause) = self.cause(candidate) {
                self.kept[cause] = true;
                count = count.max(1 + usize::from(*first.get_or_insert(cause) != cause));
            }
        }
        count
    }

    fn is_gone_at_once(&self, candidate: CandidateOf<G>) -> bool {
        !self.refutation.start.contains(candidate)
            || self.position.excludes(self.refutation.assumption, candidate)
    }

    /// The first event that rules it out, if it takes one.
    fn cause(&self, candidate: CandidateOf<G>) -> Option<usize> {
        if self.is_gone_at_once(candidate) {
            return None;
        }
        self.refutation.events.iter().position(|event| match event {
            Event::Forced(placed, _) => self.position.excludes(*placed, candidate),
            Event::Refuted(inner) => inner.assumption == candidate,
            Event::Narrowed(_, gone) => gone.contains(&candidate),
        })
    }

    /// What these cells have lost before an event, each with its cause.
    fn lost_before(&self, event: usize, cells: G::Cells) -> Vec<Loss<G>> {
        let all = self.position.candidates_among(cells, self.position.digits()).into_iter();
        let lost = all.filter_map(|candidate| match self.cause(candidate) {
            // A digit that is placed is no longer a candidate either, but it is not lost.
            None if self.refutation.grid[candidate.cell] == Some(candidate.digit) => None,
            None => self.is_gone_at_once(candidate).then_some((None, candidate)),
            Some(cause) => (cause < event).then_some((Some(cause), candidate)),
        });
        lost.collect()
    }
}

type Loss<G> = (Option<usize>, CandidateOf<G>);

/// Gives back the losses that the narrower can do without, by their causes, the latest first.
fn drop_needless<G: Geometry>(
    context: &NetContext<G>,
    narrower: usize,
    victims: &[CandidateOf<G>],
    lost: &mut Vec<Loss<G>>,
) {
    let position = context.position;
    let suffices = |lost: &[Loss<G>]| {
        let possible = |cell| {
            let is_kept = |digit| lost.iter().all(|&(_, gone)| gone != Candidate { cell, digit });
            position.possible(cell).filter(is_kept)
        };
        let gone = context.narrow(narrower, position, possible);
        gone.ok().is_none_or(|gone| victims.iter().all(|victim| gone.contains(victim)))
    };
    lost.sort();
    let mut end = lost.len();
    while let Some(&(cause, _)) = lost[..end].last() {
        // Losses from outer assumptions have causes that are not known here, so each goes alone.
        let start = cause.map_or(end - 1, |_| lost.partition_point(|&(own, _)| own < cause));
        let without = [&lost[..start], &lost[end..]].concat();
        if suffices(&without) {
            *lost = without;
        }
        end = start;
    }
}
