//! The textbook solvers, compared on four groups of generated puzzles.

use nonet_grid::Grid;
use nonet_logic::Level;
use nonet_solver::textbook::{End, Method, Search};
use serde::{Deserialize, Serialize};

use crate::minimal::dug;
use crate::recipe::series;
use crate::{GenerateError, Recipe};

/// How many groups the puzzles fall into.
pub const GROUPS: usize = 4;
/// How many puzzles each group has in the usual experiment.
pub const PUZZLES_PER_GROUP: u32 = 25;
/// The seed of the figures in the docs.
pub const DEFAULT_SEED: u64 = 1;

/// The former name of [`PUZZLES_PER_GROUP`].
#[deprecated(note = "renamed to `PUZZLES_PER_GROUP`")]
pub const PUZZLES_A_GROUP: u32 = PUZZLES_PER_GROUP;
/// The former name of [`DEFAULT_SEED`].
#[deprecated(note = "renamed to `DEFAULT_SEED`")]
pub const USUAL_SEED: u64 = DEFAULT_SEED;

/// How the puzzles are sorted into groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grouping {
    /// By the techniques needed, from `easy` to `expert`.
    Level,
    /// By the number of givens, whatever the techniques: 45, 34, 28, and minimal below that.
    Givens,
}

/// One puzzle's positions, by [`Method::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// The positions that each method searched.
    pub positions: [u64; 3],
    /// Whether any search stopped at the limit.
    pub gave_up: bool,
}

impl Grouping {
    fn names(self) -> [&'static str; GROUPS] {
        match self {
            Self::Level => ["easy", "medium", "hard", "expert"],
            Self::Givens => ["45 givens", "34 givens", "28 givens", "fewer"],
        }
    }

    /// Puzzle number `index` belongs to group `index % GROUPS`.
    pub fn puzzle(self, seed: u64, index: u64) -> Result<Grid, GenerateError> {
        let group = index as usize % GROUPS;
        if self == Self::Level {
            return Ok(Recipe::new(Level::ALL[group]).generate(seed, index)?.puzzle);
        }
        let (floor, most) = [(45, 45), (34, 34), (28, 28), (0, 27)][group];
        let mut rng = series(seed, index);
        loop {
            let puzzle = dug(floor, &mut rng).puzzle;
            if puzzle.filled().len() <= most {
                return Ok(puzzle);
            }
        }
    }

    /// Runs the solvers on [`Self::puzzle`].
    pub fn trial(self, seed: u64, index: u64) -> Result<Trial, GenerateError> {
        self.puzzle(seed, index).map(|puzzle| Trial::of(&puzzle))
    }
}

impl Trial {
    /// Runs each solver on the puzzle.
    pub fn of(puzzle: &Grid) -> Self {
        let mut gave_up = false;
        let positions = Method::ALL.map(|method| {
            let mut search = Search::new(method, puzzle);
            gave_up |= search.finish() == End::GaveUp;
            search.position_count()
        });
        Self { positions, gave_up }
    }
}

/// One line of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The group's English name.
    pub group: &'static str,
    /// How many of its puzzles have been solved.
    pub puzzles: u64,
    /// By [`Method::ALL`]. A search that gave up counts at the limit.
    pub totals: [u64; 3],
    /// On how many of them a search stopped at the limit.
    pub gave_up: u64,
}

impl Row {
    /// Each method's mean, in tenths of a position.
    pub fn mean_tenths(&self) -> [u64; 3] {
        self.totals.map(|total| (total * 10 + self.puzzles / 2) / self.puzzles.max(1))
    }

    /// Each method's mean for people: `2.4`, `13,373`.
    pub fn means(&self) -> [String; 3] {
        [0, 1, 2].map(|method| match self.mean_tenths()[method] {
            tenths @ ..100 => format!("{}.{}", tenths / 10, tenths % 10),
            _ => thousands((self.totals[method] + self.puzzles / 2) / self.puzzles),
        })
    }
}

/// A row for each group, and one for all, from the trials in order.
pub fn table(grouping: Grouping, trials: &[Trial]) -> Vec<Row> {
    let groups = grouping.names().into_iter().chain(["all"]);
    let mut rows =
        Vec::from_iter(groups.map(|group| Row { group, puzzles: 0, totals: [0; 3], gave_up: 0 }));
    for (index, trial) in trials.iter().enumerate() {
        for row in [index % GROUPS, GROUPS] {
            let row = &mut rows[row];
            row.puzzles += 1;
            row.gave_up += u64::from(trial.gave_up);
            row.totals = [0, 1, 2].map(|method| row.totals[method] + trial.positions[method]);
        }
    }
    rows
}

/// `13,373`.
pub fn thousands(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}
