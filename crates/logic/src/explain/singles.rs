use nonet_grid::Candidate;
use nonet_text::{list, t};

use super::{Draft, Role};
use crate::Technique;
use crate::geometry::*;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn only_digit(&mut self, Candidate { cell, digit }: CandidateOf<G>) {
        self.nudge(G::Cells::of(cell), |names| t!(naked_single_nudge, place = names.cell(cell)));
        self.drawing.area = self.position.peers(cell).with(cell);
        self.drawing.cells.insert(cell);
        for other in self.position.digits().without(digit) {
            self.drawing.show_absence(self.position, other, G::Cells::of(cell));
        }

        let point = self.names().point();
        let seen = self.position.placed_in(self.drawing.witnesses);
        let crossed: G::Digits = self.ruled_out_earlier().map(|gone| gone.digit).collect();
        let ringed = |digits| if point { t!(digits_ringed, digits) } else { digits };
        if crossed.is_empty() {
            return self.say(t!(
                naked_single,
                sight = self.sight(),
                digits = ringed(list::and(seen))
            ));
        }
        if !seen.is_empty() {
            self.say(t!(naked_single_seen, sight = self.sight(), digits = ringed(list::and(seen))));
        }
        self.say(t!(
            naked_single_earlier,
            digits = list::and(crossed),
            count = crossed.len(),
            digit
        ));
    }

    pub(super) fn only_place(&mut self, unit: G::Unit, Candidate { cell, digit }: CandidateOf<G>) {
        self.drawing.area = self.position.cells_in(unit);
        self.drawing.cells.insert(cell);
        if self.step.technique == Technique::FullHouse {
            self.nudge(self.position.cells_in(unit), |names| {
                t!(full_house_nudge, unit = names.unit(unit))
            });
            return self.say(t!(full_house, unit = self.names().unit(unit), digit));
        }
        self.nudge(self.position.cells_in(unit), |names| {
            t!(hidden_single_nudge, unit = names.unit(unit))
        });
        self.drawing.show_absence(self.position, digit, self.position.cells_in(unit));
        let (witnesses, open) =
            (self.drawing.witnesses, self.position.cells_in(unit) & self.position.empty_cells());
        let around = witnesses
            .iter()
            .flat_map(|cell| self.position.units_at(cell))
            .map(|unit| self.position.cells_in(unit));
        self.drawing.reach = around.filter(|cells| cells.intersects(open)).collect();

        let names = self.names();
        let crossed: G::Cells = self.ruled_out_earlier().map(|gone| gone.cell).collect();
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
        self.say(t!(hidden_single, unit = self.names().unit(unit), digit));
        if !crossed.is_empty() {
            self.say(t!(hidden_single_earlier, candidates = ruled_out));
        }
        if !witnesses.is_empty() {
            let count = (open.without(cell) - crossed).len();
            self.say(match crossed.is_empty() {
                true => t!(hidden_single_blocked, blockers, count, sight = self.sight()),
                false => t!(hidden_single_rest_blocked, blockers, count, sight = self.sight()),
            });
        }
    }

    /// The candidates whose absence no digit on the board explains.
    pub(super) fn ruled_out_earlier(&self) -> impl Iterator<Item = CandidateOf<G>> {
        self.drawing.marks.iter().filter(|(_, role)| *role == Role::RuledOut).map(|&(gone, _)| gone)
    }
}
