//! Says how hard a draft is, and whether it needs its rules.

use std::cell::Cell;

use nonet_grid::{Digit, Grid};
use nonet_layout::{CellSet, Clue, Layout, Puzzle, Size};
use nonet_logic::{Level, Position, Variant};
use nonet_solver::count_solutions;
use nonet_solver::general::solutions_until;

use super::{Rule, VariantRecipe};

/// A draft whose solutions take more guesses than this to count is passed over.
const MOST_GUESSES: u32 = 2000;
/// Grading with sums and lines takes about this many times as long as without.
const CLUE_COST: usize = 10;

/// A layout, ready for the techniques.
#[derive(Clone)]
pub struct Prepared {
    pub layout: Layout,
    pub empty: Position<Variant>,
}

impl Prepared {
    pub fn new(layout: Layout) -> Self {
        Self { empty: Position::of_layout(layout.clone()), layout }
    }

    pub fn with_clues(&self, clues: Vec<Clue>) -> Option<Self> {
        Layout::new(self.layout.size(), Some(self.layout.regions()), clues).ok().map(Self::new)
    }
}

pub struct Judge<'a> {
    pub recipe: &'a VariantRecipe,
    /// Counted, not timed, so that a seed has the same outcome on every machine.
    work: Cell<usize>,
}

impl<'a> Judge<'a> {
    pub fn new(recipe: &'a VariantRecipe) -> Self {
        Self { recipe, work: Cell::new(0) }
    }

    pub fn work(&self) -> usize {
        self.work.get()
    }

    pub fn count_work(&self, gradings: usize) {
        self.work.set(self.work() + gradings * if self.recipe.has_clues() { CLUE_COST } else { 1 });
    }

    /// Where the techniques up to `hard`, or the recipe's level, get to, and the level that they need.
    pub fn basic_solve(&self, prepared: &Prepared, givens: &[u8]) -> (Position<Variant>, Level) {
        self.count_work(1);
        let mut position = prepared.empty.with_digits(givens);
        let level = position.solve_up_to(self.recipe.level.min(Level::Hard));
        (position, level)
    }

    /// The puzzle's level, if it is proper and no harder than the recipe's.
    pub fn level(&self, prepared: &Prepared, givens: &[u8]) -> Option<Level> {
        // Techniques that finish a puzzle prove it proper. The harder ones are slow to fail, so
        // the solver goes before them.
        let (position, level) = self.basic_solve(prepared, givens);
        if position.is_full() {
            return Some(level);
        }
        if self.recipe.level <= Level::Hard
            || two_solutions(prepared.layout.clone(), givens)?.len() != 1
        {
            return None;
        }
        let given: CellSet =
            self.recipe.size.cells().filter(|cell| givens[cell.index()] != 0).collect();
        position.assuming_proper(given).level_up_to(self.recipe.level)
    }

    /// Whether the puzzle stops being proper without any one of the recipe's rules.
    pub fn needs_each_rule(&self, layout: &Layout, givens: &[u8]) -> bool {
        // Most drafts have one rule and are 9 × 9, and the classic solver is much the faster.
        if self.recipe.rules.len() == 1 && layout.size() == Size::CLASSIC {
            let grid = Grid::from_fn(|cell| Digit::new(givens[cell.index()]));
            return count_solutions(&grid, 2) != 1;
        }
        self.recipe.rules.iter().all(|&rule| {
            let (kinds, regions) = (rule.kinds(), (rule != Rule::Jigsaw).then(|| layout.regions()));
            let others = layout.clues().iter().filter(|clue| !kinds.contains(&clue.kind));
            let without = Layout::new(layout.size(), regions, others.cloned().collect()).ok();
            without
                .and_then(|layout| two_solutions(layout, givens))
                .is_some_and(|found| found.len() != 1)
        })
    }
}

/// Or fewer, if it has no more.
pub fn two_solutions(layout: Layout, givens: &[u8]) -> Option<Vec<Vec<u8>>> {
    let (puzzle, mut guesses) = (Puzzle::new(layout, givens.to_vec()).ok()?, 0..MOST_GUESSES);
    solutions_until(&puzzle, 2, || guesses.next().is_none()).ok()
}
