//! Puzzles of every size and rule.

mod cages;
mod draft;
mod error;
mod fill;
mod harder;
mod judge;
mod lines;
mod marks;
mod regions;
mod rule;
mod shapes;
mod variety;

use std::fmt;

use itertools::Itertools;
use nonet_layout::{Layout, Puzzle, Size};
use nonet_logic::Level;
use rand::Rng;

use crate::recipe::series;
use crate::{Generated, Recipe, Symmetry};
pub use error::VariantError;
pub use harder::harder_variant;
use judge::Judge;
pub use rule::Rule;
pub use variety::Variety;

/// How many searches for a full grid are made before the rules are taken to allow none.
const SEARCHES: usize = 2000;
/// A level that a trial has shown to be possible gets this many times a trial's work.
const PERSISTENCE: usize = 50;

/// What to generate, at any size and with any rules.
///
/// ```
/// use nonet_generator::{Rule, VariantRecipe};
/// use nonet_layout::Size;
/// use nonet_logic::Level;
///
/// let recipe = VariantRecipe::new(Size::new(6).unwrap(), &[Rule::Killer], Level::Medium)?;
/// let made = recipe.generate(7, 0)?;
/// assert_eq!(made.puzzle.layout().rules(), ["killer"]);
/// assert!(made.puzzle.is_solved_by(&made.solution));
/// # Ok::<(), nonet_generator::VariantError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VariantRecipe {
    size: Size,
    rules: Vec<Rule>,
    level: Level,
    symmetry: Symmetry,
}

/// A proper puzzle of any size and rule, with its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GeneratedVariant {
    /// The layout and the givens. It is not proper without any one of its rules.
    pub puzzle: Puzzle,
    /// Row by row.
    pub solution: Vec<u8>,
}

impl From<Generated> for GeneratedVariant {
    fn from(made: Generated) -> Self {
        Self { puzzle: made.puzzle.into(), solution: Puzzle::from(made.solution).givens().to_vec() }
    }
}

impl VariantRecipe {
    /// The most rules that can be mixed.
    pub const MOST_RULES: usize = 4;

    /// The rules may come in any order.
    pub fn new(size: Size, rules: &[Rule], level: Level) -> Result<Self, VariantError> {
        let rules = Vec::from_iter(rules.iter().copied().sorted().dedup());
        if rules.len() > Self::MOST_RULES {
            return Err(VariantError::TooManyRules);
        }
        if rules.contains(&Rule::Windoku) && size != Size::CLASSIC {
            return Err(VariantError::WindokuSize);
        }
        Ok(Self { size, rules, level, symmetry: Symmetry::default() })
    }

    /// The same recipe with another pattern for the givens.
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Puzzle number `index` of a seed's series: the same on every platform within one release.
    pub fn generate(&self, seed: u64, index: u64) -> Result<GeneratedVariant, VariantError> {
        if self.size == Size::CLASSIC && self.rules.is_empty() {
            let recipe = Recipe::new(self.level).with_symmetry(self.symmetry);
            return Ok(recipe.generate(seed, index)?.into());
        }
        // Otherwise one seed would give the same solution under every rule.
        let salt: u64 = self.rules.iter().map(|&rule| 1 << (48 + rule as u32)).sum();
        let mut rng = series(seed ^ salt, index);
        let mut made = self.search(1, &mut rng)?;
        if made.is_none() && self.is_possible() {
            made = self.search(PERSISTENCE, &mut rng)?;
        }
        made.ok_or_else(|| {
            let is_possible = |&level: &Level| {
                level != self.level && Self { level, ..self.clone() }.is_possible()
            };
            let possible = Level::ALL.iter().copied().filter(is_possible).collect();
            VariantError::Level { kind: self.to_string(), level: self.level, possible }
        })
    }

    fn has_clues(&self) -> bool {
        self.rules.iter().any(|rule| rule.follows_solution())
    }

    /// By a trial with a fixed seed, so that every seed gets the same answer.
    fn is_possible(&self) -> bool {
        matches!(self.search(1, &mut series(0, 0)), Ok(Some(_)))
    }

    fn search(
        &self,
        trials: usize,
        rng: &mut impl Rng,
    ) -> Result<Option<GeneratedVariant>, VariantError> {
        let (size, judge) = (self.size, Judge::new(self));
        let no_grid = || VariantError::NoGrid(self.to_string());
        let fixed = self.rules.iter().flat_map(|rule| rule.fixed_clues()).collect();
        let boxes = Layout::new(size, None, fixed).map_err(|_| no_grid())?;
        while judge.work() < trials * 30 * size.area() * size.area() {
            judge.count_work(size.side());
            let mut solution =
                fill::solution(&boxes, &vec![0; size.area()], SEARCHES, rng).ok_or_else(no_grid)?;
            let frame = match self.rules.contains(&Rule::Jigsaw) {
                true => regions::jigsaw(boxes.clone(), &mut solution, rng),
                false => Some(boxes.clone()),
            };
            if let Some(puzzle) =
                frame.and_then(|frame| draft::attempt(&judge, frame, &solution, rng))
            {
                return Ok(Some(GeneratedVariant { puzzle, solution }));
            }
        }
        Ok(None)
    }

    /// About as many as make the level's usual effort. Above `hard`, there are as many as it takes.
    fn usual_givens(&self) -> usize {
        let percent = match self.level {
            Level::Easy => 56,
            _ if self.rules.contains(&Rule::Killer) => return 0,
            Level::Medium => 43,
            Level::Hard => 36,
            _ => 100,
        };
        // A larger grid needs a greater share of givens for any level.
        let plain = self.size.area() * (percent + self.size.side().saturating_sub(9)) / 100;
        self.rules.iter().fold(plain, |givens, rule| givens * rule.givens_kept() / 100)
    }
}

/// Its size and rules: `6×6`, or `9×9 x killer`.
impl fmt::Display for VariantRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.size.side())?;
        self.rules.iter().try_for_each(|rule| write!(f, " {rule}"))
    }
}
