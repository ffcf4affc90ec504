use nonet_text::t;

use super::names::Of;
use super::{Draft, Role};
use crate::geometry::*;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn fish(
        &mut self,
        digit: G::Digit,
        base: G::Units,
        cover: G::Units,
        fins: G::Cells,
    ) {
        self.nudge(self.position.cells_in_all(base), |names| {
            t!(nudge_where_digit_goes, digit, units = names.units(base))
        });
        self.drawing.area = self.position.cells_in_all(base);
        self.drawing.reach = self.position.cells_in_all(cover) - self.position.cells_in_all(base);
        let places = self.position.places(digit) & self.position.cells_in_all(base);
        self.drawing.mark_pattern(self.position, places, G::Digits::of(digit));
        self.drawing.mark(across(fins, digit), Role::Extra);
        if !fins.is_empty() {
            self.drawing.add_letter(fins);
        }
        if let Some((base, cover)) = base.single().zip(cover.single()) {
            return self.locked_candidates(digit, base, cover);
        }

        let (names, count) = (self.names(), base.len());
        let (base_kind, cover_kind) = (names.common_kind(base), names.common_kind(cover));
        let overlaps = self.position.cells_in_all(base).len() < self.position.side() * count;
        let (base, cover) = (names.units(base), names.units(cover));
        self.say(match fins.len() {
            0 => t!(fish, base, cover = &cover, digit),
            count => {
                t!(fish_with_fins, base, cover = &cover, digit, count, fins = names.cells(fins))
            }
        });
        if overlaps {
            self.say(t!(fish_apart, digit));
        }
        let candidates = names.removed(&self.step.remove);
        self.say(match fins.len() {
            0 => t!(fish_supplies, digit, count, cover_kind),
            fin_count => t!(fish_fin_cases, cover, digit, count, base_kind, fin_count, candidates),
        });
    }

    pub(super) fn crossover(&mut self, unit: G::Unit, digit: G::Digit) {
        let (cells, places) = (self.position.cells_in(unit), self.position.places_in(unit, digit));
        self.nudge(cells, |names| t!(nudge_where_digit_goes, digit, units = names.unit(unit)));
        self.drawing.area = cells;
        self.drawing.mark_pattern(self.position, places, G::Digits::of(digit));
        let names = self.names();
        self.say(t!(
            crossover,
            unit = names.unit(unit),
            digit,
            place = names.within(unit, places, Of::Any)
        ));
        self.say(self.all_see(places.len()));
    }

    fn locked_candidates(&mut self, digit: G::Digit, base: G::Unit, cover: G::Unit) {
        self.drawing.show_absence(
            self.position,
            digit,
            self.position.cells_in(base) - self.position.cells_in(cover),
        );
        let (names, kind) = (self.names(), self.names().kind(cover));
        let place = names.within(base, self.position.places_in(base, digit), Of::Any);
        let (base, cover) = (names.unit(base), names.unit(cover));
        self.say(t!(locked_candidates, base = &base, cover, digit, place, kind));
        // These only say what the drawing's other marks are.
        let (crossed, ringed) = (self.ruled_out_earlier().count(), self.drawing.witnesses.len());
        if names.point() && crossed > 0 {
            self.say(t!(locked_earlier, base, digit, count = crossed));
        } else if names.point() && ringed > 0 {
            self.say(t!(
                locked_blocked,
                base,
                blockers = t!(a_ringed_digit, digit, count = ringed)
            ));
        }
    }
}
