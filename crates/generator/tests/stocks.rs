//! The daily killer and mini, and the lessons' puzzles for other rules.

use std::collections::HashSet;

use nonet_generator::{DAILY_LEVELS, Daily, Rule, Variety, practice_puzzle, variant_daily};
use nonet_layout::{Disguise, Puzzle, Size};
use nonet_logic::{Level, Position, Technique};
use nonet_solver::general::solve;

fn first_use(puzzle: &Puzzle, technique: Technique) -> Option<usize> {
    Position::of_proper_puzzle(puzzle).path().position(|(_, step)| step.technique == technique)
}

#[test]
fn a_daily_is_found_by_its_variety_and_only_a_classic_one_by_its_level() {
    let classic = DAILY_LEVELS.iter().map(|&level| Daily::Classic(level));
    assert_eq!(Daily::ALL, Vec::from_iter(classic.chain([Daily::Killer, Daily::Mini])));
    for &daily in Daily::ALL {
        assert_eq!(Daily::of(daily.variety(), daily.level()), Some(daily));
    }
    assert_eq!(Daily::of(Daily::Killer.variety(), Level::Master), Some(Daily::Killer));
    assert_eq!(Daily::of(Variety::CLASSIC, Level::Master), None);
    assert_eq!(Daily::of(Variety::new(Size::CLASSIC, &[Rule::X]), Level::Easy), None);
    assert_eq!(variant_daily(Daily::Classic(Level::Easy), 0), None);
}

#[test]
fn the_daily_killer_and_mini_never_change() {
    let days = [-1, 0, 20_818, 21_000];
    let lines = [Daily::Killer, Daily::Mini]
        .iter()
        .flat_map(|&daily| days.map(|day| variant_daily(daily, day).unwrap().to_line()));
    assert_eq!(Vec::from_iter(lines), Vec::from_iter(include_str!("dailies.txt").lines()));
}

#[test]
fn each_daily_is_proper_and_as_promised_and_none_repeats_for_960_days() {
    for daily in [Daily::Killer, Daily::Mini] {
        let puzzles =
            Vec::from_iter((20_800..21_760).map(|day| variant_daily(daily, day).unwrap()));
        assert_eq!(HashSet::<String>::from_iter(puzzles.iter().map(Puzzle::to_line)).len(), 960);
        // This step meets each of the sixty in the stock.
        for puzzle in puzzles.iter().step_by(13).take(60) {
            assert_eq!(Variety::of(puzzle.layout()), Some(daily.variety()));
            // Techniques that finish a puzzle prove it proper.
            assert_eq!(Position::of_puzzle(puzzle).level_up_to(Level::Hard), Some(daily.level()));
        }
        assert!([i32::MIN, i32::MAX].iter().all(|&day| variant_daily(daily, day).is_some()));
    }
}

#[test]
fn each_technique_for_other_rules_has_an_example_that_uses_it() {
    for &technique in Technique::every() {
        let example = practice_puzzle(technique, 0);
        assert_eq!(example.is_none(), technique.is_classic(), "{technique}");
        let Some(example) = example else { continue };
        assert!(first_use(&example, technique).is_some(), "{technique}");

        // Between them, the examples have nearly every kind of clue.
        let (solution, disguise) =
            (solve(&example).unwrap(), Disguise::numbered(&example, 1_000_003));
        assert_eq!(solve(&disguise.puzzle()), Ok(disguise.digits(&solution)), "{technique}");
    }
}

#[test]
fn practice_puzzles_differ_and_use_their_technique() {
    for technique in [Technique::OddEven, Technique::WhisperHighLow, Technique::Crossover] {
        let numbers = (0..14).chain([u64::MAX]);
        let puzzles = Vec::from_iter(numbers.map(|n| practice_puzzle(technique, n).unwrap()));
        assert!(puzzles.iter().all(|puzzle| first_use(puzzle, technique).is_some()), "{technique}");
        assert!(HashSet::<String>::from_iter(puzzles.iter().map(Puzzle::to_line)).len() > 12);
    }
}

/// Run it after a change to the stock or to the finders.
#[test]
#[ignore = "it takes some seconds, even in a release build"]
fn the_whole_stock_is_sound() {
    for line in include_str!("../src/practice/puzzles.tsv").lines() {
        let (technique, puzzle) = line.split_once('\t').unwrap();
        let puzzle = Puzzle::from_line(puzzle).unwrap().unwrap();
        assert!(solve(&puzzle).is_ok(), "{line}");
        assert!(first_use(&puzzle, technique.parse().unwrap()).is_some(), "{line}");
    }
    for day in 0..960 {
        let position = Position::of_puzzle(&variant_daily(Daily::Killer, day).unwrap());
        assert_eq!(position.level_up_to(Level::Hard), Some(Level::Medium), "day {day}");
    }
}
