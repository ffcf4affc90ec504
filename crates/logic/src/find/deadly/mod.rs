//! Uniqueness. A proper puzzle cannot fall into a trap that has two solutions, so one of the trap's
//! exits is true. The same few arguments serve rectangles, loops and graves.

mod traps;

use itertools::Itertools;
use nonet_grid::UnitKind;

use crate::geometry::*;
use crate::{Argument, Pattern, Position, Step, Technique, Trap};

/// A trap with its ways out.
struct Case<'a, G: Geometry> {
    position: &'a Position<G>,
    trap: Trap<G>,
    exits: Vec<CandidateOf<G>>,
    exit_cells: G::Cells,
    exit_digits: G::Digits,
}

/// An argument, and the candidates that it removes.
type Outcome<G> = (Argument<G>, Vec<CandidateOf<G>>);

pub fn rectangles<G: Geometry>(position: &Position<G>) -> Vec<Step<G>> {
    use Technique as T;
    let Some(givens) = position.proper_givens() else { return Vec::new() };
    let mut steps = Vec::new();
    for trap in traps::rectangles(position, givens) {
        let Trap::Loop { cells, digits } = trap else { continue };
        let case =
            Case::new(position, trap, position.candidates_among(cells, position.digits() - digits));
        if !cells.is_subset(position.empty_cells()) {
            steps.extend(case.steps(T::AvoidableRectangle, case.direct()));
            continue;
        }
        let direct = match case.exit_cells.len() {
            1 => T::UniqueRectangle1,
            2 if !position.common_units(case.exit_cells).is_empty() => T::UniqueRectangle2,
            _ => T::UniqueRectangle5,
        };
        steps.extend(case.steps(direct, case.direct()));
        steps.extend(case.steps(T::UniqueRectangle3, case.subsets()));
        steps.extend(case.steps(T::UniqueRectangle4, case.locked_in_exit_cells()));
        steps.extend(case.steps(T::UniqueRectangle6, case.locked_crosswise(cells, digits)));
        steps.extend(case.steps(T::HiddenRectangle, case.locked_at_a_corner(cells, digits)));
    }
    steps
}

pub fn loops<G: Geometry>(position: &Position<G>) -> Vec<Step<G>> {
    let traps = position.proper_givens().map(|_| traps::loops(position)).unwrap_or_default();
    let steps = traps.into_iter().flat_map(|trap| {
        let Trap::Loop { cells, digits } = trap else { return Vec::new() };
        let exits = position.candidates_among(cells, position.digits() - digits);
        Case::new(position, trap, exits).common_steps(Technique::UniqueLoop)
    });
    steps.collect()
}

pub fn graves<G: Geometry>(position: &Position<G>) -> Vec<Step<G>> {
    match position.proper_givens().and_then(|_| traps::grave_exits(position)).as_deref() {
        None => Vec::new(),
        Some(&[exit]) => {
            let pattern = Pattern::Deadly {
                trap: Trap::Grave,
                exits: vec![exit],
                argument: Argument::Direct,
            };
            vec![Step::placing(Technique::BugPlusOne, pattern, exit)]
        }
        Some(exits) => {
            Case::new(position, Trap::Grave, exits.to_vec()).common_steps(Technique::BugPlusMany)
        }
    }
}

impl<'a, G: Geometry> Case<'a, G> {
    fn new(position: &'a Position<G>, trap: Trap<G>, exits: Vec<CandidateOf<G>>) -> Self {
        let exit_cells = exits.iter().map(|exit| exit.cell).collect();
        let exit_digits = exits.iter().map(|exit| exit.digit).collect();
        Self { position, trap, exits, exit_cells, exit_digits }
    }

    fn steps(
        &self,
        technique: Technique,
        outcomes: Vec<Outcome<G>>,
    ) -> impl Iterator<Item = Step<G>> {
        let outcomes = outcomes.into_iter().filter(|(_, remove)| !remove.is_empty());
        outcomes.filter_map(move |(argument, remove)| {
            let pattern = Pattern::Deadly { trap: self.trap, exits: self.exits.clone(), argument };
            Step::removing(technique, pattern, remove)
        })
    }

    /// The arguments that hold for a trap of any shape.
    fn common_steps(&self, technique: Technique) -> Vec<Step<G>> {
        let outcomes = [self.direct(), self.locked_in_exit_cells(), self.subsets()].concat();
        self.steps(technique, outcomes).collect()
    }

