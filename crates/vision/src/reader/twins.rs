//! Tells print from handwriting by comparing a page's digits with each other.
//!
//! The network sees one cell, and a neat hand can pass for a typeface. But a page is set in one
//! typeface and one ink: each printed digit is the twin of the others of its value.

use super::classify::Guess;
use super::ink::{Ink, inner};
use super::plane::quantile;
use super::rectify::CROP;

/// Digits with lower odds of being an entry are the page's models of print.
const SURELY_PRINTED: f32 = -3.0;
const PLAINLY_WRITTEN: f32 = 8.0;
/// Twins may sit this many samples apart in their cells.
const SLACK: isize = 4;
/// A digit this much less like its twin than is usual on the page, as a log ratio, could be either.
const UNDECIDED: f32 = 0.9;
/// Log odds for each unit of that ratio.
const WEIGHT: f32 = 4.0;

/// The guesses, with their odds of being entries revised.
pub fn weighed(guesses: &[Guess], inks: &[Ink]) -> Vec<Guess> {
    let is_model =
        |cell: usize| guesses[cell].digit().is_some() && guesses[cell].entry_odds < SURELY_PRINTED;
    let unlikeness = |cell: usize, among: &dyn Fn(usize) -> bool| {
        let digit = Some(guesses[cell].digit()?);
        let twins = (0..81)
            .filter(|&other| other != cell && guesses[other].digit() == digit && among(other));
        twins.map(|other| 1.01 - correlation(&inks[cell], &inks[other])).reduce(f32::min)
    };
    let to_models: Vec<_> = (0..81).map(|cell| unlikeness(cell, &is_model)).collect();
    let among_models: Vec<_> =
        (0..81).filter(|&cell| is_model(cell)).filter_map(|cell| to_models[cell]).collect();
    if among_models.len() < 6 {
        return guesses.to_vec();
    }
    let usual = quantile(among_models, 0.5);
    let evidence =
        |unlikeness: f32| WEIGHT * ((unlikeness / usual).ln().clamp(-1.0, 2.6) - UNDECIDED);
    let revised = |(cell, guess): (usize, &Guess)| {
        // With no model of its value, an exact twin still speaks for print.
        let twinned = || unlikeness(cell, &|_| true).map_or(0.0, |least| evidence(least).min(0.0));
        Guess {
            entry_odds: guess.entry_odds + to_models[cell].map_or_else(twinned, evidence),
            ..*guess
        }
    };
    let mut weighed: Vec<_> = guesses.iter().enumerate().map(revised).collect();
    // Where nothing is plainly handwritten, what faintly seems so is an odd piece of type.
    if weighed.iter().all(|guess| guess.digit().is_none() || guess.entry_odds < PLAINLY_WRITTEN) {
        weighed.iter_mut().for_each(|guess| guess.entry_odds -= PLAINLY_WRITTEN / 2.0);
    }
    weighed
}

/// The best normalised correlation of two cells' ink, over small shifts.
fn correlation(a: &Ink, b: &Ink) -> f32 {
    let patch = |ink: &Ink, shift: isize| -> Vec<f32> {
        inner().map(|index| ink.strength[index.saturating_add_signed(shift)].max(0.0)).collect()
    };
    let standard = |mut patch: Vec<f32>| {
        let mean = patch.iter().sum::<f32>() / patch.len() as f32;
        let norm = patch.iter().map(|value| (value - mean).powi(2)).sum::<f32>().sqrt().max(0.01);
        patch.iter_mut().for_each(|value| *value = (*value - mean) / norm);
        patch
    };
    let fixed = standard(patch(a, 0));
    let at = |[dx, dy]: [isize; 2]| {
        let moved = standard(patch(b, dy * CROP as isize + dx));
        fixed.iter().zip(&moved).map(|(a, b)| a * b).sum::<f32>()
    };
    // Uphill from no shift: twins are near each other, and there the correlation has one peak.
    let (mut shift, mut best) = ([0_isize; 2], at([0, 0]));
    loop {
        let steps =
            [[1, 0], [-1, 0], [0, 1], [0, -1]].map(|[dx, dy]| [shift[0] + dx, shift[1] + dy]);
        let within = steps.into_iter().filter(|step| step.iter().all(|d| d.abs() <= SLACK));
        match within.map(|step| (step, at(step))).find(|&(_, value)| value > best) {
            Some(better) => (shift, best) = better,
            None => return best,
        }
    }
}
