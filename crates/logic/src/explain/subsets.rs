//! Cells that use their digits up.

use nonet_grid::{CellSet, DigitSet, Unit};
use nonet_text::{list, t};

use super::names::{Of, cells_within};
use super::{Draft, Role, Tint};

impl Draft<'_> {
    pub(super) fn naked_subset(&mut self, unit: Unit, cells: CellSet, digits: DigitSet) {
        let (count, place) = (cells.len(), cells_within(unit, cells, Of::All));
        self.nudge = t!(naked_subset_nudge, unit, count);
        let kind = unit.kind().name();
        self.say(t!(naked_subset, unit, kind, count, place, digits = list::or(digits)));
        self.end_subset(unit, cells, digits);
    }

    pub(super) fn hidden_subset(&mut self, unit: Unit, cells: CellSet, digits: DigitSet) {
        let (count, place) = (cells.len(), cells_within(unit, cells, Of::All));
        self.nudge = t!(hidden_subset_nudge, unit, count);
        self.say(t!(hidden_subset, unit, count, place, digits = list::and(digits)));
        self.end_subset(unit, cells, digits);
    }

    fn end_subset(&mut self, unit: Unit, cells: CellSet, digits: DigitSet) {
        self.drawing.area = unit.cells();
        self.drawing.mark_pattern(self.position, cells, digits);
        self.say_removals();
    }

    pub(super) fn sue_de_coq(&mut self, core: CellSet, arms: [(Unit, CellSet); 2]) {
        let (position, [(line, in_line), (block, in_box)]) = (self.position, arms);
        let all = core | in_line | in_box;
        self.nudge = t!(sue_de_coq_nudge, line_unit = line, box_unit = block);
        self.area = Some(line.cells() & block.cells());
        self.drawing.area = line.cells() | block.cells();
        self.drawing.mark_pattern(position, all, DigitSet::ALL);

        let (place, digits) =
            (cells_within(line, core, Of::All), list::and(position.digits_among(core)));
        self.say(t!(sue_de_coq_crossing, line_unit = line, box_unit = block, place, digits));
        for ((unit, cells), tint) in arms.into_iter().zip(Tint::ALL) {
            let digits = position.digits_among(cells);
            self.drawing.mark(position.candidates_among(core | cells, digits), Role::Colour(tint));
            let (kind, place) = (unit.kind().name(), cells_within(unit, cells, Of::All));
            let (cell_count, digits) = (cells.len(), list::and(digits));
            self.say(t!(sue_de_coq_elsewhere, kind, place, cell_count, digits));
        }
        self.say(t!(sue_de_coq_tight, count = all.len()));
        self.say_removals();
    }
}
