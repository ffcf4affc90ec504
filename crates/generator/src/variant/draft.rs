//! One attempt at a puzzle. It starts with more help than it needs, and gives that up a little at a
//! time, never past the level asked for, until it is at that level and needs each of its rules.

use nonet_layout::{CellSet, Clue, Layout, Puzzle, Size, kinds};
use nonet_logic::{Level, Position, Variant};
use rand::Rng;
use rand::seq::SliceRandom;

use super::cages::Cutter;
use super::judge::{Judge, Prepared, two_solutions};
use super::shapes::random_cell;
use super::{Rule, lines, marks};

/// How many cuts in a row may bring a killer no nearer to being solved, before a cell gets its own cage.
const PATIENCE: usize = 30;
/// How often a draft that is too easy has its givens changed, before a new grid is tried.
const SWAPS: usize = 20;

#[derive(Clone)]
struct Draft<'a> {
    judge: &'a Judge<'a>,
    solution: &'a [u8],
    prepared: Prepared,
    givens: Vec<u8>,
    level: Level,
}

/// `frame` has the regions, and the rules that do not depend on the solution.
pub fn attempt(
    judge: &Judge,
    frame: Layout,
    solution: &[u8],
    rng: &mut impl Rng,
) -> Option<Puzzle> {
    let recipe = judge.recipe;
    let (size, rules) = (recipe.size, &recipe.rules[..]);
    let cutter = rules.contains(&Rule::Killer).then(|| Cutter::new(size, solution, recipe.level));
    let mut clues = frame.clues().to_vec();
    clues.extend(cutter.iter().flat_map(|cutter| cutter.cut_all(rng)));
    clues.extend(lines::lay(size, solution, rules, rng));
    clues.extend(marks::on_edges(size, solution, rules, rng));
    if rules.contains(&Rule::Sandwich) {
        clues.extend(marks::sandwiches(size, solution));
    }
    let prepared = Prepared::new(Layout::new(size, Some(frame.regions()), clues).ok()?);
    let mut draft =
        Draft { judge, solution, prepared, givens: solution.to_vec(), level: Level::Easy };

    let is_met = match cutter.filter(|_| recipe.level > Level::Easy) {
        Some(cutter) => {
            draft.givens.fill(0);
            // Random cages are mostly `expert` or above, but on a large grid they are slow to solve.
            match recipe.level >= Level::Expert && size <= Size::CLASSIC {
                true => draft.cut_until_proper(&cutter, rng)?,
                false => draft.cut_until_solvable(&cutter, rng)?,
            }
            draft.cut_harder(&cutter, rng) || rules.len() > 1 && draft.drop_clues(rng)
        }
        None => draft.drop_givens(rng) || draft.drop_clues(rng) || draft.swap_givens(rng),
    };
    is_met.then(|| draft.restore_givens(rng).finish())?
}

