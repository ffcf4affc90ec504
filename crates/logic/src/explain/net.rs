use itertools::Itertools;
use nonet_grid::{Candidate, CellSet, Unit};
use nonet_text::{list, t};

use super::names::{Of, cells_within};
use super::{Draft, Drawing, Role, ruling_out};
use crate::{Constraint, Line, Net};

/// A net with more lines than this is too tangled to draw at once.
const DRAWN_IN_FULL: usize = 8;

impl Draft<'_> {
    pub(super) fn net(&mut self, net: &Net) {
        let Net { assumption, dead_end, .. } = *net;
        let Candidate { cell, digit } = assumption;
        self.nudge = t!(net_nudge, cell, digit);
        self.area = Some(CellSet::of(assumption.cell));
        self.add_to_walk(
            t!(net_suppose, cell, digit),
            Drawing::of_candidate(assumption, Role::True),
        );
        self.follow_net(net, Vec::new());

        self.draw_walk();
        if net.size() > DRAWN_IN_FULL {
            self.drawing.links.clear();
        }
        self.drawing.area = dead_end.cells();
        self.drawing.cells.insert(assumption.cell);
        let count = net.size() - 1;
        self.say(t!(net_suppose, cell, digit));
        self.say(match dead_end {
            Constraint::Cell(cell) => t!(net_summary_no_digit, count, cell),
            Constraint::Unit(unit, digit) => t!(net_summary_no_place, count, unit, digit),
        });
        self.say_removals();
        self.conclude(ruling_out(&self.step.remove, |candidates| t!(net_end, candidates)));
    }

    /// `truths` are what outer suppositions have made true.
    fn follow_net(&mut self, net: &Net, mut truths: Vec<Candidate>) {
        truths.push(net.assumption);
        for line in &net.lines {
            match *line {
                Line::Forced(only, by) => {
                    let (mut adds, lost) = self.losses(by, Some(only), &truths);
                    adds.mark_node(only.into(), Role::True);
                    lost.iter().for_each(|&gone| adds.link(gone, only, true));
                    let Candidate { cell, digit } = only;
                    let text = match by {
                        Constraint::Cell(_) => {
                            t!(net_forced_digit, cell, digit, digits = any_digit(&lost))
                        }
                        Constraint::Unit(unit, _) => {
                            t!(net_forced_place, cell, digit, unit, place = any_place(unit, &lost))
                        }
                    };
                    self.add_to_walk(text, adds);
                    truths.push(only);
                }
                Line::Refuted(ref inner) => {
                    let (before, supposed) = (self.last_in_walk(), inner.assumption);
                    let Candidate { cell, digit } = supposed;
                    self.add_to_walk(
                        t!(net_suppose_further, cell, digit),
                        Drawing::of_candidate(supposed, Role::True),
                    );
                    self.follow_net(inner, truths.clone());
                    let text = t!(net_take_back, cell, digit);
                    self.add_to_walk_after(
                        before,
                        text,
                        Drawing::of_candidate(supposed, Role::False),
                    );
                }
            }
        }
        let (adds, lost) = self.losses(net.dead_end, None, &truths);
        let text = match net.dead_end {
            Constraint::Cell(cell) => t!(net_no_digit, cell, digits = any_digit(&lost)),
            Constraint::Unit(unit, digit) => {
                t!(net_no_place, unit, digit, place = any_place(unit, &lost))
            }
        };
        self.add_to_walk(text, adds);
    }

    /// The constraint's other options, each drawn with the truth that excludes it.
    fn losses(
        &self,
        constraint: Constraint,
        but: Option<Candidate>,
        truths: &[Candidate],
    ) -> (Drawing, Vec<Candidate>) {
        let lost =
            self.position.options(constraint).filter(|&option| Some(option) != but).collect_vec();
        let mut adds = Drawing::of_area(constraint.cells());
        adds.mark(lost.iter().copied(), Role::False);
        for &gone in &lost {
            if let Some(&cause) = truths.iter().find(|truth| truth.excludes(gone)) {
                adds.link(cause, gone, false);
            }
        }
        (adds, lost)
    }
}

fn any_digit(lost: &[Candidate]) -> String {
    list::or(lost.iter().map(|gone| gone.digit))
}

fn any_place(unit: Unit, lost: &[Candidate]) -> String {
    cells_within(unit, lost.iter().map(|gone| gone.cell).collect(), Of::Any)
}
