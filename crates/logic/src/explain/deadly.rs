use nonet_grid::{Candidate, CellSet, Digit, DigitSet, UnitKind, UnitSet};
use nonet_text::{list, t};

use super::names::{Names, units};
use super::{Draft, Role};
use crate::{Argument, Technique, Trap};

impl Draft<'_> {
    pub(super) fn deadly(&mut self, trap: Trap, exits: &[Candidate], argument: Argument) {
        let cells: CellSet = exits.iter().map(|exit| exit.cell).collect();
        match trap {
            Trap::Loop { cells, digits } => self.deadly_loop(cells, digits),
            Trap::Grave => self.grave(cells, exits),
        }
        self.drawing.mark(exits.iter().copied(), Role::Extra);
        match argument {
            Argument::Direct => {
                self.say_exits(cells, exits);
                if cells.len() > 1 {
                    self.say(t!(uniqueness_sees_exits, cell_count = cells.len()));
                }
            }
            Argument::Subset { unit, cells: others } => {
                self.say_exits(cells, exits);
                self.drawing.reach = unit.cells();
                self.drawing.mark_pattern(self.position, others, DigitSet::ALL);
                self.drawing.add_letter(others);
                let extra: DigitSet = exits.iter().map(|exit| exit.digit).collect();
                let digits = list::and(extra | self.position.digits_among(others));
                let (count, cells) = (others.len() + 1, self.names().cells(others));
                self.say(t!(uniqueness_subset, cells, count, unit, digits));
            }
            Argument::Locked { digit, units } => self.locked_in_trap(digit, units, cells, exits),
        }
    }

    fn deadly_loop(&mut self, cells: CellSet, digits: DigitSet) {
        let name = |names: &Names| match cells.len() {
            count if names.point() => t!(cells_shaded_counted, count),
            4 => {
                let [rows, columns] =
                    [UnitKind::Row, UnitKind::Column].map(|kind| units(cells.units(kind)));
                t!(rectangle_corners, rows, columns)
            }
            _ => names.cells(cells),
        };
        self.nudge(cells, |names| t!(uniqueness_nudge, cells = name(names)));
        self.drawing.area = cells;
        self.drawing.witnesses = cells - self.position.empty_cells();
        self.drawing.mark_pattern(self.position, cells & self.position.empty_cells(), digits);
        self.say(t!(uniqueness_swap, cells = name(&self.names()), digits = list::and(digits)));
        if !self.drawing.witnesses.is_empty() {
            self.say(t!(uniqueness_no_givens));
        }
    }

    fn grave(&mut self, cells: CellSet, exits: &[Candidate]) {
        self.nudge(cells, |_| t!(bug_nudge));
        self.drawing.area = cells;
        self.drawing.mark_pattern(self.position, cells, DigitSet::ALL);
        self.letter_each(cells);
        self.say(t!(bug, candidates = self.names().candidates(exits)));
    }

    fn letter_each(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| _ = self.drawing.add_letter(CellSet::of(cell)));
    }

    /// Says that one of the exits is true. `cells` are those that have one.
    fn say_exits(&mut self, cells: CellSet, exits: &[Candidate]) {
        self.letter_each(cells);
        let names = self.names();
        let digits: DigitSet = exits.iter().map(|exit| exit.digit).collect();
        self.say(match (cells.single(), digits.single()) {
            (Some(cell), _) => {
                t!(uniqueness_exit, place = names.cell(cell), digits = list::or(digits))
            }
            (None, Some(digit)) => t!(uniqueness_exit_cells, digit, cells = names.one_of(cells)),
            (None, None) => {
                let case = |cell| {
                    let digits =
                        exits.iter().filter(|exit| exit.cell == cell).map(|exit| exit.digit);
                    t!(uniqueness_exit_case, place = names.cell(cell), digits = list::or(digits))
                };
                let or = |groups, last| t!(groups_two_or, groups, last);
                t!(uniqueness_exit_cases, cases = list::join(cells.iter().map(case), or, or))
            }
        });
    }

    fn locked_in_trap(
        &mut self,
        digit: Digit,
        within: UnitSet,
        cells: CellSet,
        exits: &[Candidate],
    ) {
        self.drawing.reach = within.cells();
        for unit in within {
            let mut places = Candidate::across(self.position.places_in(unit, digit), digit);
            if let (Some(from), Some(to)) = (places.next(), places.next()) {
                self.drawing.link(from, to, true);
            }
        }
        let units = units(within);
        match (self.step.technique, self.step.remove.first()) {
            (Technique::UniqueRectangle6, _) => {
                self.letter_each(cells);
                self.say(t!(uniqueness_diagonal, units, digit, place = self.names().one_of(cells)));
            }
            (Technique::HiddenRectangle, Some(corner)) => {
                self.letter_each(CellSet::of(corner.cell));
                let place = self.names().cell(corner.cell);
                self.say(t!(uniqueness_hidden, units, digit, place, last_digit = corner.digit));
            }
            _ => {
                self.say_exits(cells, exits);
                self.say(t!(uniqueness_locked, units, digit));
            }
        }
    }
}
