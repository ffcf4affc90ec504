//! A chain whose end leads back to its start, so that every weak link in it is strong too.

use itertools::Itertools;
use nonet_text::{list, t};

use super::names::{Names, Of};
use super::{Draft, Drawing, Role};
use crate::geometry::*;
use crate::{Node, Scope, StrongLink};

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn closed_chain(&mut self, links: &[StrongLink<G>]) {
        let (Some(first), Some(last)) = (links.first(), links.last()) else { return };
        let (first, last) = (first.from, last.to);
        self.letter_links(links);
        self.follow_from_start(first, links);
        self.weak_link(last, first);
        self.draw_walk();
        let (names, closing) = (self.names(), self.last_in_walk());
        self.add_to_walk(
            t!(loop_closed, supposed = self.is_there(&names, first)),
            Drawing::blank(),
        );

        let (mut left, mut results) = (self.step.remove.clone(), Vec::new());
        for (one, other) in self.settled_pairs(links) {
            let is_excluded = |gone: &mut CandidateOf<G>| {
                one.candidates().chain(other.candidates()).all(|c| self.position.excludes(c, *gone))
            };
            let gone = left.extract_if(.., is_excluded).collect_vec();
            if gone.is_empty() {
                continue;
            }
            let mut adds = Drawing { cells: one.cells | other.cells, ..Drawing::blank() };
            adds.mark(gone.iter().copied(), Role::Remove);
            let own_names = self.names_in(&adds);
            let result = self.either(&own_names, one, other);
            let text = t!(loop_both_ways, result, candidates = own_names.removed(&gone));
            self.add_to_walk_after(closing, text, adds);
            results.push(self.either(&names, one, other));
        }
        let supposed = self.is_not_there(&names, first);
        self.say(match names.point() {
            true => t!(loop_by_arrows, supposed),
            false => t!(loop_summary, supposed, count = 2 * links.len()),
        });
        let and = |groups, last| t!(groups_many_and, groups, last);
        self.say(t!(loop_results, results = list::join(results, super::names::next_group, and)));
    }

    /// The pairs of nodes of which one is true, whichever way the loop runs. A digit that a set
    /// keeps either way is paired with itself.
    fn settled_pairs(&self, links: &[StrongLink<G>]) -> Vec<(Node<G>, Node<G>)> {
        let mut pairs = Vec::new();
        for (link, next) in links.iter().circular_tuple_windows() {
            pairs.push((link.to, next.from));
            let Scope::Set(cells) = link.within else { continue };
            let digits =
                self.position.digits_among(cells).without(link.from.digit).without(link.to.digit);
            let kept = digits
                .iter()
                .map(|digit| Node { cells: cells & self.position.places(digit), digit });
            pairs.extend(kept.map(|node| (node, node)));
        }
        pairs
    }

    /// `column 4 has its 8 in cell A or B`; `cell C is 3 or 5`.
    fn either(&self, names: &Names<G>, one: Node<G>, other: Node<G>) -> String {
        let (cells, digit) = (one.cells | other.cells, one.digit);
        match self.position.common_units(cells).first() {
            _ if digit != other.digit => {
                t!(
                    is_one_of,
                    place = names.cells(cells),
                    digits = list::or([digit, other.digit].into_iter().sorted())
                )
            }
            Some(unit) => {
                t!(
                    loop_has_digit,
                    unit = self.names().unit(unit),
                    digit,
                    place = names.within(unit, cells, Of::Any)
                )
            }
            None => self.is_there(names, Node { cells, digit }),
        }
    }
}
