//! Weighs what each entry looks like against the solution.
//!
//! Most entries are right, so a scrawl that could be the solution's digit probably is. But the
//! player came to find the wrong ones, so the solution settles only close calls, and any reading
//! that it changes is doubtful.

use nonet_grid::{Cell, CellSet, Digit, Grid};

use super::classify::{Chances, class_of};
use super::plane::argmax;

/// A reading with this chance stands, whatever the solution says.
const CLEAR: f32 = 0.995;
/// With less than this, before weighing, a digit is a close call.
const LIKELY: f32 = 0.75;
/// With less than this, after weighing, so is any reading.
const CONFIDENT: f32 = 0.97;
/// Where there is no entry at all, this much chance of a blank is enough.
const SPECK: f32 = 0.6;
/// A wrong entry needs this much to be called wrong without asking.
const NEARLY_CERTAIN: f32 = 0.999;
/// A page's rate of mistakes starts from this, which counts as much as `PRIOR_ENTRIES` entries.
const USUAL_MISTAKES: f32 = 0.04;
const PRIOR_ENTRIES: f32 = 20.0;
/// In training, a blank is this many times as common as any one digit.
const BLANKS_IN_TRAINING: f32 = 2.5;

/// The reading of the cells that hold no given.
pub struct Entries {
    pub digits: Grid,
    pub doubtful: CellSet,
    /// Digits that may be called wrong, if they are, without asking.
    pub certain: CellSet,
}

/// What is expected of a page before looking at a cell.
#[derive(Clone, Copy)]
pub struct Rates {
    /// The share of its open cells that have an entry.
    filled: f32,
    /// The share of those that are wrong.
    wrong: f32,
}

impl Rates {
    /// The rates that best explain the page, by expectation and maximisation.
    pub fn estimate(open: CellSet, chances: &[Chances], solution: Option<&Grid>) -> Self {
        let improve = |rates: Self, _| {
            let (mut filled, mut wrong) = (0.0, 0.0);
            for cell in open {
                let answer = solution.and_then(|solution| solution[cell]);
                let weighed = rates.weigh(&chances[cell.index()], answer);
                filled += 1.0 - weighed[0];
                wrong += answer.map_or(0.0, |_| 1.0 - weighed[0] - weighed[class_of(answer)]);
            }
            Self {
                // Neither a first entry nor a last gap may be explained away.
                filled: (filled / open.len().max(1) as f32).clamp(0.3, 0.9),
                wrong: ((wrong + USUAL_MISTAKES * PRIOR_ENTRIES) / (filled + PRIOR_ENTRIES))
                    .min(8.0 / 9.0),
            }
        };
        (0..6).fold(Self { filled: 0.5, wrong: 0.2 }, improve)
    }

    /// A cell's chances, given its answer if that is known.
    pub fn weigh(self, chances: &Chances, answer: Option<Digit>) -> Chances {
        let prior = |class: usize| match answer {
            _ if class == 0 => (1.0 - self.filled) / BLANKS_IN_TRAINING,
            None => self.filled / 9.0,
            Some(_) if class == class_of(answer) => self.filled * (1.0 - self.wrong),
            Some(_) => self.filled * self.wrong / 8.0,
        };
        normalised(std::array::from_fn(|class| chances[class] * prior(class)))
    }
}

impl Entries {
    /// `typeset` are the entries in an app, whose look leaves no room for doubt.
    pub fn read(
        open: CellSet,
        typeset: CellSet,
        chances: &[Chances],
        solution: Option<&Grid>,
    ) -> Self {
        let rates = Rates::estimate(open, chances, solution);
        let mut entries =
            Self { digits: Grid::EMPTY, doubtful: CellSet::EMPTY, certain: CellSet::EMPTY };
        for cell in open {
            let answer = solution.and_then(|solution| solution[cell]);
            entries.decide(cell, &chances[cell.index()], answer, rates, typeset.contains(cell));
        }
        // On a page that nobody has written on, a faint mark is a speck.
        if entries.digits == Grid::EMPTY {
            entries.doubtful = entries.doubtful.filter(|cell| chances[cell.index()][0] < SPECK);
        }
        entries
    }

    fn decide(
        &mut self,
        cell: Cell,
        chances: &Chances,
        answer: Option<Digit>,
        rates: Rates,
        is_typeset: bool,
    ) {
        let (seen, weighed) = (argmax(*chances), rates.weigh(chances, answer));
        let is_clear = chances[seen] >= CLEAR;
        let read = if is_clear { seen } else { argmax(weighed) };
        let digit = Digit::new(read as u8);
        let is_certain = weighed[read] >= NEARLY_CERTAIN || is_typeset && is_clear;
        let is_wrong = digit.is_some() && answer.is_some() && digit != answer;
        let is_close = chances[read] < LIKELY || !is_clear && weighed[read] < CONFIDENT;
        self.digits[cell] = digit;
        self.certain.set(cell, is_certain && digit.is_some());
        self.doubtful.set(cell, read != seen || is_close || is_wrong && !is_certain);
    }
}

pub fn normalised(weights: Chances) -> Chances {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total.max(f32::MIN_POSITIVE))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Row 1 is 6 8 2 7 3 1 4 5 9.
    const SOLUTION: &str =
        "682731459734952168951684372476529831215368947893147625369875214127496583548213796";

    fn looks(ranked: &[(usize, f32)]) -> Chances {
        let mut chances = [2e-4; 10];
        ranked.iter().for_each(|&(class, chance)| chances[class] = chance);
        normalised(chances)
    }

    /// A finished page of clear digits, of which the last `wrong` are wrong, with this first cell.
    fn read(first: Chances, wrong: usize) -> Entries {
        let solution: Grid = SOLUTION.parse().unwrap();
        let written = |cell: Cell| match class_of(solution[cell]) {
            _ if cell == Cell::FIRST => first,
            right if cell.index() >= 81 - wrong => looks(&[(right % 9 + 1, 1.0)]),
            right => looks(&[(right, 1.0)]),
        };
        let chances: Vec<_> = Cell::all().map(written).collect();
        Entries::read(CellSet::ALL, CellSet::EMPTY, &chances, Some(&solution))
    }

    fn first(entries: &Entries) -> (usize, bool) {
        (class_of(entries.digits[Cell::FIRST]), entries.doubtful.contains(Cell::FIRST))
    }

    #[test]
    fn a_digit_that_looks_much_like_the_answer_is_taken_without_asking() {
        assert_eq!(first(&read(looks(&[(6, 0.85), (5, 0.15)]), 0)), (6, false));
    }

    #[test]
    fn a_close_call_goes_to_the_answer_and_is_asked_about() {
        for six in [0.2, 0.6] {
            assert_eq!(first(&read(looks(&[(5, 1.0 - six), (6, six)]), 0)), (6, true));
        }
    }

    #[test]
    fn a_clear_wrong_digit_stays_wrong_and_a_lone_one_is_asked_about() {
        assert_eq!(first(&read(looks(&[(5, 0.998), (6, 0.001)]), 0)), (5, true));
    }

    #[test]
    fn on_a_page_full_of_mistakes_the_solution_counts_for_little() {
        let leaning = looks(&[(5, 0.96), (6, 0.04)]);
        assert_eq!((first(&read(leaning, 0)).0, first(&read(leaning, 60)).0), (6, 5));
        let (solution, entries): (Grid, _) = (SOLUTION.parse().unwrap(), read(leaning, 60));
        assert_eq!(CellSet::ALL.filter(|cell| entries.digits[cell] != solution[cell]).len(), 61);
    }
}
