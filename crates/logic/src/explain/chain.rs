use itertools::Itertools;
use nonet_grid::{Candidate, CellSet, DigitSet, UnitSet};
use nonet_text::{list, t};

use super::names::{self, Of, cells_within, one_of};
use super::{Draft, Drawing, Role, ruling_out};
use crate::{Branch, Constraint, Node, Scope, StrongLink, Technique};

/// A chain with more strong links than this is summed up, and left to its walk.
const TOLD_IN_FULL: usize = 2;

/// [`t!`] for a message about a node, or about a node and a last one.
macro_rules! about {
    ([$node:expr], $id:ident $($arguments:tt)*) => {{
        let Node { cells, digit } = $node;
        t!($id, cells = one_of(cells), cell_count = cells.len(), digit = digit $($arguments)*)
    }};
    ([$node:expr, $last:expr], $id:ident $($arguments:tt)*) => {{
        let Node { cells, digit } = $last;
        about!([$node], $id, last_cells = one_of(cells), last_count = cells.len(), last_digit = digit $($arguments)*)
    }};
}

impl Draft<'_> {
    pub(super) fn chain(&mut self, links: &[StrongLink]) {
        let Some((first, last)) = self.follow_from_start(links) else { return };
        let conclusion = match first.cells.single().filter(|_| !self.step.place.is_empty()) {
            Some(_) => about!([first], chain_end_places),
            None => ruling_out(&self.step.remove, |candidates| {
                about!([first, last], chain_end_removes, candidates)
            }),
        };
        if let (Technique::WWing, &[_, StrongLink { to, within: Scope::Unit(unit), .. }, _]) =
            (self.step.technique, links)
        {
            let cells = names::cells(first.cells | last.cells);
            self.nudge = t!(w_wing_nudge, cells = &cells);
            self.area = Some(first.cells | last.cells);
            self.say(t!(w_wing, cells, unit, digit = to.digit, other_digit = first.digit));
        } else if links.len() <= TOLD_IN_FULL {
            self.sentences.extend(self.walk.iter().map(|part| part.text.clone()));
        } else {
            self.say(about!([first, last], chain_summary, count = 2 * links.len() - 1));
        }
        if !self.step.place.is_empty() {
            self.say(about!([first], chain_places));
        } else if first.digit == last.digit {
            self.say(match self.step.technique {
                Technique::WWing => t!(w_wing_ends, digit = last.digit),
                _ => t!(chain_same_ends, digit = last.digit),
            });
            self.say_removals();
        } else {
            self.say(ruling_out(&self.step.remove, |candidates| t!(chain_other_ends, candidates)));
        }
        self.draw_walk();
        self.conclude(conclusion);
    }

    pub(super) fn closed_chain(&mut self, links: &[StrongLink]) {
        let Some((first, last)) = self.follow_from_start(links) else { return };
        self.weak_link(last, first);
        self.draw_walk();
        let closing = self.last_in_walk();
        self.add_to_walk(t!(loop_closed), Drawing::default());

        let mut left = self.step.remove.clone();
        let mut settle = |draft: &mut Self, nodes: &[Node], sentence: &dyn Fn(String) -> String| {
            let is_excluded = |gone: &mut Candidate| {
                nodes.iter().flat_map(|node| node.candidates()).all(|c| c.excludes(*gone))
            };
            let gone = left.extract_if(.., is_excluded).collect_vec();
            if !gone.is_empty() {
                let mut adds = Drawing {
                    cells: nodes.iter().map(|node| node.cells).collect(),
                    ..Drawing::default()
                };
                adds.mark(gone.iter().copied(), Role::Remove);
                draft.add_to_walk_after(closing, ruling_out(&gone, sentence), adds);
            }
        };
        for (link, next) in links.iter().circular_tuple_windows() {
            let (one, other) = (link.to, next.from);
            settle(self, &[one, other], &|candidates| {
                about!([one, other], loop_either_end, candidates)
            });
            let Scope::Set(cells) = link.within else { continue };
            for digit in
                self.position.digits_among(cells).without(link.from.digit).without(link.to.digit)
            {
                let kept = Node { cells: cells & self.position.places(digit), digit };
                settle(self, &[kept], &|candidates| about!([kept], loop_both_ways, candidates));
            }
        }
        self.say(about!([first], loop_summary, count = 2 * links.len()));
        self.say_removals();
    }

    pub(super) fn forcing(&mut self, stem: Constraint, branches: &[Branch]) {
        let starts = branches.iter().map(|branch| branch.start).collect_vec();
        let cases = match stem {
            Constraint::Cell(cell) => {
                self.nudge = t!(forcing_cell_nudge, cell);
                t!(cell_is_one_of, cell, digits = list::or(starts.iter().map(|start| start.digit)))
            }
            Constraint::Unit(unit, digit) => {
                self.nudge = t!(forcing_unit_nudge, unit, digit);
                let places = starts.iter().map(|start| start.cell).collect();
                t!(forcing_unit_cases, unit, digit, place = cells_within(unit, places, Of::Any))
            }
        };
        let mut opening = Drawing::of_area(stem.cells());
        starts.iter().for_each(|&start| opening.mark_node(start.into(), Role::Key));
        self.drawing = opening.clone();
        self.add_to_walk(list::sentences([&cases, &t!(forcing_follow)]), opening);
        self.say(cases);

        let candidates = names::candidates(&self.step.remove);
        for (number, branch) in (1..).zip(branches) {
            let Branch { start, ref chain } = *branch;
            self.add_to_walk_after(
                Some(0),
                t!(forcing_case, number, cell = start.cell, digit = start.digit),
                Drawing::of_candidate(start, Role::True),
            );
            if let Some(link) = chain.first() {
                self.weak_link(start.into(), link.from);
                self.follow(chain);
            }
            let place = |unit| cells_within(unit, CellSet::of(start.cell), Of::Any);
            self.say(match (stem, chain.is_empty()) {
                (Constraint::Cell(_), true) => t!(forcing_digit_is_enough, digit = start.digit),
                (Constraint::Cell(_), false) => {
                    about!([branch.end()], forcing_if_digit, case_digit = start.digit)
                }
                (Constraint::Unit(unit, _), true) => {
                    t!(forcing_place_is_enough, place = place(unit))
                }
                (Constraint::Unit(unit, _), false) => {
                    about!([branch.end()], forcing_if_place, place = place(unit))
                }
            });
            let mut adds = Drawing::default();
            for &gone in &self.step.remove {
                adds.mark_node(gone.into(), Role::False);
                adds.link(branch.end(), gone, false);
            }
            self.add_to_walk(t!(forcing_case_end, candidates = &candidates), adds);
            self.draw_walk();
        }
        self.say(ruling_out(&self.step.remove, |candidates| t!(forcing_summary, candidates)));
        self.conclude(ruling_out(&self.step.remove, |candidates| t!(forcing_end, candidates)));
    }

    /// Nudges towards the chain, supposes its start false, and follows it. Returns its ends.
    fn follow_from_start(&mut self, links: &[StrongLink]) -> Option<(Node, Node)> {
        let (first, last) = (links.first()?.from, links.last()?.to);
        let (mut units, mut sets) = (UnitSet::EMPTY, CellSet::EMPTY);
        for link in links {
            self.drawing.cells |= link.cells();
            match link.within {
                Scope::Unit(unit) => units.insert(unit),
                Scope::Set(cells) => sets |= cells,
            }
        }
        let is_plain_to_see = sets.is_empty()
            && links.iter().all(|link| link.to.digit == first.digit)
            && links.len() <= 3;
        if is_plain_to_see {
            self.nudge =
                t!(nudge_where_digit_goes, digit = first.digit, units = names::units(units));
            self.drawing.area = units.cells();
        } else {
            self.nudge = about!([first], chain_nudge);
            self.area = Some(first.cells);
            self.drawing.area = if links.len() <= 3 { sets | units.cells() } else { sets };
            if self.drawing.area.is_empty() {
                self.drawing.area = first.cells | last.cells;
            }
        }
        let mut adds = Drawing::default();
        adds.mark_node(first, Role::False);
        self.add_to_walk(about!([first], chain_suppose), adds);
        self.follow(links);
        Some((first, last))
    }

    fn follow(&mut self, links: &[StrongLink]) {
        for (index, &link) in links.iter().enumerate() {
            if let Some(before) = index.checked_sub(1) {
                self.weak_link(links[before].to, link.from);
            }
            self.strong_link(link);
        }
    }

    fn strong_link(&mut self, StrongLink { from, to, within }: StrongLink) {
        let mut adds = Drawing::default();
        let digit = to.digit;
        let text = match within {
            Scope::Unit(unit) => {
                adds.area = unit.cells();
                t!(chain_strong_in_unit, unit, digit, place = cells_within(unit, to.cells, Of::Any))
            }
            Scope::Set(cells) if cells.len() == 1 => {
                adds.area = cells;
                t!(chain_strong_in_cell, cells = names::cells(cells), digit)
            }
            Scope::Set(cells) => {
                let rest: DigitSet = self.position.digits_among(cells).without(from.digit);
                adds.area = cells;
                adds.mark_pattern(self.position, cells, rest.without(to.digit));
                let (count, cells, digits) = (cells.len(), names::cells(cells), list::and(rest));
                t!(chain_strong_in_set, count, cells, digits, digit, place = one_of(to.cells))
            }
        };
        adds.mark_node(to, Role::True);
        adds.link(from, to, true);
        self.add_to_walk(text, adds);
    }

    fn weak_link(&mut self, from: Node, to: Node) {
        let mut adds = Drawing::default();
        let shared = (from.cells | to.cells).common_units().first();
        let text = match shared {
            _ if from.digit != to.digit => t!(chain_weak_in_cell, digit = to.digit),
            Some(unit) => {
                adds.reach = unit.cells();
                let (cells, cell_count) = (names::cells(to.cells), to.cells.len());
                t!(
                    chain_weak_in_unit,
                    cells,
                    cell_count,
                    digit = to.digit,
                    kind = unit.kind().name()
                )
            }
            None => about!([to], chain_weak_anywhere),
        };
        adds.mark_node(to, Role::False);
        adds.link(from, to, false);
        self.add_to_walk(text, adds);
    }
}
