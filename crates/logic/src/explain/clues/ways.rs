//! Steps that go through each way to fill a clue.

use itertools::Itertools;
use nonet_text::{list, t};

use super::in_words;
use crate::check::clues::{Filling, Supposed};
use crate::explain::{Draft, Role};
use crate::geometry::*;
use crate::{Cases, Constraint, Neighbour, Part};

/// More ways than this are counted, and not listed.
const MOST_LISTED: usize = 6;

/// A digit for each empty cell, in reading order.
type Way<G> = Vec<CandidateOf<G>>;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn ways(&mut self, filling: &Filling<G>, cases: &Cases<G>) {
        let (position, neighbours) = (self.position, &cases.neighbours);
        let mut open = cases.part.cells & position.empty_cells();
        if let Some(partner) = &cases.partner {
            let own = partner.cells & position.empty_cells();
            open |= own;
            self.drawing.mark(position.candidates_among(own, position.digits()), Role::Key);
            let name = self.draw_part(partner);
            self.say(t!(ways_partner, name));
        }
        let mut ways: Vec<Way<G>> = Vec::new();
        filling.can_fill(&mut Supposed::new(position), &mut |supposed| {
            ways.push(supposed.chosen.iter().copied().sorted().collect());
            false
        });
        ways.sort();
        let (count, amount) = (ways.len(), in_words(ways.len()));
        self.say(match count <= MOST_LISTED {
            true => t!(ways_listed, count, amount, ways = listed::<G>(&ways)),
            false => t!(ways_counted, amount),
        });

        let can_meet = |way: &Way<G>, neighbour| {
            let mut supposed = Supposed::new(position);
            way.iter().for_each(|&digit| supposed.push(digit));
            supposed.can_meet(neighbour)
        };
        let remove = &self.step.remove;
        let settles = |way: &Way<G>| {
            remove.iter().all(|&gone| way.iter().any(|&own| position.excludes(own, gone)))
        };
        let is_joint =
            ways.iter().any(|way| !settles(way) && neighbours.iter().all(|n| can_meet(way, n)));
        for neighbour in neighbours {
            let outcome = self.draw_neighbour(neighbour, is_joint);
            let broken = ways.extract_if(.., |way| !can_meet(way, neighbour)).collect_vec();
            match broken.len() {
                _ if is_joint => self.say(t!(ways_together, other = outcome)),
                0 => {}
                count @ ..=MOST_LISTED => {
                    self.say(t!(ways_broken_listed, count, ways = listed::<G>(&broken), outcome))
                }
                count => self.say(t!(ways_broken_counted, amount = in_words(count), outcome)),
            }
        }

        let (own, others): (Vec<_>, Vec<_>) =
            remove.iter().partition(|gone| open.contains(gone.cell));
        let which = if neighbours.is_empty() { "all" } else { "rest" };
        if is_joint {
            return self.say(t!(ways_joint_result, candidates = self.again(remove)));
        }
        if !own.is_empty() {
            self.say(t!(ways_never_use, which, candidates = self.again(&own)));
        }
        if !others.is_empty() {
            let digits: G::Digits = others.iter().map(|gone| gone.digit).collect();
            self.drawing.mark(position.candidates_among(open, digits), Role::Extra);
            self.say(t!(ways_always_see, which, candidates = self.again(&others)));
        }
    }

    /// Returns what it asks for if `is_joint`, and otherwise what a way that breaks it leaves.
    fn draw_neighbour(&mut self, neighbour: &Neighbour<G>, is_joint: bool) -> String {
        let role = if is_joint { "need" } else { "lack" };
        match neighbour {
            Neighbour::Constraint(constraint) => {
                self.drawing.reach |= constraint.cells(self.position);
                self.drawing.mark(self.position.options(*constraint), Role::Extra);
                match *constraint {
                    Constraint::Cell(cell) => t!(neighbour_cell, role, place = self.letter(cell)),
                    Constraint::Unit(unit, digit) => {
                        t!(neighbour_unit, role, unit = self.names().unit(unit), digit)
                    }
                }
            }
            Neighbour::Part(part) => t!(neighbour_part, role, name = self.draw_part(part)),
        }
    }

    /// Returns its name.
    fn draw_part(&mut self, part: &Part<G>) -> String {
        self.drawing.reach |= part.cells;
        if !self.drawing.cells.intersects(part.cells) {
            self.drawing.add_letter(part.cells);
        }
        self.names().part_with_rule(part)
    }
}

/// `1-5-7 and 2-4-7`.
fn listed<G: Geometry>(ways: &[Way<G>]) -> String {
    list::and(ways.iter().map(|way| way.iter().map(|own| own.digit).join("-")))
}
