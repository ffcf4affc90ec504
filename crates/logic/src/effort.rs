//! How long a puzzle takes a person, from a simulated player's whole path.
//!
//! Most of a player's time goes on looking for the next digit, and that is slow when the grid is
//! empty and few cells are ready to be filled. Only `+`, `*` and `/` are used, in a fixed order, so
//! every platform gets the same number.

use std::fmt;

use nonet_grid::{Candidate, CellSet, DigitSet, Grid, Unit, UnitKind};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Level, Position};

/// How many times each stretch of singles is played, since a player's luck varies.
const RUNS: u32 = 8;
/// How much of the model's cost makes about a minute.
const COST_PER_MINUTE: f64 = 40.0;

/// The work that a puzzle takes, in hundredths of roughly a minute. It is always positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(u32);

impl Effort {
    /// Zero gives the least effort, which is one hundredth.
    pub const fn from_hundredths(hundredths: u32) -> Self {
        Self(if hundredths == 0 { 1 } else { hundredths })
    }

    /// As a whole number, such as 725.
    pub const fn hundredths(self) -> u32 {
        self.0
    }

    /// As a number, such as 7.25.
    pub fn minutes(self) -> f32 {
        self.0 as f32 / 100.0
    }

    fn from_minutes(minutes: f64) -> Self {
        Self::from_hundredths((minutes * 100.0).round() as u32)
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{:02}", self.0 / 100, self.0 % 100))
    }
}

impl Serialize for Effort {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 100.0)
    }
}

impl<'de> Deserialize<'de> for Effort {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer).map(Self::from_minutes)
    }
}

/// The effort of a proper puzzle; none where techniques do not finish the grid.
pub fn effort(givens: &Grid) -> Option<Effort> {
    EffortWeights::default().effort(givens)
}

/// The model's parameters. They are public only so that a benchmark can refit them.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EffortWeights {
    /// The cost of writing a digit, however easy it was to find.
    pub digit: f64,
    /// How much a single in a row or column shortens the search, where one in a box counts as 1.
    pub line_single: f64,
    /// The cost for each empty cell of a step that is not a single, by the step's level.
    pub step: [f64; 6],
}

impl Default for EffortWeights {
    fn default() -> Self {
        Self { digit: 2.0, line_single: 0.5, step: [1.0, 1.0, 1.5, 2.0, 4.0, 8.0] }
    }
}

impl EffortWeights {
    /// [`effort`] with these weights.
    pub fn effort(&self, givens: &Grid) -> Option<Effort> {
        if givens.clash().is_some() {
            return None;
        }
        let mut position = Position::of_proper(givens);
        let mut dice = Dice::default();
        let mut cost = 0.0;
        loop {
            let stretch: f64 =
                (0..RUNS).map(|_| self.play_singles(position.clone(), &mut dice)).sum();
            cost += stretch / f64::from(RUNS);
            // In whatever order singles are taken, they run out in the same position.
            position.place_singles();
            if position.is_full() {
                return Some(Effort::from_minutes(cost / COST_PER_MINUTE));
            }
            if position.empty_cells().iter().any(|cell| position.candidates(cell).is_empty()) {
                return None;
            }
            let step = position.next_step()?;
            cost += position.empty_cells().len() as f64 * self.of_step(step.technique.level());
            position.apply(&step);
        }
    }

    fn of_step(&self, level: Level) -> f64 {
        self.step[level as usize]
    }

    /// The cost of placing singles until none is left.
    fn play_singles(&self, mut position: Position, dice: &mut Dice) -> f64 {
        let mut cost = 0.0;
        loop {
            let singles = Singles::of(&position);
            let Some(chosen) = singles.choose(&position, dice) else { return cost };
            let in_sight =
                singles.obvious.len() as f64 + self.line_single * singles.in_line.len() as f64;
            cost += self.digit + position.empty_cells().len() as f64 / (1.0 + in_sight);
            position.place(chosen);
        }
    }
}

/// The hidden singles of a position.
struct Singles {
    /// The cells that are a digit's only place in a box, or the last empty cell of any unit.
    obvious: CellSet,
    /// The other cells that are a digit's only place in a row or column.
    in_line: CellSet,
    /// For each unit, the digits that have one place in it.
    digits: [DigitSet; 27],
}

impl Singles {
    fn of(position: &Position) -> Self {
        let (mut obvious, mut in_line) = (CellSet::EMPTY, CellSet::EMPTY);
        let mut digits = [DigitSet::EMPTY; 27];
        for unit in Unit::all() {
            let empty = unit.cells() & position.empty_cells();
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in empty {
                twice |= once & position.candidates(cell);
                once |= position.candidates(cell);
            }
            let alone = once - twice;
            if !alone.is_empty() {
                let is_obvious = unit.kind() == UnitKind::Box || empty.len() == 1;
                let cells = if is_obvious { &mut obvious } else { &mut in_line };
                *cells |= empty.filter(|cell| position.candidates(cell).intersects(alone));
                digits[unit.index()] = alone;
            }
        }
        Self { obvious, in_line: in_line - obvious, digits }
    }

    /// Any obvious single, or failing that any single at all, naked ones included.
    fn choose(&self, position: &Position, dice: &mut Dice) -> Option<Candidate> {
        let cells = match self.obvious.is_empty() {
            true => self.in_line | position.cells_with(1),
            false => self.obvious,
        };
        let cell = cells.iter().nth(dice.below(cells.len()))?;
        let candidates = position.candidates(cell);
        let hidden = |unit: Unit| (self.digits[unit.index()] & candidates).first();
        let digit = candidates.single().or_else(|| cell.units().into_iter().find_map(hidden))?;
        Some(Candidate::new(cell, digit))
    }
}

/// The player's choices: Knuth's 64-bit linear congruential generator, always from the same start.
#[derive(Default)]
struct Dice(u64);

impl Dice {
    /// Zero if `sides` is.
    fn below(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * sides as u64) >> 32) as usize
    }
}
