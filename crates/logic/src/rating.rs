//! Sudoku Explainer's scale: the hardest step needed when steps are taken in its order.

use std::fmt;

use nonet_grid::{Candidate, Digit, Grid, UnitKind, UnitSet};
use serde::{Serialize, Serializer};

use crate::{Pattern, Position, Step, Technique};

/// A difficulty from 1.0 to about 12, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}

#[derive(Clone, Copy)]
enum Form {
    Any,
    InBox,
    /// The step at once yields a hidden single, so it can be seen without notes.
    Direct,
}

const SCALE: [(u8, Technique, Form); 22] = {
    use Form::{Any, Direct, InBox};
    use Technique as T;
    [
        (10, T::FullHouse, Any),
        (12, T::HiddenSingle, InBox),
        (15, T::HiddenSingle, Any),
        (17, T::Pointing, Direct),
        (19, T::Claiming, Direct),
        (20, T::HiddenPair, Direct),
        (23, T::NakedSingle, Any),
        (25, T::HiddenTriple, Direct),
        (26, T::Pointing, Any),
        (28, T::Claiming, Any),
        (30, T::NakedPair, Any),
        (32, T::XWing, Any),
        (34, T::HiddenPair, Any),
        (36, T::NakedTriple, Any),
        (38, T::Swordfish, Any),
        (40, T::HiddenTriple, Any),
        (40, T::Skyscraper, Any),
        (42, T::XyWing, Any),
        (44, T::XyzWing, Any),
        (50, T::NakedQuad, Any),
        (52, T::Jellyfish, Any),
        (54, T::HiddenQuad, Any),
    ]
};

/// None if the known techniques do not finish the puzzle.
pub(crate) fn rate(puzzle: &Grid) -> Option<Rating> {
    let mut position = Position::new(puzzle);
    let mut hardest = SCALE[0].0;
    while !position.is_full() {
        let (tenths, step) = SCALE.iter().find_map(|&(tenths, technique, form)| {
            let step = position.steps(technique).find_map(|step| form.of(step, &position))?;
            Some((tenths, step))
        })?;
        hardest = hardest.max(tenths);
        position.apply(&step);
    }
    Some(Rating(hardest))
}

impl Form {
    /// The step as this form takes it, if it qualifies. A direct step only places its single.
    fn of(self, step: Step, position: &Position) -> Option<Step> {
        match self {
            Self::Any => Some(step),
            Self::InBox => {
                let Pattern::OnlyPlace { unit, .. } = step.pattern else { return None };
                (unit.kind() == UnitKind::Box).then_some(step)
            }
            Self::Direct => {
                let single = single_yielded(&step, position)?;
                Some(Step::placing(step.technique, step.pattern, single))
            }
        }
    }
}

/// A hidden single that the step leaves: in a subset's own unit, or in a unit of the same kind as
/// the locked candidates' base.
fn single_yielded(step: &Step, position: &Position) -> Option<Candidate> {
    let units = match step.pattern {
        Pattern::HiddenSubset { unit, .. } => UnitSet::of(unit),
        Pattern::Fish { base, .. } => base.first()?.kind().units(),
        _ => return None,
    };
    let mut after = position.clone();
    after.apply(step);
    let left_alone = |digit: Digit| {
        let mut thinned = units.iter().filter(|&unit| position.places_in(unit, digit).len() > 1);
        let cell = thinned.find_map(|unit| after.places_in(unit, digit).single())?;
        Some(Candidate::new(cell, digit))
    };
    step.remove.iter().find_map(|removed| left_alone(removed.digit))
}
