//! Format 1 of the player's record. These types change only by gaining optional fields.
//!
//! Techniques are kept by their ids, as text, so that one from a later release is carried along.

use std::collections::BTreeMap;

use nonet_layout::{Cell, Digit, Grid};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Each lesson that was opened, by id, with the score of its best round if it has had one.
    pub lessons: BTreeMap<String, Option<usize>>,
    /// Each game that was reviewed, by id.
    pub games: BTreeMap<String, ReviewedGame>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReviewedGame {
    pub played_at: u64,
    /// The playing time for each hundredth of effort, if the game's time counts.
    pub pace: Option<u64>,
    pub found: BTreeMap<String, u32>,
    pub missed: BTreeMap<String, u32>,
    pub drills: Vec<SavedDrill>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDrill {
    pub technique: String,
    /// As in a link: 81 cells, or the one-line form.
    pub givens: String,
    pub digits: Grid,
    pub ruled_out: Vec<(Cell, Digit)>,
    /// The day from which it is offered. None once it is known.
    pub due: Option<i32>,
    /// How often in a row its answer has counted.
    pub run: usize,
    /// How often it has been answered.
    pub tries: u32,
}
