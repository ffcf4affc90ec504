use nonet_grid::{Candidate, CellSet, Digit, DigitSet, Unit, UnitKind, UnitSet};
use nonet_text::{Describe, t};

use super::names::{common_kind, units};
use super::{Draft, Role};

impl Draft<'_> {
    pub(super) fn fish(&mut self, digit: Digit, base: UnitSet, cover: UnitSet, fins: CellSet) {
        self.nudge(base.cells(), |_| t!(nudge_where_digit_goes, digit, units = units(base)));
        self.drawing.area = base.cells();
        self.drawing.reach = cover.cells() - base.cells();
        let places = self.position.places(digit) & base.cells();
        self.drawing.mark_pattern(self.position, places, DigitSet::of(digit));
        self.drawing.mark(Candidate::across(fins, digit), Role::Extra);
        if !fins.is_empty() {
            self.drawing.add_letter(fins);
        }
        if let Some((base, cover)) = base.single().zip(cover.single()) {
            return self.locked_candidates(digit, base, cover);
        }

        let kind = |units| common_kind(units).map_or("mixed", UnitKind::name);
        let (count, base_kind, cover_kind) = (base.len(), kind(base), kind(cover));
        let overlaps = base.cells().len() < 9 * count;
        let (names, base, cover) = (self.names(), units(base), units(cover));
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

    fn locked_candidates(&mut self, digit: Digit, base: Unit, cover: Unit) {
        self.drawing.show_absence(self.position, digit, base.cells() - cover.cells());
        let (names, kind) = (self.names(), cover.kind().name());
        let place = names.one_of(self.position.places_in(base, digit));
        let (base, cover) = (base.describe(), cover.describe());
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
