//! Long equations that leave little freedom, which is how setters hide a puzzle's way in.
//!
//! A sum of houses and clues says the most when, for its length, its total is far from what average
//! digits would give. Simulated annealing looks for such sums.

use std::ops::Range;

use itertools::Itertools;

use super::Combination;
use crate::{Equation, Layout};

const STEPS: usize = 10_000;
const HEAT: f32 = 20.0;
/// What a unit of length costs, in excess. Each run has a price of its own, for sums of each scale.
const PRICES: Range<f32> = 2.5..6.0;
/// Shorter sums are innies and outies.
const SHORTEST: i32 = 9;
/// A sum is kept if its excess is this many times the root of its length.
const LEAST_TIGHTNESS: f32 = 10.0;
const MOST_KEPT: usize = 6;

/// An equation, and how many times it takes each of the clues' equations, and then each house.
pub type Tight = (Equation, Vec<i32>);

/// The best of this many runs, from the layout's houses and these equations of its clues.
pub fn equations(layout: &Layout, clues: &[Equation], runs: usize) -> Vec<Tight> {
    if clues.is_empty() || runs == 0 {
        return Vec::new();
    }
    let size = layout.size();
    let all = Vec::from_iter(clues.iter().cloned().chain(layout.houses().map(Equation::of_house)));
    // Twice the amount by which the total is over the average's. A house has none.
    let excess = |equation: &Equation| {
        2 * equation.total
            - (size.side() as i32 + 1) * equation.terms.iter().map(|term| term.1).sum::<i32>()
    };
    let moves = Vec::from_iter(all.iter().map(|equation| (equation, excess(equation))));
    let mut dice = Dice(1);
    let prices =
        (0..runs).map(|run| PRICES.start + (PRICES.end - PRICES.start) * run as f32 / runs as f32);
    let found = prices.filter_map(|price| anneal(&moves, price, &mut dice));
    let tightest = found
        .sorted_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, sum, uses)| (sum.to_equation(size), uses));
    tightest.dedup_by(|a, b| a.0 == b.0).take(MOST_KEPT).collect()
}

/// The tightest sum that one run meets, if any is tight enough. A length is a sum of squared weights.
fn anneal(
    moves: &[(&Equation, i32)],
    price: f32,
    dice: &mut Dice,
) -> Option<(f32, Combination, Vec<i32>)> {
    let (mut sum, mut uses, mut length, mut excess) =
        (Combination::EMPTY, vec![0; moves.len()], 0, 0);
    let mut best: Option<(f32, _, _)> = None;
    for step in 0..STEPS {
        let (index, sign) =
            (dice.roll() as usize % moves.len(), if dice.roll() >> 31 == 0 { 1 } else { -1 });
        if uses[index] == sign {
            continue;
        }
        let (equation, own_excess) = moves[index];
        let growth = sum.growth(equation, sign, |weight| weight * weight);
        let gain = (sign * own_excess) as f32 - price * growth as f32;
        let heat = HEAT * (1.0 - step as f32 / STEPS as f32);
        // The system's own logarithm differs between platforms.
        if gain >= 0.0 || gain > heat * libm::logf(dice.roll() as f32 / u32::MAX as f32) {
            sum.add(equation, sign);
            uses[index] += sign;
            (length, excess) = (length + growth, excess + sign * own_excess);
            let tightness = excess as f32 / (length as f32).sqrt();
            if length >= SHORTEST
                && tightness > best.as_ref().map_or(LEAST_TIGHTNESS, |&(best, ..)| best)
            {
                best = Some((tightness, sum.clone(), uses.clone()));
            }
        }
    }
    best
}

/// Knuth's 64-bit linear congruential generator, so that a puzzle is always searched the same way.
struct Dice(u64);

impl Dice {
    fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 32) as u32
    }
}
