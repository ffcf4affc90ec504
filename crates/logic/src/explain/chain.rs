use nonet_text::{list, t};

use super::names::{Names, Of};
use super::{Draft, Drawing, Role};
use crate::geometry::*;
use crate::{Node, Scope, StrongLink, Technique};

/// A chain with more strong links than this is summed up, and left to its walk.
const TOLD_IN_FULL: usize = 2;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn chain(&mut self, links: &[StrongLink<G>]) {
        let links = &narrowed(links);
        let (Some(first), Some(last)) = (links.first(), links.last()) else { return };
        let (first, last) = (first.from, last.to);
        let is_all_lettered = self.letter_links(links);
        self.follow_from_start(first, links);

        let names = self.names();
        match (self.step.technique, &links[..]) {
            (Technique::WWing, &[_, StrongLink { from, to, within: Scope::Unit(unit) }, _]) => {
                let ends = first.cells | last.cells;
                self.nudge(ends, |names| t!(w_wing_nudge, cells = names.cells(ends)));
                let (cells, places) =
                    (names.cells(ends), names.within(unit, from.cells | to.cells, Of::Any));
                self.say(t!(
                    w_wing,
                    cells,
                    unit = self.names().unit(unit),
                    places,
                    digit = to.digit,
                    last_digit = last.digit
                ));
            }
            (
                _,
                &[
                    StrongLink { within: Scope::Set(one), to, .. },
                    StrongLink { within: Scope::Set(other), from, .. },
                ],
            ) if is_all_lettered && from.digit == to.digit => {
                self.say(t!(
                    chain_of_two_sets,
                    one = names.cells(one),
                    other = names.cells(other),
                    digit = to.digit
                ));
            }
            _ if is_all_lettered && links.len() <= TOLD_IN_FULL => {
                self.sentences.extend(self.walk.iter().map(|part| part.text.clone()));
            }
            _ => {
                let (supposed, result) =
                    (self.is_not_there(&names, first), self.is_there(&names, last));
                self.say(match names.point() {
                    true => list::sentences([t!(chain_by_arrows, supposed, result), t!(chain_key)]),
                    false => t!(chain_summary, supposed, result, count = 2 * links.len() - 1),
                });
            }
        }
        let reason = self.one_end_is_true(first, last);
        self.say(reason.clone());
        self.draw_walk();
        self.conclude(reason);
    }

    /// Letters the links' cells in order, as far as they do not overlap, and the two ends before any
    /// others. Returns whether all have a letter of their own.
    pub(super) fn letter_links(&mut self, links: &[StrongLink<G>]) -> bool {
        let all = Vec::from_iter(links.iter().flat_map(groups));
        let mut claimed = Drawing::<G>::blank();
        let by_priority = all.first().into_iter().chain(all.last()).chain(&all);
        let left_out = by_priority.filter(|&&cells| !claimed.add_letter(cells)).count();
        for &cells in all.iter().filter(|cells| claimed.lettered.contains(cells)) {
            self.drawing.add_letter(cells);
        }
        left_out == 0
    }

    /// What follows from one of a chain's ends being true.
    fn one_end_is_true(&self, first: Node<G>, last: Node<G>) -> String {
        let (names, digit, ends) = (self.names(), last.digit, first.cells | last.cells);
        let (one, other) = (self.is_there(&names, first), self.is_there(&names, last));
        if !self.step.place.is_empty() {
            return t!(chain_places, result = one);
        }
        if first.digit != digit {
            return t!(
                chain_other_ends,
                one,
                other,
                one_clash = self.clash(first),
                other_clash = self.clash(last)
            );
        }
        let lettered = self.drawing.lettered.iter().filter(|cells| cells.intersects(ends));
        list::sentences(if ends.len() == 2 && lettered.copied().collect::<G::Cells>() == ends {
            [t!(chain_same_ends, digit, place = names.one_of(ends)), self.all_see(2)]
        } else {
            let candidates = names.removed(&self.step.remove);
            [
                t!(chain_grouped_ends, one, other),
                t!(chain_grouped_ends_seen, digit, candidates, sight = self.sight()),
            ]
        })
    }

    /// `cell A is a 5`; `there is a 5 in row 1, column 2 or 3`.
    pub(super) fn is_there(&self, names: &Names<G>, node: Node<G>) -> String {
        let (cells, cell_count) = names.node(node, self.position.places(node.digit), Of::Any);
        t!(is_there, cells, cell_count, digit = node.digit)
    }

    pub(super) fn is_not_there(&self, names: &Names<G>, node: Node<G>) -> String {
        let (cells, cell_count) = names.node(node, self.position.places(node.digit), Of::All);
        t!(is_not_there, cells, cell_count, digit = node.digit)
    }

    /// Nudges towards the chain, supposes its first node false, and follows it.
    pub(super) fn follow_from_start(&mut self, first: Node<G>, links: &[StrongLink<G>]) {
        let (mut units, mut sets) = (G::Units::EMPTY, G::Cells::EMPTY);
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
            self.nudge(self.position.cells_in_all(units), |names| {
                t!(nudge_where_digit_goes, digit = first.digit, units = names.units(units))
            });
            self.drawing.area = self.position.cells_in_all(units);
        } else {
            self.nudge(first.cells, |names| {
                let (cells, cell_count) = (names.cells(first.cells), first.cells.len());
                t!(chain_nudge, cells, cell_count, digit = first.digit)
            });
            self.drawing.area =
                if links.len() <= 3 { sets | self.position.cells_in_all(units) } else { sets };
            if self.drawing.area.is_empty() {
                self.drawing.area = self.drawing.lettered.iter().copied().collect();
            }
        }
        let mut adds = Drawing::blank();
        adds.mark_node(first, Role::False);
        let supposed = self.is_not_there(&self.names_in(&adds), first);
        self.add_to_walk(t!(chain_suppose, supposed), adds);
        self.follow(links);
    }

    pub(super) fn follow(&mut self, links: &[StrongLink<G>]) {
        for (index, &link) in links.iter().enumerate() {
            if let Some(before) = index.checked_sub(1) {
                self.weak_link(links[before].to, link.from);
            }
            self.strong_link(link);
        }
    }

    fn strong_link(&mut self, link: StrongLink<G>) {
        let StrongLink { from, to, within } = link;
        let mut adds = Drawing::shading(match within {
            Scope::Unit(unit) => self.position.cells_in(unit),
            Scope::Set(cells) => cells,
        });
        let rest: G::Digits = self.position.digits_among(link.cells()).without(from.digit);
        if let Scope::Set(cells) = within {
            // Sets can overlap, and what is false must stay so.
            let earlier = self.walk_so_far().marks;
            let kept = self.position.candidates_among(cells, rest);
            adds.mark(
                kept.into_iter().filter(|&c| !earlier.contains(&(c, Role::False))),
                Role::Key,
            );
        }
        adds.mark_node(to, Role::True);
        adds.link(self.position, from, to, true);

        let (names, digit) = (self.names_in(&adds), to.digit);
        let text = match within {
            Scope::Unit(unit) => {
                t!(
                    chain_strong_in_unit,
                    unit = self.names().unit(unit),
                    digit,
                    place = names.within(unit, to.cells, Of::Any)
                )
            }
            Scope::Set(cells) if cells.len() == 1 => t!(chain_strong_in_cell, digit),
            Scope::Set(cells) => {
                let (count, digits) = (cells.len(), list::and(rest));
                let (result, unit) = (
                    self.is_there(&names, to),
                    self.position.common_units(cells).iter().take(1).collect(),
                );
                t!(
                    chain_strong_in_set,
                    count,
                    units = names.units(unit),
                    cells = names.cells(cells),
                    digits,
                    result
                )
            }
        };
        self.add_to_walk(text, adds);
    }

    pub(super) fn weak_link(&mut self, from: Node<G>, to: Node<G>) {
        let mut adds = Drawing::blank();
        adds.mark_node(to, Role::False);
        adds.link(self.position, from, to, false);
        let result = self.is_not_there(&self.names_in(&adds), to);
        let text = match self.position.common_units(from.cells | to.cells).first() {
            _ if from.digit != to.digit => t!(chain_weak_in_cell, digit = to.digit),
            Some(unit) => {
                adds.reach = self.position.cells_in(unit);
                t!(chain_weak_in_unit, result, unit = self.names().unit(unit), digit = to.digit)
            }
            None => t!(chain_weak_anywhere, result, digit = to.digit),
        };
        self.add_to_walk(text, adds);
    }
}

/// A true end loses the cells in which its digit is already supposed absent.
fn narrowed<G: Geometry>(links: &[StrongLink<G>]) -> Vec<StrongLink<G>> {
    let narrow = |(index, &link): (usize, &StrongLink<G>)| {
        let absent = links[..=index].iter().filter(|earlier| earlier.from.digit == link.to.digit);
        let left = link.to.cells - absent.map(|earlier| earlier.from.cells).collect::<G::Cells>();
        let cells = if left.is_empty() { link.to.cells } else { left };
        StrongLink { to: Node { cells, ..link.to }, ..link }
    };
    links.iter().enumerate().map(narrow).collect()
}

/// The groups of cells that a link's sentence names.
fn groups<G: Geometry>(link: &StrongLink<G>) -> Vec<G::Cells> {
    match link.within {
        Scope::Unit(_) => vec![link.from.cells, link.to.cells],
        Scope::Set(cells) => vec![cells],
    }
}
