//! One try at reading the puzzle, on one lattice.

use nonet_grid::CellSet;

use super::classify::{Classifier, Guess, quarter_turns};
use super::ink::{self, Ink};
use super::lattice::Lattice;
use super::network::ModelError;
use super::pyramid::Pyramid;
use super::rectify::Crops;
use super::styles::typeset_entries;
use super::twins;
use super::verify::Verdict;

pub struct Attempt {
    /// Turned so that the puzzle is upright in it.
    pub lattice: Lattice,
    pub crops: Crops,
    pub inks: Vec<Ink>,
    pub verdict: Verdict,
    pub has_handwriting: bool,
}

impl Attempt {
    pub fn on(
        classifier: &Classifier,
        pyramid: &Pyramid,
        mut lattice: Lattice,
    ) -> Result<Self, ModelError> {
        let look = |crops: Crops| {
            let inks = ink::measure(&crops);
            classifier.guess(&inks).map(|guesses| (crops, inks, guesses))
        };
        let (mut crops, mut inks, mut guesses) = look(Crops::cut(pyramid, &lattice, 1.0))?;
        if let turns @ 1.. = quarter_turns(&guesses, &inks) {
            lattice = (0..turns).try_fold(lattice.clone(), |l, _| l.turned()).unwrap_or(lattice);
            (crops, inks, guesses) = look(Crops::cut(pyramid, &lattice, 1.0))?;
        }
        let mut weighed = twins::weighed(&guesses, &inks);
        let mut verdict = judge(&crops, &inks, &weighed);
        // A second, closer look settles many doubts. A great many mean that this is not the grid.
        if (1..30).contains(&verdict.doubtful.len()) {
            let (_, _, closer) = look(Crops::cut(pyramid, &lattice, 1.1))?;
            guesses = guesses.iter().zip(&closer).map(|(a, b)| a.with(b)).collect();
            weighed = twins::weighed(&guesses, &inks);
            verdict = judge(&crops, &inks, &weighed);
        }
        let has_handwriting =
            weighed.iter().any(|guess| guess.digit().is_some() && !guess.is_given());
        Ok(Self { lattice, crops, inks, verdict, has_handwriting })
    }

    /// Whether no other lattice is worth trying.
    pub fn is_settled(&self) -> bool {
        self.verdict.solution.is_ok()
            && self.verdict.repaired.is_empty()
            && self.verdict.doubtful.len() < 6
    }

    /// Higher is better.
    pub fn merit(&self) -> f32 {
        let Verdict { solution, doubtful, repaired, .. } = &self.verdict;
        let doubts = doubtful.len() + 3 * repaired.len();
        f32::from(solution.is_ok()) * 100.0 + 40.0 * self.lattice.evidence - doubts as f32
    }
}

/// Takes the first split into givens and entries that makes a proper puzzle, repaired if need be.
fn judge(crops: &Crops, inks: &[Ink], guesses: &[Guess]) -> Verdict {
    let with_entries = |(entries, odds): (CellSet, f32)| {
        let mut guesses = guesses.to_vec();
        entries.iter().for_each(|cell| guesses[cell.index()].entry_odds = odds);
        guesses
    };
    let splits: Vec<_> =
        typeset_entries(crops, inks, guesses).into_iter().map(with_entries).collect();
    let unrepaired = splits.iter().map(|split| Verdict::as_read(split));
    let mut verdicts = unrepaired.chain(splits.iter().map(|split| Verdict::repaired(split)));
    verdicts
        .find(|verdict| verdict.solution.is_ok())
        .unwrap_or_else(|| Verdict::repaired(&splits[0]))
}
