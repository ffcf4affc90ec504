use nonet_grid::{Candidate, Cell, CellSet, DigitSet, Unit};
use nonet_text::{list, t};

use super::{Draft, Role};
use crate::Technique;

impl Draft<'_> {
    pub(super) fn only_digit(&mut self, Candidate { cell, digit }: Candidate) {
        self.nudge(CellSet::of(cell), |names| t!(naked_single_nudge, place = names.cell(cell)));
        self.drawing.area = cell.peers().with(cell);
        self.drawing.cells.insert(cell);
        for other in DigitSet::ALL.without(digit) {
            self.drawing.show_absence(self.position, other, CellSet::of(cell));
        }

        let point = self.names().point();
        let seen = self.position.grid().digits_in(self.drawing.witnesses);
        let crossed: DigitSet = self.ruled_out_earlier().map(|gone| gone.digit).collect();
        let ringed = |digits| if point { t!(digits_ringed, digits) } else { digits };
        if crossed.is_empty() {
            return self.say(t!(naked_single, digits = ringed(list::and(seen))));
        }
        if !seen.is_empty() {
            self.say(t!(naked_single_seen, digits = ringed(list::and(seen))));
        }
        self.say(t!(
            naked_single_earlier,
            digits = list::and(crossed),
            count = crossed.len(),
            digit
        ));
    }

    pub(super) fn only_place(&mut self, unit: Unit, Candidate { cell, digit }: Candidate) {
        self.drawing.area = unit.cells();
        self.drawing.cells.insert(cell);
        if self.step.technique == Technique::FullHouse {
            self.nudge(unit.cells(), |_| t!(full_house_nudge, unit));
            return self.say(t!(full_house, unit, digit));
        }
        self.nudge(unit.cells(), |_| t!(hidden_single_nudge, unit));
        self.drawing.show_absence(self.position, digit, unit.cells());
        let (witnesses, open) =
            (self.drawing.witnesses, unit.cells() & self.position.empty_cells());
        let around = witnesses.iter().flat_map(Cell::units).map(Unit::cells);
        self.drawing.reach = around.filter(|cells| cells.intersects(open)).collect();

        let names = self.names();
        let crossed: CellSet = self.ruled_out_earlier().map(|gone| gone.cell).collect();
        let (blockers, ruled_out) = match names.point() {
            true => (
                t!(a_ringed_digit, digit, count = witnesses.len()),
                t!(crossed_out_digits, digit, count = crossed.len()),
            ),
            false => (
                t!(digits_in_cells, digits = digit.to_string(), cells = names.one_of(witnesses)),
                t!(digits_in_cells, digits = digit.to_string(), cells = names.cells(crossed)),
            ),
        };
        self.say(t!(hidden_single, unit, digit));
        if !crossed.is_empty() {
            self.say(t!(hidden_single_earlier, candidates = ruled_out));
        }
        if !witnesses.is_empty() {
            let count = (open.without(cell) - crossed).len();
            self.say(match crossed.is_empty() {
                true => t!(hidden_single_blocked, blockers, count),
                false => t!(hidden_single_rest_blocked, blockers, count),
            });
        }
    }

    /// The candidates whose absence no digit on the board explains.
    pub(super) fn ruled_out_earlier(&self) -> impl Iterator<Item = Candidate> {
        self.drawing.marks.iter().filter(|(_, role)| *role == Role::RuledOut).map(|&(gone, _)| gone)
    }
}
