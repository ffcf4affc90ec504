//! Cells that use their digits up.

use nonet_text::{list, t};

use super::names::Of;
use super::{Draft, Role, Tint};
use crate::geometry::*;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn naked_subset(&mut self, unit: G::Unit, cells: G::Cells, digits: G::Digits) {
        let (count, kind) = (cells.len(), self.names().kind(unit));
        self.nudge(self.position.cells_in(unit), |names| {
            t!(naked_subset_nudge, unit = names.unit(unit), count)
        });
        let place = self.draw_subset(unit, cells, digits);
        self.say(t!(
            naked_subset,
            unit = self.names().unit(unit),
            kind,
            count,
            place,
            digits = list::or(digits)
        ));
    }

    pub(super) fn hidden_subset(&mut self, unit: G::Unit, cells: G::Cells, digits: G::Digits) {
        let count = cells.len();
        self.nudge(self.position.cells_in(unit), |names| {
            t!(hidden_subset_nudge, unit = names.unit(unit), count)
        });
        let place = self.draw_subset(unit, cells, digits);
        self.say(t!(
            hidden_subset,
            unit = self.names().unit(unit),
            place,
            count,
            digits = list::and(digits)
        ));
    }

    /// Returns the name of its cells.
    fn draw_subset(&mut self, unit: G::Unit, cells: G::Cells, digits: G::Digits) -> String {
        self.drawing.area = self.position.cells_in(unit);
        self.drawing.mark_pattern(self.position, cells, digits);
        self.names().within(unit, cells, Of::All)
    }

    pub(super) fn sue_de_coq(&mut self, core: G::Cells, arms: [(G::Unit, G::Cells); 2]) {
        let (position, [(line, in_line), (block, in_box)]) = (self.position, arms);
        let all = core | in_line | in_box;
        self.nudge(self.position.cells_in(line) & self.position.cells_in(block), |names| {
            t!(sue_de_coq_nudge, line_unit = names.unit(line), box_unit = names.unit(block))
        });
        self.drawing.area = self.position.cells_in(line) | self.position.cells_in(block);
        self.drawing.mark_pattern(position, all, self.position.digits());
        self.drawing.lettered = vec![core, in_line, in_box];

        let names = self.names();
        let (place, digits) = (names.cells(core), list::and(position.digits_among(core)));
        self.say(t!(
            sue_de_coq_crossing,
            line_unit = names.unit(line),
            box_unit = names.unit(block),
            place,
            digits
        ));
        for ((unit, cells), tint) in arms.into_iter().zip(Tint::ALL) {
            let digits = position.digits_among(cells);
            self.drawing.mark(position.candidates_among(core | cells, digits), Role::Colour(tint));
            let (kind, place) = (self.names().kind(unit), names.cells(cells));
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
            line_unit = names.unit(line),
            box_unit = names.unit(block)
        ));
        if !rest.is_empty() {
            self.say(t!(sue_de_coq_crossing_supply, digits = list::and(rest)));
        }
        self.say(t!(sue_de_coq_tight, count = all.len()));
    }
}
