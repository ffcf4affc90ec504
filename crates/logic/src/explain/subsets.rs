//! Cells that use their digits up.

use nonet_grid::{CellSet, DigitSet, Unit};
use nonet_text::{list, t};

use super::names::Of;
use super::{Draft, Role, Tint};

impl Draft<'_> {
    pub(super) fn naked_subset(&mut self, unit: Unit, cells: CellSet, digits: DigitSet) {
        let (count, kind) = (cells.len(), unit.kind().name());
        self.nudge(unit.cells(), |_| t!(naked_subset_nudge, unit, count));
        let place = self.draw_subset(unit, cells, digits);
        self.say(t!(naked_subset, unit, kind, count, place, digits = list::or(digits)));
    }

    pub(super) fn hidden_subset(&mut self, unit: Unit, cells: CellSet, digits: DigitSet) {
        let count = cells.len();
        self.nudge(unit.cells(), |_| t!(hidden_subset_nudge, unit, count));
        let place = self.draw_subset(unit, cells, digits);
        self.say(t!(hidden_subset, unit, place, count, digits = list::and(digits)));
    }

    /// Returns the name of its cells.
    fn draw_subset(&mut self, unit: Unit, cells: CellSet, digits: DigitSet) -> String {
        self.drawing.area = unit.cells();
        self.drawing.mark_pattern(self.position, cells, digits);
        self.names().within(unit, cells, Of::All)
    }

    pub(super) fn sue_de_coq(&mut self, core: CellSet, arms: [(Unit, CellSet); 2]) {
        let (position, [(line, in_line), (block, in_box)]) = (self.position, arms);
        let all = core | in_line | in_box;
        self.nudge(line.cells() & block.cells(), |_| {
            t!(sue_de_coq_nudge, line_unit = line, box_unit = block)
        });
        self.drawing.area = line.cells() | block.cells();
        self.drawing.mark_pattern(position, all, DigitSet::ALL);
        self.drawing.lettered = vec![core, in_line, in_box];

        let names = self.names();
        let (place, digits) = (names.cells(core), list::and(position.digits_among(core)));
        self.say(t!(sue_de_coq_crossing, line_unit = line, box_unit = block, place, digits));
        for ((unit, cells), tint) in arms.into_iter().zip(Tint::ALL) {
            let digits = position.digits_among(cells);
            self.drawing.mark(position.candidates_among(core | cells, digits), Role::Colour(tint));
            let (kind, place) = (unit.kind().name(), names.cells(cells));
            let (cell_count, digits) = (cells.len(), list::and(digits));
            self.say(t!(sue_de_coq_elsewhere, kind, place, cell_count, digits));
        }
        let [line_digits, box_digits] = [in_line, in_box].map(|cells| position.digits_among(cells));
        let rest = position.digits_among(core) - line_digits - box_digits;
        let [line_digits, box_digits] = [line_digits, box_digits].map(list::and);
        self.say(t!(
            sue_de_coq_supply,
            line_digits,
            box_digits,
            line_unit = line,
            box_unit = block
        ));
        if !rest.is_empty() {
            self.say(t!(sue_de_coq_crossing_supply, digits = list::and(rest)));
        }
        self.say(t!(sue_de_coq_tight, count = all.len()));
    }
}
