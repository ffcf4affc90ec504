use itertools::Itertools;
use nonet_grid::Candidate;
use nonet_text::{list, t};

use super::names::Of;
use super::{Draft, Drawing, Naming, Role};
use crate::geometry::*;
use crate::{Constraint, Line, Net, Part};

/// A net with more lines than this is too tangled to draw at once.
const DRAWN_IN_FULL: usize = 4;
/// Letters give the order of up to this many lines.
const LETTERED: usize = 20;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn net(&mut self, net: &Net<G>) {
        let Net { assumption, dead_end, .. } = *net;
        let Candidate { cell, digit } = assumption;
        self.nudge(G::Cells::of(cell), |names| t!(net_nudge, place = names.cell(cell), digit));
        self.drawing.add_letter(G::Cells::of(cell));
        let is_lettered = (1..=LETTERED).contains(&net.lines.len());
        for line in net.lines.iter().filter(|_| is_lettered) {
            if let Line::Forced(only, _) = line {
                self.drawing.add_letter(G::Cells::of(only.cell));
            }
        }
        let supposition = t!(net_suppose, place = self.names().cell(cell), digit);
        self.add_to_walk(supposition.clone(), Drawing::marking(assumption, Role::True));
        self.follow_net(net, Vec::new());

        self.draw_walk();
        if net.size() > DRAWN_IN_FULL {
            self.drawing.links.clear();
        }
        self.drawing.area = dead_end.cells(self.position);
        self.drawing.cells.insert(cell);
        let count = net.size() - 1;
        self.say(supposition);
        if self.names().point() && self.drawing.lettered.len() > 2 {
            self.say(t!(net_in_order));
        }
        let trials = net.lines.iter().filter(|line| matches!(line, Line::Refuted(_))).count();
        if trials > 0 {
            self.say(t!(net_trials, count = trials));
        }
        self.say(match dead_end {
            Constraint::Cell(cell) => {
                t!(net_summary_no_digit, count, place = self.names().cell(cell))
            }
            Constraint::Unit(unit, digit) => {
                t!(net_summary_no_place, count, unit = self.names().unit(unit), digit)
            }
        });
        self.conclude(t!(net_end));
    }

    /// `truths` are what outer suppositions have made true.
    fn follow_net(&mut self, net: &Net<G>, mut truths: Vec<CandidateOf<G>>) {
        truths.push(net.assumption);
        for line in &net.lines {
            match *line {
                Line::Forced(only, by) => {
                    self.forced(only, by, &truths);
                    truths.push(only);
                }
                Line::Narrowed(ref part, ref gone) => self.narrowed(part, gone, &truths),
                Line::Refuted(ref inner) => {
                    let (before, supposed) = (self.last_in_walk(), inner.assumption);
                    let adds = Drawing::marking(supposed, Role::True);
                    let (place, digit) = (self.names_in(&adds).cell(supposed.cell), supposed.digit);
                    self.add_to_walk(t!(net_suppose_further, place = &place, digit), adds);
                    self.follow_net(inner, truths.clone());
                    let adds = Drawing::marking(supposed, Role::False);
                    self.add_to_walk_after(before, t!(net_take_back, place, digit), adds);
                }
            }
        }
        let (adds, lost) = self.losses(net.dead_end, None, &truths);
        let text = match net.dead_end {
            Constraint::Cell(cell) => {
                t!(
                    net_no_digit,
                    cause = self.cause(&lost, &truths),
                    place = self.names_in(&adds).cell(cell),
                    digits = digits_of::<G>(&lost)
                )
            }
            Constraint::Unit(unit, digit) => {
                t!(net_no_place, unit = self.names().unit(unit), digit, count = lost.len())
            }
        };
        self.add_to_walk(text, adds);
    }

    fn forced(&mut self, only: CandidateOf<G>, by: Constraint<G>, truths: &[CandidateOf<G>]) {
        let (mut adds, lost) = self.losses(by, Some(only), truths);
        adds.mark_node(only.into(), Role::True);
        lost.iter().for_each(|&gone| adds.link(self.position, gone, only, true));
        let (names, digit) = (self.names_in(&adds), only.digit);
        let place = names.cell(only.cell);
        let text = match by {
            Constraint::Cell(_) => t!(
                net_forced_digit,
                place,
                digit,
                cause = self.cause(&lost, truths),
                digits = digits_of::<G>(&lost)
            ),
            Constraint::Unit(unit, _) if names.point() => {
                t!(net_last_place, unit = self.names().unit(unit), digit, place)
            }
            Constraint::Unit(unit, _) => {
                // "Cannot be in one of" would say less than is meant.
                let of = if self.naming == Naming::Notation { Of::All } else { Of::Any };
                let lost = names.within(unit, lost.iter().map(|gone| gone.cell).collect(), of);
                t!(net_forced_place, unit = self.names().unit(unit), digit, place, lost)
            }
        };
        self.add_to_walk(text, adds);
    }

    /// What rules these out, as the catalogue's selectors have it.
    fn cause(&self, lost: &[CandidateOf<G>], truths: &[CandidateOf<G>]) -> &'static str {
        let is_seen = |&gone: &_| truths.iter().any(|&truth| self.position.excludes(truth, gone));
        if self.position.layout().is_none() || lost.iter().all(is_seen) {
            "digits"
        } else {
            "steps"
        }
    }

    fn narrowed(&mut self, part: &Part<G>, gone: &[CandidateOf<G>], truths: &[CandidateOf<G>]) {
        let mut adds = Drawing::shading(part.cells);
        adds.mark(gone.iter().copied(), Role::False);
        if let Some(&cause) = truths.iter().rfind(|truth| part.cells.contains(truth.cell)) {
            gone.iter().for_each(|&gone| adds.link(self.position, cause, gone, false));
        }
        let names = self.names_in(&adds);
        let text = t!(
            net_narrowed,
            part = names.part_with_rule(part),
            candidates = names.candidates(gone)
        );
        self.add_to_walk(text, adds);
    }

    /// The constraint's other options, each drawn with the truth that excludes it.
    fn losses(
        &self,
        constraint: Constraint<G>,
        but: Option<CandidateOf<G>>,
        truths: &[CandidateOf<G>],
    ) -> (Drawing<G>, Vec<CandidateOf<G>>) {
        let lost =
            self.position.options(constraint).filter(|&option| Some(option) != but).collect_vec();
        let mut adds = Drawing::shading(constraint.cells(self.position));
        adds.mark(lost.iter().copied(), Role::False);
        for &gone in &lost {
            if let Some(&cause) = truths.iter().find(|&&truth| self.position.excludes(truth, gone))
            {
                adds.link(self.position, cause, gone, false);
            }
        }
        (adds, lost)
    }
}

fn digits_of<G: Geometry>(lost: &[CandidateOf<G>]) -> String {
    list::and(lost.iter().map(|gone| gone.digit))
}