impl Draft<'_> {
    fn is_met(&self) -> bool {
        self.level == self.judge.recipe.level
            && self.judge.needs_each_rule(&self.prepared.layout, &self.givens)
    }

    fn count(&self) -> usize {
        self.givens.iter().filter(|&&digit| digit != 0).count()
    }

    fn orbits(&self, rng: &mut impl Rng) -> Vec<CellSet> {
        let recipe = self.judge.recipe;
        let mut orbits = recipe.symmetry.orbits_of(recipe.size);
        orbits.shuffle(rng);
        orbits
    }

    fn is_given(&self, cells: CellSet) -> bool {
        cells.iter().any(|cell| self.givens[cell.index()] != 0)
    }

    fn give(&mut self, cells: CellSet, is_given: bool) {
        for index in cells.iter().map(|cell| cell.index()) {
            self.givens[index] = if is_given { self.solution[index] } else { 0 };
        }
    }

    fn drop_givens(&mut self, rng: &mut impl Rng) -> bool {
        let (recipe, mut orbits) = (self.judge.recipe, self.orbits(rng));
        orbits.retain(|&orbit| self.is_given(orbit));
        // While many givens are left, nearly all can go, so they are tried together.
        let usual = recipe.usual_givens();
        let spare = self
            .count()
            .saturating_sub(usual.clamp(recipe.size.area() * 2 / 5, recipe.size.area() * 3 / 5));
        let (first, rest) = orbits.split_at(spare * orbits.len() / self.count().max(1));
        self.drop_some(first);
        rest.chunks(1).any(|orbit| self.drop_some(orbit) && self.count() <= usual && self.is_met())
            || self.is_met()
    }

    /// Drops each of the orbits that can go. Returns whether any did.
    fn drop_some(&mut self, orbits: &[CellSet]) -> bool {
        let cells = orbits.iter().copied().collect();
        self.give(cells, false);
        if let Some(level) = self.judge.level(&self.prepared, &self.givens) {
            self.level = level;
            return true;
        }
        self.give(cells, true);
        let (early, late) = orbits.split_at(orbits.len() / 2);
        !early.is_empty() && self.drop_some(early) | self.drop_some(late)
    }

    /// Puts a few givens back and digs again. Harder puzzles are most common near other hard ones.
    fn swap_givens(&mut self, rng: &mut impl Rng) -> bool {
        (0..SWAPS).any(|_| {
            let mut other = self.clone();
            let empty = self.orbits(rng).into_iter().filter(|&orbit| !self.is_given(orbit));
            other.give(empty.take(2).collect(), true);
            other.level = Level::Easy;
            let is_met = other.drop_givens(rng);
            if other.level >= self.level {
                *self = other;
            }
            is_met
        })
    }

    /// A level is often first needed when very few givens are left, and then there is too much
    /// searching for singles. So givens return, where the puzzle stays as it must be.
    fn restore_givens(mut self, rng: &mut impl Rng) -> Self {
        let (usual, level) = (self.judge.recipe.usual_givens(), self.level);
        for orbit in self.orbits(rng) {
            if !self.is_given(orbit) && self.count() + orbit.len() <= usual && level <= Level::Hard
            {
                self.give(orbit, true);
                if self.judge.level(&self.prepared, &self.givens) != Some(level) || !self.is_met() {
                    self.give(orbit, false);
                }
            }
        }
        self
    }

    fn drop_clues(&mut self, rng: &mut impl Rng) -> bool {
        let rules = self.judge.recipe.rules.iter().filter(|rule| rule.follows_solution());
        let kinds = Vec::from_iter(rules.flat_map(|rule| rule.kinds()));
        let clues = self.prepared.layout.clues().iter().filter(|clue| kinds.contains(&clue.kind));
        let mut clues = Vec::from_iter(clues.cloned());
        clues.shuffle(rng);
        // Gaps between cages look unfinished, so those go last.
        clues.sort_by_key(|clue| clue.kind == &kinds::KILLER);
        let mut spare = Vec::from_iter(
            kinds.iter().map(|&kind| (kind, self.prepared.layout.clues_of(kind).count() * 2 / 3)),
        );
        clues.iter().any(|clue| {
            let Some((_, spare @ 1..)) = spare.iter_mut().find(|(kind, _)| *kind == clue.kind)
            else {
                return false;
            };
            let others = self.prepared.layout.clues().iter().filter(|&other| other != clue);
            let is_dropped = self.take_clues(others.cloned().collect());
            *spare -= usize::from(is_dropped);
            is_dropped && self.is_met()
        })
    }

    /// Takes them if the puzzle is then proper, and neither easier nor too hard.
    fn take_clues(&mut self, clues: Vec<Clue>) -> bool {
        let Some(prepared) = self.prepared.with_clues(clues) else { return false };
        let level = self.judge.level(&prepared, &self.givens).filter(|&level| level >= self.level);
        level.map(|level| (self.prepared, self.level) = (prepared, level)).is_some()
    }

    /// Cuts the cages anew where the techniques get stuck, and keeps each cut that gets them no less far.
    fn cut_until_solvable(&mut self, cutter: &Cutter, rng: &mut impl Rng) -> Option<()> {
        let size = self.judge.recipe.size;
        let left = |position: &Position<Variant>| -> usize {
            position.empty_cells().iter().map(|cell| position.candidates(cell).len()).sum()
        };
        let (mut stuck, mut level) = self.judge.basic_solve(&self.prepared, &self.givens);
        let mut idle = 0;
        for _ in 0..PATIENCE * size.area() {
            let Some(cell) = random_cell(stuck.empty_cells(), rng) else {
                self.level = level;
                return Some(());
            };
            let clues = self.prepared.layout.clues();
            let cut = if idle < PATIENCE {
                cutter.recut(clues, cell, rng)
            } else {
                cutter.isolate(clues, cell)
            };
            let Some(prepared) = cut.and_then(|clues| self.prepared.with_clues(clues)) else {
                continue;
            };
            let (position, needed) = self.judge.basic_solve(&prepared, &self.givens);
            idle = if left(&position) < left(&stuck) { 0 } else { idle + 1 };
            if left(&position) <= left(&stuck) {
                (self.prepared, stuck, level) = (prepared, position, needed);
            }
        }
        None
    }

    /// Cuts the cages anew where two solutions differ, until there is only one.
    fn cut_until_proper(&mut self, cutter: &Cutter, rng: &mut impl Rng) -> Option<()> {
        for _ in 0..PATIENCE {
            self.judge.count_work(1);
            let layout = &self.prepared.layout;
            let [one, other] = &two_solutions(layout.clone(), &self.givens)?[..] else {
                return self
                    .judge
                    .level(&self.prepared, &self.givens)
                    .map(|level| self.level = level);
            };
            let unsettled =
                layout.size().cells().filter(|cell| one[cell.index()] != other[cell.index()]);
            let cell = random_cell(unsettled.collect(), rng)?;
            if let Some(clues) = cutter.recut(layout.clues(), cell, rng) {
                self.prepared = self.prepared.with_clues(clues)?;
            }
        }
        None
    }

    fn cut_harder(&mut self, cutter: &Cutter, rng: &mut impl Rng) -> bool {
        let cells: CellSet = self.judge.recipe.size.cells().collect();
        // From `expert` up, grading costs more than starting again.
        let is_slow = self.level >= Level::Expert
            && self.level < self.judge.recipe.level
            && cells.len() <= 81;
        let tries = if is_slow { 0 } else { 2 * cells.len() };
        self.is_met()
            || (0..tries).any(|_| {
                let cut = random_cell(cells, rng)
                    .and_then(|cell| cutter.recut(self.prepared.layout.clues(), cell, rng));
                cut.is_some_and(|clues| self.take_clues(clues)) && self.is_met()
            })
    }

    /// With clues, or above `hard`, the order of steps can change which techniques find one. So the puzzle is held
    /// to the path that grading takes, which also shows that it can be explained to the end.
    fn finish(self) -> Option<Puzzle> {
        let puzzle = Puzzle::new(self.prepared.layout, self.givens).ok()?;
        let highest_sure = if self.judge.recipe.has_clues() { Level::Medium } else { Level::Hard };
        let is_confirmed = self.level <= highest_sure || {
            let assessment = Position::of_proper_puzzle(&puzzle).assess();
            assessment.effort.is_some() && assessment.level() == self.level
        };
        is_confirmed.then_some(puzzle)
    }
}
