use nonet_grid::{Candidate, CellSet, Digit, DigitSet, UnitKind, UnitSet};
use nonet_text::t;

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
        if let Some(unit) = cover.single() {
            self.drawing.show_absence(self.position, digit, base.cells() - unit.cells());
        }

        let kind = |units| common_kind(units).map_or("mixed", UnitKind::name);
        let (count, base_kind, cover_kind) = (base.len(), kind(base), kind(cover));
        let (names, base, cover) = (self.names(), units(base), units(cover));
        self.say(match (count, fins.len()) {
            (1, _) => {
                let place = names.one_of(places);
                t!(locked_candidates, base, cover, digit, place, kind = cover_kind)
            }
            (_, 0) => t!(fish, base, cover, digit, count, base_kind, cover_kind),
            (_, fin_count) => {
                let fins = names.cells(fins);
                t!(fish_finned, base, cover, digit, count, base_kind, cover_kind, fins, fin_count)
            }
        });
    }
}
