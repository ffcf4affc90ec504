//! Patterns of cells with two candidates.

use itertools::Itertools;
use nonet_grid::Candidate;
use nonet_text::{list, t};

use super::names::next_group;
use super::{Draft, Role, Tint};
use crate::geometry::*;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn wing(&mut self, digit: G::Digit, pivot: G::Cell, pincers: [CandidateOf<G>; 2]) {
        self.nudge(G::Cells::of(pivot), |names| t!(wing_nudge, place = names.cell(pivot)));
        self.drawing.lettered = [pivot, pincers[0].cell, pincers[1].cell].map(G::Cells::of).into();
        self.drawing.area = self.drawing.lettered.iter().copied().collect();
        self.drawing.mark_pattern(self.position, self.drawing.area, self.position.digits());

        let (names, options) = (self.names(), self.position.candidates(pivot));
        self.say(t!(cell_is_one_of, place = names.cell(pivot), digits = list::or(options)));
        for pincer in pincers {
            self.drawing.link(
                self.position,
                Candidate { cell: pivot, digit: pincer.digit },
                pincer,
                false,
            );
            self.drawing.link(self.position, pincer, Candidate { cell: pincer.cell, digit }, true);
            let place = names.cell(pincer.cell);
            self.say(t!(wing_case, pivot_digit = pincer.digit, place, digit));
        }
        let mut ends: G::Cells = pincers.iter().map(|pincer| pincer.cell).collect();
        if options.contains(digit) {
            ends.insert(pivot);
            self.say(t!(wing_own_case, digit));
        }
        self.drawing.mark(across(ends, digit), Role::Extra);
        self.say(t!(chain_same_ends, digit, place = names.one_of(ends)));
        self.say(self.all_see(ends.len()));
    }

    pub(super) fn remote_pair(&mut self, digits: G::Digits, cells: &[G::Cell]) {
        let all: G::Cells = cells.iter().copied().collect();
        self.nudge(all, |_| t!(remote_pair_nudge, digits = list::or(digits)));
        (self.drawing.area, self.drawing.cells) = (all, all);
        for (index, &cell) in cells.iter().enumerate() {
            self.drawing.add_letter(G::Cells::of(cell));
            for (turn, digit) in digits.iter().enumerate() {
                let tint = Tint::ALL[(index + turn) % 2];
                self.drawing.mark([Candidate { cell, digit }], Role::Colour(tint));
            }
        }
        for ((&from, &to), digit) in
            cells.iter().tuple_windows().zip(Vec::from_iter(digits).into_iter().cycle())
        {
            self.drawing.link(
                self.position,
                Candidate { cell: from, digit },
                Candidate { cell: to, digit },
                false,
            );
        }

        let names = self.names();
        let in_order = match names.point() {
            true => names.cells(all),
            false => list::join(cells.iter().map(|&cell| names.cell(cell)), next_group, next_group),
        };
        let odd: G::Cells = cells.iter().copied().step_by(2).collect();
        let (odd, even) = (names.cells(odd), names.cells(all - odd));
        self.say(t!(remote_pair, digits = list::or(digits), cells = in_order, odd, even));
    }
}
