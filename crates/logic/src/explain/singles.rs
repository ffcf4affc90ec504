use nonet_grid::{Candidate, Cell, CellSet, DigitSet, Unit};
use nonet_text::{list, t};

use super::names::{Of, cells, cells_within};
use super::{Draft, Role};
use crate::Technique;

impl Draft<'_> {
    pub(super) fn only_digit(&mut self, Candidate { cell, digit }: Candidate) {
        self.nudge = t!(naked_single_nudge, cell);
        self.area = Some(CellSet::of(cell));
        self.drawing.area = cell.peers().with(cell);
        self.drawing.cells.insert(cell);
        for other in DigitSet::ALL.without(digit) {
            self.drawing.show_absence(self.position, other, CellSet::of(cell));
        }
        self.say(t!(naked_single, cell, digit));
        let seen = self.position.grid().digits_in(self.drawing.witnesses);
        if !seen.is_empty() {
            self.say(t!(naked_single_seen, digits = list::and(seen)));
        }
        self.credit_earlier_steps();
    }

    pub(super) fn only_place(&mut self, unit: Unit, Candidate { cell, digit }: Candidate) {
        self.drawing.area = unit.cells();
        self.drawing.cells.insert(cell);
        let place = cells_within(unit, CellSet::of(cell), Of::All);
        if self.step.technique == Technique::FullHouse {
            self.nudge = t!(full_house_nudge, unit);
            return self.say(t!(full_house, unit, place, digit));
        }
        self.nudge = t!(hidden_single_nudge, unit);
        self.drawing.show_absence(self.position, digit, unit.cells());
        let (witnesses, open) =
            (self.drawing.witnesses, unit.cells() & self.position.empty_cells());
        let around = witnesses.iter().flat_map(Cell::units).map(Unit::cells);
        self.drawing.reach = around.filter(|cells| cells.intersects(open)).collect();

        self.say(t!(hidden_single, unit, digit, place));
        if !witnesses.is_empty() {
            let (cells, cell_count) = (cells(witnesses), witnesses.len());
            self.say(t!(hidden_single_blockers, digit, cells, cell_count));
        }
        self.credit_earlier_steps();
    }

    fn credit_earlier_steps(&mut self) {
        if self.drawing.marks.iter().any(|&(_, role)| role == Role::RuledOut) {
            self.say(t!(single_earlier_steps));
        }
    }
}
