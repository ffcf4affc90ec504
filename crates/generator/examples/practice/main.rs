//! Finds puzzles for `src/practice/puzzles.tsv`, and prints each technique's, the clearest first.
//!
//! `cargo run --release --example practice -- SECONDS [TECHNIQUE…]`
//!
//! Each technique gets that many seconds. With none named, it takes all that are not classic.

mod clues;
mod givens;
mod long_sum;
mod source;

use std::env;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use itertools::Itertools;
use nonet_layout::{Grid, Puzzle};
use nonet_logic::{Position, Step, Technique, Variant};
use nonet_solver::general::solve;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use source::Source;

/// The lesson's example, and those for practice.
const KEPT: usize = 7;
/// The search for a technique ends early when it has this many to choose from.
const ENOUGH: usize = 150;
/// The page walks to the first use while the reader waits.
const QUICK_WALK: Duration = Duration::from_millis(250);
/// A slower puzzle is still worth easing.
const LONGEST_WALK: Duration = Duration::from_millis(800);
const LONGEST_EASING: Duration = Duration::from_secs(2);
/// A puzzle with no more clutter than this is left as it is.
const CLEAR: usize = 70;
/// Easing adds a given only if it takes away this much clutter, and only up to so many givens.
const GAIN: usize = 4;
const MOST_GIVENS: usize = 36;

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let seconds = arguments.next().context("say how many seconds each technique gets")?.parse()?;
    let mut techniques: Vec<Technique> = arguments.map(|name| name.parse()).try_collect()?;
    if techniques.is_empty() {
        techniques.extend(Technique::every().iter().filter(|technique| !technique.is_classic()));
    }
    for technique in techniques {
        let source = Source::of(technique).with_context(|| format!("{technique} is classic"))?;
        let (start, mut rng) = (Instant::now(), ChaCha8Rng::seed_from_u64(technique as u64));
        let found = (0..)
            .take_while(|_| start.elapsed() < Duration::from_secs(seconds))
            .filter_map(|_| source.puzzle(technique.level(), &mut rng))
            .filter_map(|puzzle| Some((clutter(&puzzle, technique)?, puzzle)));
        let found = found.take(ENOUGH).sorted_by_key(|&(clutter, _)| clutter).collect_vec();
        let eased = found.iter().map(|found| ease(found.clone(), technique, &mut rng));
        let quick = eased.filter(|(_, puzzle)| first_use(puzzle, technique, QUICK_WALK).is_some());
        let kept = quick.take(KEPT).sorted_by_key(|&(clutter, _)| clutter).collect_vec();
        kept.iter().for_each(|(_, puzzle)| println!("{technique}\t{}", puzzle.to_line()));
        let scores = kept.iter().map(|(clutter, _)| clutter).join(" ");
        eprintln!("{technique}: {} found, and the best have a clutter of {scores}", found.len());
    }
    Ok(())
}

/// Adds givens that make the first use come sooner, or on a clearer board.
fn ease(mut best: (usize, Puzzle), technique: Technique, rng: &mut impl Rng) -> (usize, Puzzle) {
    let (start, size) = (Instant::now(), best.1.size());
    let Ok(solution) = solve(&best.1) else { return best };
    let solution = Grid::from_numbers(size, &solution);
    let mut empty = Vec::from_iter(best.1.grid().empty_cells());
    empty.shuffle(rng);
    for cell in empty.into_iter().take_while(|_| start.elapsed() < LONGEST_EASING) {
        let given = best.1.grid().filled().with(cell);
        if best.0 <= CLEAR || given.len() > MOST_GIVENS {
            break;
        }
        let fuller = best.1.with_givens(&solution.keeping(given));
        if let Some(less) = clutter(&fuller, technique).filter(|less| less + GAIN <= best.0) {
            best = (less, fuller);
        }
    }
    best
}

/// How much a learner has to look past at the technique's first use.
fn clutter(puzzle: &Puzzle, technique: Technique) -> Option<usize> {
    let FirstUse { before, position, step } = first_use(puzzle, technique, LONGEST_WALK)?;
    // A single shows on the board. What other steps ruled out has to be taken on trust.
    let trust: usize = before.iter().map(|step| if step.place.is_empty() { 3 } else { 1 }).sum();
    let notes = position.empty_cells().iter().map(|cell| position.candidates(cell).len());
    let words = step.text(&position).split(' ').count();
    let unlike = if is_as_in_lesson(&step) { 0 } else { 100 };
    Some(trust + notes.sum::<usize>() / 10 + words / 2 + unlike)
}

struct FirstUse {
    before: Vec<Step<Variant>>,
    position: Position<Variant>,
    step: Step<Variant>,
}

/// None if the path does not come to it in time, or needs a higher level first.
fn first_use(puzzle: &Puzzle, technique: Technique, time: Duration) -> Option<FirstUse> {
    let (start, mut before) = (Instant::now(), Vec::new());
    for (position, step) in Position::of_proper_puzzle(puzzle).path() {
        if step.technique.level() > technique.level() || start.elapsed() > time {
            break;
        }
        if step.technique == technique {
            return Some(FirstUse { before, position, step });
        }
        before.push(step);
    }
    None
}

/// Whether it shows the case that the lesson's words speak of.
fn is_as_in_lesson(step: &Step<Variant>) -> bool {
    let removes_five = step.remove.iter().any(|gone| u8::from(gone.digit) == 5);
    match step.technique {
        Technique::WhisperHighLow | Technique::RenbanDigits => removes_five,
        Technique::DotPair | Technique::XvPair => removes_five,
        Technique::BetweenBounds => {
            step.remove.iter().all(|gone| matches!(u8::from(gone.digit), 1 | 9))
        }
        Technique::LastCell | Technique::Innie | Technique::Outie => !step.place.is_empty(),
        _ => true,
    }
}
