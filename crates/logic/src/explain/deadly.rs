use nonet_grid::{Candidate, UnitKind};
use nonet_text::{list, t};

use super::names::Names;
use super::{Draft, Role};
use crate::geometry::*;
use crate::{Argument, Technique, Trap};

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn deadly(
        &mut self,
        trap: Trap<G>,
        exits: &[CandidateOf<G>],
        argument: Argument<G>,
    ) {
        let cells: G::Cells = exits.iter().map(|exit| exit.cell).collect();
        match trap {
            Trap::Loop { cells, digits } => self.deadly_loop(cells, digits),
            Trap::Grave => self.grave(cells, exits),
        }
        self.drawing.mark(exits.iter().copied(), Role::Extra);
        match argument {
            Argument::Direct => {
                self.say_exits(cells, exits);
                if cells.len() > 1 {
                    self.say(self.all_see(cells.len()));
                }
            }
            Argument::Subset { unit, cells: others } => {
                self.say_exits(cells, exits);
                self.drawing.mark_pattern(self.position, others, self.position.digits());
                self.drawing.add_letter(others);
                let extra: G::Digits = exits.iter().map(|exit| exit.digit).collect();
                let digits = list::and(extra | self.position.digits_among(others));
                let (count, cells) = (others.len() + 1, self.names().cells(others));
                self.say(t!(
                    uniqueness_subset,
                    cells,
                    count,
                    unit = self.names().unit(unit),
                    digits
                ));
            }
            Argument::Locked { digit, units } => self.locked_in_trap(digit, units, cells),
        }
    }

    fn deadly_loop(&mut self, cells: G::Cells, digits: G::Digits) {
        let name = |names: &Names<G>| match cells.len() {
            count if names.point() => t!(cells_shaded_counted, count),
            4 => {
                let [rows, columns] = [UnitKind::Row, UnitKind::Column]
                    .map(|kind| names.units(self.position.units_among(cells, kind)));
                t!(rectangle_corners, rows, columns)
            }
            _ => names.cells(cells),
        };
        self.nudge(cells, |names| t!(uniqueness_nudge, cells = name(names)));
        self.drawing.area = cells;
        self.drawing.witnesses = cells - self.position.empty_cells();
        self.drawing.mark_pattern(self.position, cells & self.position.empty_cells(), digits);
        self.say(t!(uniqueness_swap, cells = name(&self.names()), digits = list::and(digits)));
        if cells.len() > 4 {
            self.say(t!(uniqueness_swap_in_loop));
        }
        let lacks_one = |cell| !digits.is_subset(self.position.candidates(cell));
        if self.drawing.witnesses.is_empty() && cells.iter().any(lacks_one) {
            self.say(t!(uniqueness_lost_digit));
        }
        if !self.drawing.witnesses.is_empty() {
            self.say(t!(uniqueness_no_givens));
        }
    }

    fn grave(&mut self, cells: G::Cells, exits: &[CandidateOf<G>]) {
        self.nudge(cells, |_| t!(bug_nudge, count = cells.len()));
        self.drawing.area = cells;
        self.drawing.mark_pattern(self.position, cells, self.position.digits());
        self.letter_each(cells);
        if let &[Candidate { cell, digit }] = exits {
            let row = self.position.unit_at(cell, UnitKind::Row);
            self.drawing.reach = self.position.cells_in(row);
            self.drawing.mark(across(self.position.places_in(row, digit), digit), Role::Extra);
            self.say(t!(bug_one, place = self.names().cell(cell), digit));
        }
        self.say(t!(bug, candidates = self.names().candidates(exits)));
    }

    fn letter_each(&mut self, cells: G::Cells) {
        cells.iter().for_each(|cell| _ = self.drawing.add_letter(G::Cells::of(cell)));
    }

    /// Says that one of the exits is true. `cells` are those that have one.
    fn say_exits(&mut self, cells: G::Cells, exits: &[CandidateOf<G>]) {
        self.letter_each(cells);
        let names = self.names();
        let digits: G::Digits = exits.iter().map(|exit| exit.digit).collect();
        self.say(t!(uniqueness_exit, place = names.one_of(cells), digits = list::or(digits)));
    }

    /// `cells` are those that have an exit.
    fn locked_in_trap(&mut self, digit: G::Digit, within: G::Units, cells: G::Cells) {
        let Some(&gone) = self.step.remove.first() else { return };
        let locked = self.position.places(digit) & self.position.cells_in_all(within);
        for unit in within {
            let mut places = across(self.position.places_in(unit, digit), digit);
            if let (Some(from), Some(to)) = (places.next(), places.next()) {
                // The argument starts from the cell that loses a candidate.
                let (from, to) = if to.cell == gone.cell { (to, from) } else { (from, to) };
                self.drawing.link(self.position, from, to, true);
            }
        }
        let units = self.names().units(within);
        let last_digit = gone.digit;
        let sentence = match self.step.technique {
            Technique::UniqueRectangle6 => {
                self.letter_each(cells);
                let others = self.position.digits_among(self.drawing.area - cells).without(digit);
                t!(
                    uniqueness_diagonal,
                    units,
                    digit,
                    place = self.names().one_of(cells),
                    digits = list::or(others)
                )
            }
            Technique::HiddenRectangle => {
                self.letter_each(G::Cells::of(gone.cell));
                self.letter_each(locked);
                let (place, cells) =
                    (self.names().cell(gone.cell), self.names().cells(locked.without(gone.cell)));
                t!(uniqueness_hidden, units, digit, place, cells, last_digit)
            }
            _ => {
                self.letter_each(cells);
                t!(uniqueness_locked, units, digit, place = self.names().one_of(cells), last_digit)
            }
        };
        self.say(sentence);
    }
}
