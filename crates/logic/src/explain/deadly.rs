use nonet_grid::{Candidate, CellSet, Digit, DigitSet, UnitKind, UnitSet};
use nonet_text::{list, t};

use super::names::{self, one_of, units};
use super::{Draft, Role};
use crate::{Argument, Technique, Trap};

impl Draft<'_> {
    pub(super) fn deadly(&mut self, trap: Trap, exits: &[Candidate], argument: Argument) {
        let cells: CellSet = exits.iter().map(|exit| exit.cell).collect();
        let digits: DigitSet = exits.iter().map(|exit| exit.digit).collect();
        match trap {
            Trap::Loop { cells, digits } => self.deadly_loop(cells, digits),
            Trap::Grave => self.grave(cells, exits),
        }
        self.drawing.mark(exits.iter().copied(), Role::Extra);
        self.say(match (cells.single(), digits.single()) {
            (Some(cell), Some(digit)) => t!(uniqueness_exit, cell, digit),
            (Some(cell), None) => t!(uniqueness_exit_digits, cell, digits = list::or(digits)),
            (None, Some(digit)) => t!(uniqueness_exit_cells, digit, cells = one_of(cells)),
            (None, None) => {
                let case = |cell| {
                    let in_cell = exits.iter().filter(|exit| exit.cell == cell);
                    t!(
                        uniqueness_exit_case,
                        cell,
                        digits = list::or(in_cell.map(|exit| exit.digit))
                    )
                };
                let or = |groups, last| t!(groups_two_or, groups, last);
                t!(uniqueness_exit_cases, cases = list::join(cells.iter().map(case), or, or))
            }
        });
        match argument {
            Argument::Direct if cells.len() == 1 => {}
            Argument::Direct => self.say(t!(uniqueness_sees_exits, cell_count = cells.len())),
            Argument::Subset { unit, cells } => {
                self.drawing.reach = unit.cells();
                self.drawing.mark_pattern(self.position, cells, DigitSet::ALL);
                let digits = list::and(digits | self.position.digits_among(cells));
                let (count, cells) = (cells.len() + 1, names::cells(cells));
                self.say(t!(uniqueness_subset, cells, count, unit, digits));
            }
            Argument::Locked { digit, units } => self.locked_in_trap(digit, units),
        }
        if !self.step.remove.is_empty() {
            self.say_removals();
        }
    }

    fn deadly_loop(&mut self, cells: CellSet, digits: DigitSet) {
        self.drawing.area = cells;
        self.drawing.witnesses = cells - self.position.empty_cells();
        self.drawing.mark_pattern(self.position, cells & self.position.empty_cells(), digits);
        let digits = list::and(digits);
        if cells.len() == 4 {
            let [rows, columns] =
                [UnitKind::Row, UnitKind::Column].map(|kind| units(cells.units(kind)));
            self.nudge = t!(rectangle_nudge, rows = &rows, columns = &columns);
            self.say(t!(rectangle_swap, rows, columns, digits));
        } else {
            self.nudge = t!(unique_loop_nudge, cells = names::cells(cells));
            self.say(t!(unique_loop_swap, cells = names::cells(cells), digits));
        }
        if !self.drawing.witnesses.is_empty() {
            self.say(t!(uniqueness_no_givens));
        }
    }

    fn grave(&mut self, cells: CellSet, exits: &[Candidate]) {
        self.nudge = t!(bug_nudge);
        self.drawing.area = cells;
        self.drawing.mark_pattern(self.position, cells, DigitSet::ALL);
        self.say(t!(bug, candidates = names::candidates(exits)));
    }

    fn locked_in_trap(&mut self, digit: Digit, within: UnitSet) {
        self.drawing.reach = within.cells();
        for unit in within {
            let mut places = Candidate::across(self.position.places_in(unit, digit), digit);
            if let (Some(from), Some(to)) = (places.next(), places.next()) {
                self.drawing.link(from, to, true);
            }
        }
        let units = units(within);
        self.say(match (self.step.technique, self.step.remove.first()) {
            (Technique::UniqueRectangle6, _) => t!(uniqueness_diagonal, units, digit),
            (Technique::HiddenRectangle, Some(corner)) => {
                t!(uniqueness_hidden, units, digit, last_digit = corner.digit)
            }
            _ => t!(uniqueness_locked, units, digit),
        });
    }
}
