//! Sudoku Explainer's scale: the hardest step needed when steps are taken in its order.

mod direct;
mod scale;

use std::fmt;

use nonet_grid::Grid;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Position;
use crate::find::net;

/// A difficulty from 1.0 to about 12, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// As a number, such as 3.2.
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

impl<'de> Deserialize<'de> for Rating {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self((f64::deserialize(deserializer)? * 10.0).round() as u8))
    }
}

/// Rates a proper puzzle.
pub fn rate(puzzle: &Grid) -> Rating {
    let mut position = Position::of_proper(puzzle);
    let mut hardest = scale::LOWEST;
    loop {
        // Steps that cannot raise the rating are taken in bulk, whatever their order.
        if hardest >= scale::NAKED_SINGLE {
            position.place_singles();
        }
        if hardest >= scale::NESTED_NET {
            net::exhaust_dynamic(&mut position);
        }
        if position.is_full() {
            return Rating(hardest);
        }
        let Some((tenths, steps)) = scale::easiest(&position, hardest) else {
            return Rating(hardest);
        };
        hardest = hardest.max(tenths);
        steps.iter().for_each(|step| position.apply(step));
    }
}
