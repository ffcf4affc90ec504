//! Holds a reading to the rule that the givens have one solution, and repairs it if it can.

use itertools::Itertools;
use nonet_grid::{Cell, CellSet, Digit, Grid};
use nonet_solver::{Improper, solve};

use super::classify::Guess;
use super::entries::Entries;

/// A cell read with less confidence than this is doubtful.
const CONFIDENT: f32 = 0.9;
/// Given or entry is doubtful within these log odds.
const CLEAR_ROLE: f32 = 1.5;
/// Costs are log odds against a change. None dearer than this is made: about 1 in 1,000.
const DEAREST_CHANGE: f32 = 7.0;
/// A missing given can always be made up, so a blank cell or an entry becomes one only if it nearly
/// was already: about 1 in 50.
const DEAREST_NEW_GIVEN: f32 = 4.0;
const MOST_CHANGES_TRIED: usize = 48;

pub struct Verdict {
    pub givens: Grid,
    pub digits: Grid,
    pub solution: Result<Grid, Improper>,
    pub doubtful: CellSet,
    pub repaired: CellSet,
    /// Entries that may be called wrong, if they are, without asking.
    pub certain: CellSet,
}

/// Another reading of one cell.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    digit: Option<Digit>,
    is_given: bool,
    cost: f32,
}

impl Verdict {
    /// The likeliest reading of each cell, unrepaired.
    pub fn as_read(guesses: &[Guess]) -> Self {
        let guess = |cell: Cell| &guesses[cell.index()];
        let digits = Grid::from_fn(|cell| guess(cell).digit());
        let givens = digits.keeping(CellSet::ALL.filter(|cell| guess(cell).is_given()));
        let unclear_role =
            |cell| digits[cell].is_some() && guess(cell).entry_odds.abs() < CLEAR_ROLE;
        let doubtful =
            CellSet::ALL.filter(|cell| guess(cell).confidence() < CONFIDENT || unclear_role(cell));
        let (solution, none) = (solve(&givens), CellSet::EMPTY);
        Self { givens, digits, solution, doubtful, repaired: none, certain: none }
    }

    /// The reading after the likeliest change of at most two cells that makes the puzzle proper.
    pub fn repaired(guesses: &[Guess]) -> Self {
        let read = Self::as_read(guesses);
        if read.solution.is_ok() {
            return read;
        }
        let by_cost = Cell::all().flat_map(|cell| changes(cell, &guesses[cell.index()]));
        let likeliest: Vec<_> =
            by_cost.sorted_by(|a, b| a.cost.total_cmp(&b.cost)).take(MOST_CHANGES_TRIED).collect();
        let pairs =
            likeliest.iter().copied().combinations(2).filter(|pair| pair[0].cell != pair[1].cell);
        let cost = |plan: &[Change]| plan.iter().map(|change| change.cost).sum::<f32>();
        let plans = likeliest.iter().map(|&one| vec![one]).chain(pairs);
        let repair =
            plans.sorted_by(|a, b| cost(a).total_cmp(&cost(b))).find_map(|plan| read.after(&plan));
        repair.unwrap_or(Self { doubtful: read.doubtful | read.givens.conflicts(), ..read })
    }

    fn after(&self, plan: &[Change]) -> Option<Self> {
        let (mut givens, mut digits) = (self.givens, self.digits);
        for change in plan {
            digits[change.cell] = change.digit;
            givens[change.cell] = change.digit.filter(|_| change.is_given);
        }
        let repaired = plan.iter().map(|change| change.cell).collect();
        let solution = Ok(solve(&givens).ok()?);
        Some(Self {
            givens,
            digits,
            solution,
            doubtful: self.doubtful | repaired,
            repaired,
            ..*self
        })
    }

    /// Takes another reading of the `open` cells, none of which has a given.
    pub fn with_entries(self, open: CellSet, entries: &Entries, guesses: &[Guess]) -> Self {
        let digits = Grid::from_fn(|cell| match open.contains(cell) {
            true => entries.digits[cell],
            false => self.digits[cell],
        });
        let unclear_roles = (open & self.digits.filled())
            .filter(|cell| guesses[cell.index()].entry_odds < CLEAR_ROLE);
        let doubtful = (self.doubtful - open) | entries.doubtful | unclear_roles;
        Self { digits, doubtful, certain: entries.certain, ..self }
    }
}

