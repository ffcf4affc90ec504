//! How long a puzzle takes a person, from a simulated player's whole path.
//!
//! Most of a player's time goes on looking for the next digit, and that is slow when the grid is
//! empty and few cells are ready to be filled. Only `+`, `*` and `/` are used, in a fixed order, so
//! every platform gets the same number.

use std::fmt;

use nonet_grid::{Candidate, Grid, UnitKind};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::geometry::*;
use crate::{Cases, Level, Part, Pattern, Position, Rule, Step, Technique, ladder};

/// How many times each stretch of singles is played, since a player's luck varies.
const RUNS: u32 = 8;
/// How much of the model's cost makes about a minute.
const COST_PER_MINUTE: f64 = 40.0;
/// The cost of reading a clue's plain meaning into the notes.
const CLUE_STEP: f64 = 6.0;
const SINGLES: [Technique; 3] =
    [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle];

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

/// What a puzzle's whole path shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    /// None if the path ends before the grid is full.
    pub effort: Option<Effort>,
    /// The hardest technique on it; none if it has no step.
    pub hardest: Option<Technique>,
}

impl Assessment {
    /// A puzzle that the techniques do not finish is beyond all but the last.
    pub fn level(self) -> Level {
        self.effort.map_or(Level::Extreme, |_| self.hardest.map_or(Level::Easy, Technique::level))
    }
}

impl<G: Geometry> Position<G> {
    /// Follows the path of a proper puzzle from here.
    pub fn assess(self) -> Assessment {
        EffortWeights::default().play(self)
    }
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
        let is_sound = givens.clash().is_none();
        is_sound.then(|| self.play(Position::of_proper(givens)).effort)?
    }

    fn play<G: Geometry>(&self, mut position: Position<G>) -> Assessment {
        let (mut dice, mut cost) = (Dice::default(), 0.0);
        let mut hardest = None;
        let effort = loop {
            let stretch: f64 =
                (0..RUNS).map(|_| self.play_singles(position.clone(), &mut dice)).sum();
            cost += stretch / f64::from(RUNS);
            // In whatever order singles are taken, they run out in the same position.
            while let Some(single) = ladder::first_of(&position, SINGLES.into_iter()) {
                hardest = hardest.max(Some(single.technique));
                position.apply(&single);
                if hardest >= Some(Technique::NakedSingle) {
                    position.place_singles();
                }
            }
            if position.is_full() {
                break Some(Effort::from_minutes(cost / COST_PER_MINUTE));
            }
            if position.empty_cells().iter().any(|cell| position.candidates(cell).is_empty()) {
                break None;
            }
            let Some(step) = position.next_step() else { break None };
            let reached = hardest.map_or(Level::Easy, Technique::level);
            cost += self.of_rise(reached, step.technique.level()) * position.cells().len() as f64;
            hardest = hardest.max(Some(step.technique));
            cost += self.of_step(&step, position.empty_cells().len() as f64);
            position.apply(&step);
        };
        Assessment { effort, hardest }
    }

    /// For each cell. Before trying a harder level, a player goes over the whole grid in vain.
    fn of_rise(&self, from: Level, to: Level) -> f64 {
        self.step.iter().take(to as usize + 1).skip(from as usize + 1).sum()
    }

    fn of_step<G: Geometry>(&self, step: &Step<G>, empty_cells: f64) -> f64 {
        let weight = self.step[step.technique.level() as usize];
        match step.pattern {
            // A clue is drawn on the grid, so nobody has to search for it.
            Pattern::Clue(Cases { part: Part { rule: Rule::Clue(_), .. }, .. })
                if step.technique.level() <= Level::Medium =>
            {
                weight * CLUE_STEP
            }
            _ => weight * empty_cells,
        }
    }

    /// The cost of placing singles until none is left.
    fn play_singles<G: Geometry>(&self, mut position: Position<G>, dice: &mut Dice) -> f64 {
        let mut cost = 0.0;
        loop {
            let singles = Singles::of(&position);
            let Some(chosen) = singles.choose(&position, dice) else { return cost };
            let in_sight = singles.obvious.len() as f64
                + self.line_single * singles.in_line.len() as f64
                + leads(&position);
            cost += self.digit + position.empty_cells().len() as f64 / (1.0 + in_sight);
            position.place(chosen);
        }
    }
}

/// A clue that is nearly full shows where to look, much as a single does.
fn leads<G: Geometry>(position: &Position<G>) -> f64 {
    let parts = position.clues().into_iter().flat_map(|clues| clues.stated());
    let lead = |open| match open {
        1 => 1.0,
        2 => 0.25,
        _ => 0.0,
    };
    parts.map(|part| lead(part.open(position).len())).sum()
}

/// The hidden singles of a position.
struct Singles<G: Geometry> {
    /// The cells that are a digit's only place in a box, or the last empty cell of any unit.
    obvious: G::Cells,
    /// The other cells that are a digit's only place in a row or column.
    in_line: G::Cells,
}

impl<G: Geometry> Singles<G> {
    fn of(position: &Position<G>) -> Self {
        let (mut obvious, mut in_line) = (G::Cells::EMPTY, G::Cells::EMPTY);
        for unit in position.units() {
            let empty = position.cells_in(unit) & position.empty_cells();
            let (mut once, mut twice) = (G::Digits::EMPTY, G::Digits::EMPTY);
            for cell in empty {
                twice |= once & position.candidates(cell);
                once |= position.candidates(cell);
            }
            let alone = once - twice;
            if !alone.is_empty() {
                let is_obvious = position.kind(unit) == UnitKind::Box || empty.len() == 1;
                let cells = if is_obvious { &mut obvious } else { &mut in_line };
                *cells |= empty.filter(|cell| position.candidates(cell).intersects(alone));
            }
        }
        Self { obvious, in_line: in_line - obvious }
    }

    /// Any obvious single, or failing that any single at all, naked ones included.
    fn choose(&self, position: &Position<G>, dice: &mut Dice) -> Option<CandidateOf<G>> {
        let cells = match self.obvious.is_empty() {
            true => self.in_line | position.cells_with(1),
            false => self.obvious,
        };
        let cell = cells.iter().nth(dice.below(cells.len()))?;
        let candidates = position.candidates(cell);
        let hidden =
            |unit| candidates.iter().find(|&d| position.places_in(unit, d).single().is_some());
        let digit =
            candidates.single().or_else(|| position.units_at(cell).iter().find_map(hidden))?;
        Some(Candidate { cell, digit })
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
