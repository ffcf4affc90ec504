//! Patterns of cells with two candidates.

use itertools::Itertools;
use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use nonet_text::{Describe, list, t};

use super::names::next_group;
use super::{Draft, Role, Tint};

impl Draft<'_> {
    pub(super) fn wing(&mut self, digit: Digit, pivot: Cell, pincers: [Candidate; 2]) {
        self.nudge = t!(wing_nudge, cell = pivot);
        self.drawing.area =
            pincers.iter().map(|pincer| pincer.cell).collect::<CellSet>().with(pivot);
        self.drawing.mark_pattern(self.position, self.drawing.area, DigitSet::ALL);

        let options = self.position.candidates(pivot);
        self.say(t!(cell_is_one_of, cell = pivot, digits = list::or(options)));
        for pincer in pincers {
            self.drawing.link(Candidate::new(pivot, pincer.digit), pincer, false);
            self.drawing.link(pincer, Candidate::new(pincer.cell, digit), true);
            self.say(t!(wing_case, pivot_digit = pincer.digit, cell = pincer.cell, digit));
        }
        self.say(if options.contains(digit) {
            t!(wing_sees_three, digit)
        } else {
            t!(wing_sees_two, digit)
        });
        self.say_removals();
    }

    pub(super) fn remote_pair(&mut self, digits: DigitSet, cells: &[Cell]) {
        self.nudge = t!(remote_pair_nudge, digits = list::or(digits));
        self.drawing.area = cells.iter().copied().collect();
        self.drawing.cells = self.drawing.area;
        for (index, &cell) in cells.iter().enumerate() {
            for (turn, digit) in digits.iter().enumerate() {
                self.drawing.mark(
                    [Candidate::new(cell, digit)],
                    Role::Colour(Tint::ALL[(index + turn) % 2]),
                );
            }
        }
        for ((&from, &to), digit) in
            cells.iter().tuple_windows().zip(Vec::from_iter(digits).into_iter().cycle())
        {
            self.drawing.link(Candidate::new(from, digit), Candidate::new(to, digit), false);
        }
        let cells = list::join(cells.iter().map(Describe::describe), next_group, next_group);
        self.say(t!(remote_pair, digits = list::or(digits), cells));
        self.say_removals();
    }
}
