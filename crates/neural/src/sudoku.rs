//! Sudoku as 729 actions, of which each cell, and each digit in each unit, takes exactly one.

use nonet_grid::{Candidate, Cell, CellSet, Digit, Grid, Unit};

use crate::problem::action_symbols;
use crate::{Action, Problem, Trail, Verdict, Verifier};

/// A puzzle. Its rules are naked singles, and hidden singles in a row, a column or a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sudoku(pub Grid);

/// By digit, the cells that hold it and the cells that still could.
struct Places {
    placed: [CellSet; 9],
    open: [CellSet; 9],
    filled: CellSet,
    has_clash: bool,
}

impl Sudoku {
    /// The action that places a candidate.
    pub fn action(candidate: Candidate) -> Action {
        candidate.cell.index() * 9 + candidate.digit.index()
    }

    /// The candidate that an action places, if the number is in range.
    pub fn candidate(action: Action) -> Option<Candidate> {
        Some(Candidate::new(Cell::from_index(action / 9)?, Digit::from_index(action % 9)?))
    }

    /// The givens and the digits taken. Of two digits in one cell, the later shows.
    pub fn grid(&self, trail: &Trail) -> Grid {
        let mut grid = self.0;
        candidates(trail.taken()).for_each(|taken| grid[taken.cell] = Some(taken.digit));
        grid
    }

    fn places(&self, trail: &Trail) -> Places {
        let (mut placed, mut barred) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
        for Candidate { cell, digit } in self.0.digits().chain(candidates(trail.taken())) {
            placed[digit.index()].insert(cell);
            barred[digit.index()] |= cell.peers();
        }
        let filled: CellSet = placed.into_iter().collect();
        let has_clash = placed.iter().map(|cells| cells.len()).sum::<usize>() > filled.len()
            || placed.iter().zip(barred).any(|(cells, barred)| cells.intersects(barred));
        candidates(trail.struck()).for_each(|out| barred[out.digit.index()].insert(out.cell));
        Places {
            placed,
            open: barred.map(|cells| CellSet::ALL - filled - cells),
            filled,
            has_clash,
        }
    }
}

fn candidates(actions: &[Action]) -> impl Iterator<Item = Candidate> {
    actions.iter().filter_map(|&action| Sudoku::candidate(action))
}

impl Problem for Sudoku {
    /// The same cell; and the same digit in the row, the column and the box.
    const HEADS: usize = 4;

    fn actions(&self) -> usize {
        729
    }

    fn link(&self, node: usize, other: usize) -> u8 {
        let Some((a, b)) = Self::candidate(node).zip(Self::candidate(other)) else { return 0 };
        match (a.cell == b.cell, a.digit == b.digit) {
            (true, false) => 1,
            (false, true) => {
                let (ours, theirs) = (a.cell.units(), b.cell.units());
                (0..3).map(|kind| u8::from(ours[kind] == theirs[kind]) << (kind + 1)).sum()
            }
            _ => 0,
        }
    }

    fn symbols(&self, trail: &Trail) -> Vec<u8> {
        let mut symbols = action_symbols(self.actions(), trail);
        self.0.digits().for_each(|given| symbols[Self::action(given)] = 1);
        symbols
    }
}

impl Verifier for Sudoku {
    fn verdict(&self, trail: &Trail) -> Verdict {
        let Places { placed, open, filled, has_clash } = self.places(trail);
        let (mut once, mut twice) = (filled, CellSet::EMPTY);
        for cells in open {
            twice |= once & cells;
            once |= cells;
        }
        if has_clash || once != CellSet::ALL {
            return Verdict::Contradiction;
        }
        let mut forced = Vec::new();
        for digit in Digit::all() {
            let (placed, open) = (placed[digit.index()], open[digit.index()]);
            let mut singles = open - twice;
            for unit in Unit::all().map(Unit::cells).filter(|unit| !unit.intersects(placed)) {
                let places = open & unit;
                if places.is_empty() {
                    return Verdict::Contradiction;
                }
                if places.single().is_some() {
                    singles |= places;
                }
            }
            forced.extend(Candidate::across(singles, digit).map(Self::action));
        }
        Verdict::of(forced, filled == CellSet::ALL)
    }

    fn open(&self, trail: &Trail) -> Vec<Action> {
        let open = self.places(trail).open;
        let is_open = |at: Candidate| open[at.digit.index()].contains(at.cell);
        (0..729).filter(|&action| Self::candidate(action).is_some_and(is_open)).collect()
    }
}