/// An entry's digit is never among them, since it has no bearing on the givens.
fn changes(cell: Cell, guess: &Guess) -> Vec<Change> {
    let (read, mut changes) = (guess.digit(), Vec::new());
    let against = |digit| (guess.confidence() / guess.chance_of(digit)).ln();
    if read.is_some() {
        let cost = guess.entry_odds.abs();
        changes.push(Change { cell, digit: read, is_given: !guess.is_given(), cost });
    }
    if guess.is_given() || read.is_none() {
        let others = Digit::all().map(Some).chain([None]).filter(|&digit| digit != read);
        let as_given = if read.is_none() { guess.entry_odds.max(0.0) } else { 0.0 };
        changes.extend(others.map(|digit| Change {
            cell,
            digit,
            is_given: true,
            cost: against(digit) + as_given,
        }));
    }
    let dearest = if guess.is_given() { DEAREST_CHANGE } else { DEAREST_NEW_GIVEN };
    changes.retain(|change| change.cost <= dearest);
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Row 1 is 6 8 2 7 3 1 4 5 9.
    const PUZZLE: &str =
        "6.2.3.4597.4..2....5.68.......5..8.12...6...78.3..7.......75.1....4..5.3548.1.7.6";

    fn puzzle() -> Grid {
        PUZZLE.parse().unwrap()
    }

    fn guess(ranked: &[(usize, f32)], entry_odds: f32) -> Guess {
        let mut chances = [1e-5; 10];
        ranked.iter().for_each(|&(class, chance)| chances[class] = chance);
        Guess { chances, entry_odds, turns: [0.25; 4] }
    }

    fn clear(grid: &Grid) -> Vec<Guess> {
        Cell::all()
            .map(|cell| guess(&[(grid[cell].map_or(0, |d| d.index() + 1), 1.0)], -9.0))
            .collect()
    }

    fn cells(set: CellSet) -> Vec<usize> {
        set.iter().map(Cell::index).collect()
    }

    #[test]
    fn two_misread_givens_take_their_second_guesses() {
        let mut guesses = clear(&puzzle());
        guesses[0] = guess(&[(5, 0.7), (6, 0.3)], -9.0);
        guesses[8] = guess(&[(4, 0.97), (9, 0.03)], -9.0);
        let verdict = Verdict::repaired(&guesses);
        assert_eq!((verdict.givens, cells(verdict.repaired)), (puzzle(), vec![0, 8]));
    }

    #[test]
    fn a_wrong_entry_stays_wrong_even_if_its_second_guess_is_right() {
        let mut guesses = clear(&puzzle());
        guesses[0] = guess(&[(5, 0.7), (6, 0.3)], -9.0);
        guesses[1] = guess(&[(3, 0.55), (8, 0.45)], 6.0);
        let verdict = Verdict::repaired(&guesses);
        assert_eq!(verdict.givens, puzzle());
        assert!(verdict.digits.to_string().starts_with("632"));
        assert_eq!((cells(verdict.repaired), cells(verdict.doubtful)), (vec![0], vec![0, 1]));
    }

    #[test]
    fn a_needed_given_is_recovered_if_faint_but_never_invented() {
        let without = |cell| puzzle().keeping(CellSet::ALL.without(cell));
        let needed = puzzle().digits().find(|given| solve(&without(given.cell)).is_err()).unwrap();
        let mut guesses = clear(&without(needed.cell));
        assert_eq!(Verdict::repaired(&guesses).solution, Err(Improper::SeveralSolutions));
        guesses[needed.cell.index()] = guess(&[(0, 0.8), (needed.digit.index() + 1, 0.2)], -9.0);
        assert_eq!(Verdict::repaired(&guesses).givens, puzzle());
    }

    #[test]
    fn a_clash_between_clear_givens_is_shown_not_repaired() {
        let mut guesses = clear(&puzzle());
        guesses[1] = guess(&[(9, 1.0)], -9.0);
        let verdict = Verdict::repaired(&guesses);
        assert!(verdict.solution.is_err());
        assert_eq!(cells(verdict.doubtful), [1, 8]);
    }
}
