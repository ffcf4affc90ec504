use itertools::Itertools;
use nonet_text::{Describe, list, t};

use super::names::Of;
use super::{Dash, Draft, Drawing, Role, Tint};
use crate::geometry::*;
use crate::{Branch, Constraint, Scope, StrongLink};

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn forcing(&mut self, stem: Constraint<G>, branches: &[Branch<G>]) {
        let starts = branches.iter().map(|branch| branch.start).collect_vec();
        self.drawing.area = stem.cells(self.position);
        starts.iter().for_each(|&start| self.drawing.mark_node(start.into(), Role::Key));
        let ends = branches.iter().map(|branch| match branch.chain.last() {
            Some(&StrongLink { within: Scope::Set(cells), .. }) => cells,
            _ => branch.end().cells,
        });
        for cells in starts.iter().map(|start| G::Cells::of(start.cell)).chain(ends) {
            self.drawing.add_letter(cells);
        }

        let names = self.names();
        let cases = match stem {
            Constraint::Cell(cell) => {
                self.nudge(stem.cells(self.position), |names| {
                    t!(forcing_cell_nudge, place = names.cell(cell))
                });
                let digits = list::or(starts.iter().map(|start| start.digit));
                t!(cell_is_one_of, place = names.cell(cell), digits)
            }
            Constraint::Unit(unit, digit) => {
                self.nudge(stem.cells(self.position), |names| {
                    t!(forcing_unit_nudge, unit = names.unit(unit), digit)
                });
                let place = names.within(unit, self.drawing.cells, Of::Any);
                t!(forcing_unit_cases, unit = self.names().unit(unit), digit, place)
            }
        };
        self.add_to_walk(list::sentences([&cases, &t!(forcing_follow)]), self.drawing.clone());
        self.say(cases);
        for (index, branch) in branches.iter().enumerate() {
            self.walk_branch(index, branch);
            self.sum_up_branch(index, stem, branch);
        }
        self.conclude(t!(forcing_end));
    }

    fn walk_branch(&mut self, index: usize, branch: &Branch<G>) {
        let (start, first_part) = (branch.start, self.walk.len());
        let place = self.names().cell(start.cell);
        self.add_to_walk_after(
            Some(0),
            t!(forcing_case, number = index + 1, place, digit = start.digit),
            Drawing::marking(start, Role::True),
        );
        if let Some(link) = branch.chain.first() {
            self.weak_link(start.into(), link.from);
            self.follow(&branch.chain);
        }
        let mut adds = Drawing::blank();
        for &gone in &self.step.remove {
            adds.mark([gone], Role::Remove);
            adds.link(self.position, branch.end(), gone, false);
        }
        let candidates = self.names().removed(&self.step.remove);
        self.add_to_walk(t!(forcing_case_end, candidates), adds);
        self.style_walk_from(first_part, style(index));
        self.draw_walk();
    }

    fn sum_up_branch(&mut self, index: usize, stem: Constraint<G>, branch: &Branch<G>) {
        let names = self.names();
        let case = match stem {
            Constraint::Cell(_) => t!(forcing_if_digit, digit = branch.start.digit),
            Constraint::Unit(unit, _) => {
                t!(
                    forcing_if_place,
                    place = names.within(unit, G::Cells::of(branch.start.cell), Of::Any)
                )
            }
        };
        let clash = self.clash(branch.end());
        if branch.chain.is_empty() {
            return self.say(t!(forcing_at_once, case, clash));
        }
        let result = self.is_there(&names, branch.end());
        self.say(match style(index) {
            (tint, dash) if names.point() => {
                t!(
                    forcing_by_arrows,
                    case,
                    result,
                    clash,
                    dash = dash.name(),
                    colour = tint.describe()
                )
            }
            _ => t!(forcing_by_chain, case, result, clash),
        });
    }
}

/// No two of a stem's nine branches have both the same colour and the same dashes.
fn style(branch: usize) -> (Tint, Dash) {
    (Tint::ALL[branch % 4], Dash::ALL[(branch + branch / 4) % 4])
}
