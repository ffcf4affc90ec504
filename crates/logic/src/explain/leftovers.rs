//! The law of leftovers, and Windoku's hidden windows.

use nonet_grid::UnitKind;
use nonet_text::t;

use super::{Draft, Role};
use crate::geometry::*;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn leftovers(&mut self, base: G::Units, cover: G::Units) {
        let (position, step) = (self.position, self.step);
        let Some(&effect) = step.place.first().or(step.remove.first()) else { return };
        let surplus = |own: G::Units, other: G::Units| {
            let count = |cell, units: G::Units| (position.units_at(cell) & units).len();
            position.cells().filter(|cell| count(cell, own) > count(cell, other))
        };
        let sides = [surplus(base, cover), surplus(cover, base)];
        let lines = base - position.units_of(UnitKind::Box);
        let is_window = sides[1].is_empty();
        let kind = if is_window { "window" } else { "region" };
        self.nudge(position.cells_in_all(lines), |names| {
            t!(leftovers_nudge, units = names.units(lines), kind)
        });

        let (digit, holders) = (effect.digit, position.holders(effect.digit));
        self.drawing.witnesses = holders & (sides[0] | sides[1]);
        self.drawing.mark(across(position.places(digit) & (sides[0] | sides[1]), digit), Role::Key);
        if is_window {
            self.drawing.area = sides[0];
            let (cells, count) = (self.names().cells(sides[0]), base.len());
            self.say(match count {
                3 => t!(hidden_window, units = self.names().units(base), cells),
                _ => t!(last_hidden_window, cells),
            });
        } else {
            self.drawing.area = position.cells_in_all(base);
            self.drawing.reach = sides[1];
            self.drawing.lettered = sides.into();
            let (names, count) = (self.names(), base.len());
            let (units, amount) = (names.units(base), t!(count_in_words, count));
            self.say(t!(leftovers_overlap, units, count, amount));
            self.say(t!(
                leftovers_same,
                one = names.cells(sides[0]),
                other = names.cells(sides[1]),
                count = sides[0].len()
            ));
        }

        // The side that needs the digit, or else the one that has had enough of it.
        let have = sides.map(|cells| (holders & cells).len());
        let wanted = [have[1] + usize::from(is_window), have[0]];
        let lacking = (0..2).find(|&side| have[side] < wanted[side]).filter(|&side| {
            let places = position.places(digit) & sides[side];
            step.remove.iter().all(|gone| places.is_subset(position.peers(gone.cell)))
        });
        let own = lacking.unwrap_or(usize::from(sides[1].contains(effect.cell)));
        let places = position.places(digit) & sides[own];
        if lacking.is_some() {
            self.drawing.cells = places;
        }
        let names = self.names();
        let [own_name, other] = [own, 1 - own].map(|side| names.cells(sides[side]));
        let (wanted, candidates) = (t!(a_digit, digit), names.removed(&step.remove));
        self.say(match (is_window, lacking.is_some()) {
            (true, false) => t!(window_has, digit),
            (true, true) => t!(window_needs, digit, place = names.one_of(places)),
            (false, false) => t!(leftovers_none, other, wanted, digit, count = have[1 - own]),
            (false, true) => t!(
                leftovers_needs,
                other,
                own = own_name,
                digit,
                wanted,
                count = have[own],
                place = names.one_of(places)
            ),
        });
        if lacking.is_some() && step.place.is_empty() {
            self.say(t!(step_all_see, count = places.len(), sight = "any", candidates));
        }
    }
}