    /// The exit cells' candidates that are no exits, and are among these digits.
    fn trapped(&self, digits: G::Digits) -> Vec<CandidateOf<G>> {
        let mut candidates = self.position.candidates_among(self.exit_cells, digits);
        candidates.retain(|candidate| !self.exits.contains(candidate));
        candidates
    }

    /// Exits in one cell are all that it can be. Exits of one digit take it from their common peers.
    fn direct(&self) -> Vec<Outcome<G>> {
        let remove = match (self.exit_cells.len(), self.exit_digits.len()) {
            (1, _) => self.trapped(self.position.digits()),
            (_, 1) => self
                .position
                .candidates_among(self.position.common_peers(self.exit_cells), self.exit_digits),
            _ => return Vec::new(),
        };
        vec![(Argument::Direct, remove)]
    }

    /// Exits in one unit act as one cell, which can be part of a naked subset there.
    fn subsets(&self) -> Vec<Outcome<G>> {
        let position = self.position;
        let mut outcomes = Vec::new();
        if self.exit_cells.len() < 2 || self.exit_digits.len() < 2 {
            return outcomes;
        }
        for unit in self.position.common_units(self.exit_cells) {
            let others = (self.position.cells_in(unit) & position.empty_cells()) - self.exit_cells;
            for size in self.exit_digits.len() - 1..others.len().min(5) {
                let fits = |cell| (position.candidates(cell) | self.exit_digits).len() <= size + 1;
                for cells in others.filter(fits).iter().combinations(size).map(G::Cells::from_iter)
                {
                    let digits = position.digits_among(cells) | self.exit_digits;
                    if digits.len() == size + 1 {
                        let seen = self.position.common_peers(cells | self.exit_cells);
                        outcomes.push((
                            Argument::Subset { unit, cells },
                            position.candidates_among(seen, digits),
                        ));
                    }
                }
            }
        }
        outcomes
    }

    /// If one of two exit cells must hold a digit of the trap, the other must be an exit.
    fn locked_in_exit_cells(&self) -> Vec<Outcome<G>> {
        let units = if self.exit_cells.len() == 2 {
            self.position.common_units(self.exit_cells)
        } else {
            G::Units::EMPTY
        };
        (units.iter().cartesian_product(self.position.digits() - self.exit_digits))
            .filter(|&(unit, digit)| self.position.places_in(unit, digit) == self.exit_cells)
            .map(|(unit, digit)| {
                (
                    Argument::Locked { digit, units: G::Units::of(unit) },
                    self.trapped(self.position.digits().without(digit)),
                )
            })
            .collect()
    }

    /// A digit that must take one diagonal of the rectangle cannot take the one with the exits.
    fn locked_crosswise(&self, cells: G::Cells, digits: G::Digits) -> Vec<Outcome<G>> {
        if self.exit_cells.len() != 2 || !self.position.common_units(self.exit_cells).is_empty() {
            return Vec::new();
        }
        let lines =
            [UnitKind::Row, UnitKind::Column].map(|kind| self.position.units_among(cells, kind));
        (lines.into_iter().cartesian_product(digits))
            .filter(|&(units, digit)| {
                (self.position.places(digit) & self.position.cells_in_all(units)).is_subset(cells)
            })
            .map(|(units, digit)| {
                (Argument::Locked { digit, units }, self.trapped(G::Digits::of(digit)))
            })
            .collect()
    }

    /// Opposite a corner with no exit, both lines keep one digit inside the rectangle. The other
    /// digit there would spring the trap.
    fn locked_at_a_corner(&self, cells: G::Cells, digits: G::Digits) -> Vec<Outcome<G>> {
        let corners = (cells - self.exit_cells)
            .iter()
            .filter_map(|plain| traps::opposite(self.position, cells, plain));
        let outcomes = corners.cartesian_product(digits).filter_map(|(corner, digit)| {
            let units = G::Units::of(self.position.unit_at(corner, UnitKind::Row))
                .with(self.position.unit_at(corner, UnitKind::Column));
            let is_locked =
                (self.position.places(digit) & self.position.cells_in_all(units)).is_subset(cells);
            let remove =
                || self.position.candidates_among(G::Cells::of(corner), digits.without(digit));
            is_locked.then(|| (Argument::Locked { digit, units }, remove()))
        });
        outcomes.collect()
    }
}
