use itertools::Itertools;
use nonet_grid::{Candidate, CellSet, DigitSet, UnitSet};
use nonet_text::{list, t};

use super::names::{self, Names, Of};
use super::{Draft, Drawing, Role};
use crate::{Node, Scope, StrongLink, Technique};

/// A chain with more strong links than this is summed up, and left to its walk.
const TOLD_IN_FULL: usize = 2;

impl Draft<'_> {
    pub(super) fn chain(&mut self, links: &[StrongLink]) {
        let (Some(first), Some(last)) = (links.first(), links.last()) else { return };
        let (first, last) = (first.from, last.to);
        // To be told in full beside one drawing, each link's cells need a letter of their own.
        let mut lettered = Drawing::default();
        let is_told_in_full = links.len() <= TOLD_IN_FULL
            && links.iter().flat_map(groups).all(|cells| lettered.add_letter(cells));
        if is_told_in_full {
            self.drawing.lettered = lettered.lettered;
        } else {
            self.drawing.add_letter(first.cells);
            self.drawing.add_letter(last.cells);
        }
        self.follow_from_start(first, links);

        let names = self.names();
        let (is_first, is_last) = (self.is_there(&names, first), self.is_there(&names, last));
        if let (Technique::WWing, &[_, StrongLink { to, within: Scope::Unit(unit), .. }, _]) =
            (self.step.technique, links)
        {
            let ends = first.cells | last.cells;
            self.nudge(ends, |names| t!(w_wing_nudge, cells = names.cells(ends)));
            let cells = names.cells(ends);
            self.say(t!(w_wing, cells, unit, digit = to.digit, last_digit = last.digit));
        } else if is_told_in_full {
            self.sentences.extend(self.walk.iter().map(|part| part.text.clone()));
        } else {
            let (supposed, count) = (self.is_not_there(&names, first), 2 * links.len() - 1);
            self.say(t!(chain_summary, supposed, count, result = &is_last));
        }
        let reason = if !self.step.place.is_empty() {
            t!(chain_places, result = is_first)
        } else if first.digit == last.digit {
            let ends = Node { cells: first.cells | last.cells, ..last };
            let lettered =
                self.drawing.lettered.iter().filter(|cells| cells.intersects(ends.cells));
            match ends.cells.len() {
                2 if lettered.copied().collect::<CellSet>() == ends.cells => {
                    t!(chain_same_ends, digit = last.digit, place = names.one_of(ends.cells))
                }
                _ => t!(chain_grouped_ends, digit = last.digit, one = is_first, other = is_last),
            }
        } else {
            t!(chain_other_ends, one = is_first, other = is_last)
        };
        self.say(reason.clone());
        self.draw_walk();
        self.conclude(reason);
    }

    pub(super) fn closed_chain(&mut self, links: &[StrongLink]) {
        let (Some(first), Some(last)) = (links.first(), links.last()) else { return };
        let (first, last) = (first.from, last.to);
        self.drawing.add_letter(first.cells);
        self.follow_from_start(first, links);
        self.weak_link(last, first);
        self.draw_walk();
        let closing = self.last_in_walk();
        self.add_to_walk(t!(loop_closed), Drawing::default());

        let mut left = self.step.remove.clone();
        let mut settle = |draft: &mut Self, one: Node, other: Node| {
            let is_excluded = |gone: &mut Candidate| {
                one.candidates().chain(other.candidates()).all(|c| c.excludes(*gone))
            };
            let gone = left.extract_if(.., is_excluded).collect_vec();
            if gone.is_empty() {
                return;
            }
            let mut adds = Drawing { cells: one.cells | other.cells, ..Drawing::default() };
            adds.mark(gone.iter().copied(), Role::Remove);
            let names = Names::new(draft.naming, &[], &adds);
            let result = match one.digit == other.digit {
                true => draft.is_there(&names, Node { cells: adds.cells, ..one }),
                false => {
                    let digits = list::or([one.digit, other.digit]);
                    t!(is_one_of, place = names.cells(adds.cells), digits)
                }
            };
            let text = t!(loop_both_ways, result, candidates = names.removed(&gone));
            draft.add_to_walk_after(closing, text, adds);
        };
        for (link, next) in links.iter().circular_tuple_windows() {
            settle(self, link.to, next.from);
            let Scope::Set(cells) = link.within else { continue };
            for digit in
                self.position.digits_among(cells).without(link.from.digit).without(link.to.digit)
            {
                let kept = Node { cells: cells & self.position.places(digit), digit };
                settle(self, kept, kept);
            }
        }
        let supposed = self.is_not_there(&self.names(), first);
        self.say(t!(loop_summary, supposed, count = 2 * links.len()));
    }

    /// `cell A is a 5`; `there is a 5 in row 1, column 2 or 3`.
    pub(super) fn is_there(&self, names: &Names, node: Node) -> String {
        let (cells, cell_count) = names.node(node, self.position.places(node.digit), Of::Any);
        t!(is_there, cells, cell_count, digit = node.digit)
    }

    fn is_not_there(&self, names: &Names, node: Node) -> String {
        let (cells, cell_count) = names.node(node, self.position.places(node.digit), Of::All);
        t!(is_not_there, cells, cell_count, digit = node.digit)
    }

    /// Nudges towards the chain, supposes its first node false, and follows it.
    fn follow_from_start(&mut self, first: Node, links: &[StrongLink]) {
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
            self.nudge(units.cells(), |_| {
                t!(nudge_where_digit_goes, digit = first.digit, units = names::units(units))
            });
            self.drawing.area = units.cells();
        } else {
            self.nudge(first.cells, |names| {
                let (cells, cell_count) = (names.cells(first.cells), first.cells.len());
                t!(chain_nudge, cells, cell_count, digit = first.digit)
            });
            self.drawing.area = if links.len() <= 3 { sets | units.cells() } else { sets };
            if self.drawing.area.is_empty() {
                self.drawing.area = self.drawing.lettered.iter().copied().collect();
            }
        }
        let mut adds = Drawing::default();
        adds.mark_node(first, Role::False);
        let supposed = self.is_not_there(&self.names_in(&adds), first);
        self.add_to_walk(t!(chain_suppose, supposed), adds);
        self.follow(links);
    }

    pub(super) fn follow(&mut self, links: &[StrongLink]) {
        for (index, &link) in links.iter().enumerate() {
            if let Some(before) = index.checked_sub(1) {
                self.weak_link(links[before].to, link.from);
            }
            self.strong_link(link);
        }
    }

    fn strong_link(&mut self, link: StrongLink) {
        let StrongLink { from, to, within } = link;
        let mut adds = Drawing::of_area(match within {
            Scope::Unit(unit) => unit.cells(),
            Scope::Set(cells) => cells,
        });
        let rest: DigitSet = self.position.digits_among(link.cells()).without(from.digit);
        if let Scope::Set(cells) = within {
            adds.mark(self.position.candidates_among(cells, rest), Role::Key);
        }
        adds.mark_node(to, Role::True);
        adds.link(from, to, true);

        let (names, digit) = (self.names_in(&adds), to.digit);
        let text = match within {
            Scope::Unit(unit) => {
                t!(chain_strong_in_unit, unit, digit, place = names.within(unit, to.cells, Of::Any))
            }
            Scope::Set(cells) if cells.len() == 1 => t!(chain_strong_in_cell, digit),
            Scope::Set(cells) => {
                let (count, digits) = (cells.len(), list::and(rest));
                let result = self.is_there(&names, to);
                t!(chain_strong_in_set, count, cells = names.cells(cells), digits, result)
            }
        };
        self.add_to_walk(text, adds);
    }

    pub(super) fn weak_link(&mut self, from: Node, to: Node) {
        let mut adds = Drawing::default();
        adds.mark_node(to, Role::False);
        adds.link(from, to, false);
        let result = self.is_not_there(&self.names_in(&adds), to);
        let text = match (from.cells | to.cells).common_units().first() {
            _ if from.digit != to.digit => t!(chain_weak_in_cell, digit = to.digit),
            Some(unit) => {
                adds.reach = unit.cells();
                t!(chain_weak_in_unit, result, unit, digit = to.digit)
            }
            None => t!(chain_weak_anywhere, result, digit = to.digit),
        };
        self.add_to_walk(text, adds);
    }
}

/// The groups of cells that a link's sentence names.
fn groups(link: &StrongLink) -> Vec<CellSet> {
    match link.within {
        Scope::Unit(_) => vec![link.from.cells, link.to.cells],
        Scope::Set(cells) => vec![cells],
    }
}
