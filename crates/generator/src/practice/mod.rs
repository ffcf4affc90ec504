//! Puzzles for the lessons on other sizes and rules. Nonet found them with `examples/practice`.

use nonet_layout::{Disguise, Puzzle};
use nonet_logic::{Position, Technique};

use crate::scramble::scramble;

/// Each line has a technique's id, a tab and a puzzle. A technique's first is its lesson's example.
const PUZZLES: &str = include_str!("puzzles.tsv");
/// A disguise changes which of two equal steps comes first, and now and then with it the path.
const DISGUISES: u64 = 3;

/// A proper puzzle whose path has a step of the technique, with nothing of a higher level before
/// it. None if the technique [is classic](Technique::is_classic).
///
/// Number 0 is the lesson's example. The others go round the rest of the stock, in disguise.
pub fn practice_puzzle(technique: Technique, number: u64) -> Option<Puzzle> {
    let rows = PUZZLES.lines().filter_map(|line| line.split_once('\t'));
    let stock = Vec::from_iter(rows.filter(|&(id, _)| id == technique.id()).map(|(_, line)| line));
    let (example, others) = stock.split_first()?;
    if number == 0 {
        return Puzzle::from_line(example)?.ok();
    }
    let turn = (number - 1).checked_rem(others.len() as u64)?;
    let plain = Puzzle::from_line(others[turn as usize])?.ok()?;
    let numbers = (0..DISGUISES).map(|attempt| scramble(scramble(number).wrapping_add(attempt)));
    let mut disguised = numbers.map(|number| Disguise::numbered(&plain, number).puzzle());
    Some(disguised.find(|puzzle| comes_to(puzzle, technique)).unwrap_or(plain))
}

fn comes_to(puzzle: &Puzzle, technique: Technique) -> bool {
    let path = Position::of_proper_puzzle(puzzle).path().map(|(_, step)| step.technique);
    path.take_while(|used| used.level() <= technique.level()).any(|used| used == technique)
}
