use std::collections::HashSet;

use nonet_generator::experiment::{Grouping, Trial, table};
use nonet_generator::{
    DAILY_LEVELS, GenerateError, GenerationStep, Recipe, Symmetry, daily, minimal,
};
use nonet_grid::{CellSet, Grid};
use nonet_logic::{Level, Technique, grade, hardest, level_up_to};
use nonet_solver::solve;

const SYMMETRIES: [Symmetry; 4] =
    [Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal, Symmetry::None];

fn assert_is(puzzle: &Grid, level: Level, symmetry: Symmetry) {
    assert!(solve(puzzle).is_ok(), "{puzzle} is improper");
    assert_eq!(grade(puzzle).level, level, "{puzzle}");
    let givens = puzzle.filled();
    assert!(givens.iter().all(|cell| givens.contains(symmetry.partner(cell))), "{puzzle}");
}

#[test]
fn every_puzzle_is_proper_and_exactly_its_level() {
    for &level in Level::ALL {
        for symmetry in SYMMETRIES {
            for index in 0..if level == Level::Extreme { 2 } else { 15 } {
                let made = Recipe::new(level).with_symmetry(symmetry).generate(1, index).unwrap();
                assert_is(&made.puzzle, level, symmetry);
                assert_eq!(solve(&made.puzzle), Ok(made.solution));
            }
        }
    }
}

#[test]
fn every_technique_can_be_asked_for() {
    for &technique in Technique::ALL {
        let made = Recipe::needing(technique).generate(6, 0).unwrap();
        assert_eq!(hardest(&made.puzzle), Some(technique));
        assert_is(&made.puzzle, technique.level(), Recipe::needing(technique).symmetry);
        assert_eq!(solve(&made.puzzle), Ok(made.solution));
    }
}

#[test]
fn a_technique_combines_with_givens_and_symmetry() {
    let recipe = Recipe::needing(Technique::XyWing).with_symmetry(Symmetry::Mirror);
    let puzzle = recipe.with_givens(Some(35)).generate(7, 0).unwrap().puzzle;
    assert_eq!((hardest(&puzzle), puzzle.filled().len()), (Some(Technique::XyWing), 35));
    assert_is(&puzzle, Level::Expert, Symmetry::Mirror);
    let too_few = recipe.with_givens(Some(17)).generate(7, 0);
    assert_eq!(too_few, Err(GenerateError::TooRare(Technique::XyWing)));
}

#[test]
fn every_stock_puzzle_needs_its_technique_and_comes_in_many_disguises() {
    for line in include_str!("../src/stock/puzzles.tsv").lines() {
        let (technique, puzzle) = line.split_once('\t').unwrap();
        let (technique, puzzle): (Technique, Grid) =
            (technique.parse().unwrap(), puzzle.parse().unwrap());
        assert_eq!(hardest(&puzzle), Some(technique), "{puzzle}");
        assert_is(&puzzle, technique.level(), Recipe::needing(technique).symmetry);
    }
    let make = |index| Recipe::needing(Technique::HiddenQuad).generate(8, index).unwrap().puzzle;
    assert_eq!((0..15).map(make).collect::<HashSet<_>>().len(), 15);
}

#[test]
fn easier_levels_start_with_more_givens() {
    for (level, about) in [(Level::Easy, 45), (Level::Medium, 34), (Level::Hard, 28)] {
        for index in 0..20 {
            let givens = Recipe::new(level).generate(2, index).unwrap().puzzle.filled().len();
            assert!(givens.abs_diff(about) <= 1, "{level} with {givens}");
        }
    }
}

#[test]
fn a_number_of_givens_is_met_exactly() {
    let requests = [(Level::Easy, 80), (Level::Easy, 26), (Level::Medium, 41), (Level::Expert, 45)];
    for (level, givens) in requests {
        for symmetry in SYMMETRIES {
            let recipe = Recipe::new(level).with_givens(Some(givens)).with_symmetry(symmetry);
            let puzzle = recipe.generate(3, 0).unwrap().puzzle;
            assert_eq!(puzzle.filled().len(), givens);
            assert_is(&puzzle, level, symmetry);
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_says_so() {
    let with = |givens| Recipe::new(Level::Expert).with_givens(Some(givens)).generate(4, 0);
    assert_eq!(with(16), Err(GenerateError::Givens(16)));
    assert_eq!(with(81), Err(GenerateError::Givens(81)));
    assert_eq!(with(17), Err(GenerateError::GaveUp { level: Level::Expert }));
}

#[test]
fn seed_and_index_fix_the_puzzle() {
    let make = |seed, index| Recipe::new(Level::Medium).generate(seed, index).unwrap().puzzle;
    assert_eq!(make(5, 1), make(5, 1));
    assert_eq!(HashSet::from([make(5, 1), make(5, 2), make(6, 1), make(6, 0)]).len(), 4);
}

/// The browser tests hold the wasm build to the same file.
#[test]
fn a_seed_gives_the_recorded_puzzles() {
    for (&level, expected) in Level::ALL.iter().zip(include_str!("seed-42.txt").lines()) {
        assert_eq!(Recipe::new(level).generate(42, 0).unwrap().puzzle.to_string(), expected);
    }
}

#[test]
fn daily_puzzles_are_proper_of_their_level_and_never_repeat() {
    for &level in DAILY_LEVELS {
        let puzzles: HashSet<_> = (20_800..21_200).map(|day| daily(level, day).unwrap()).collect();
        assert_eq!(puzzles.len(), 400);
        puzzles.iter().for_each(|puzzle| assert_is(puzzle, level, Symmetry::Rotational));
    }
    assert!([i32::MIN, -1, i32::MAX].iter().all(|&day| daily(Level::Easy, day).is_some()));
}

/// If this fails, players on different releases get different daily puzzles. Do not update it.
#[test]
fn daily_puzzles_never_change() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    let puzzles = levels.map(|level| (20_800..21_200).map(move |day| daily(level, day).unwrap()));
    let text: String = puzzles.into_iter().flatten().map(|puzzle| puzzle.to_string()).collect();
    let digest =
        text.bytes().fold(0u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(digest, 4_082_232_697_142_126_183);
}

#[test]
fn replaying_a_making_gives_the_generated_puzzle() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let recipe = Recipe::new(level);
        let (mut full, mut givens) = (Grid::EMPTY, CellSet::ALL);
        for act in recipe.trace(5, 0).unwrap().acts {
            match act {
                GenerationStep::Write(placed) => full[placed.cell] = Some(placed.digit),
                GenerationStep::Erase(cell) => full[cell] = None,
                GenerationStep::Remove(cells) => givens -= cells,
                GenerationStep::PutBack(cells) => {
                    assert!(solve(&full.keeping(givens - cells)).is_err())
                }
                GenerationStep::Restore(cells) => givens |= cells,
                GenerationStep::Begin => panic!("only the last attempt is kept"),
            }
        }
        assert_eq!(full.keeping(givens), recipe.generate(5, 0).unwrap().puzzle);
    }
}

#[test]
fn a_minimal_puzzle_has_no_given_to_spare() {
    for made in (0..20).map(|index| minimal(3, index)) {
        assert_eq!(solve(&made.puzzle), Ok(made.solution));
        let givens = made.puzzle.filled();
        assert!(
            givens.iter().all(|cell| solve(&made.puzzle.keeping(givens.without(cell))).is_err())
        );
    }
}

#[test]
fn the_experiment_groups_its_puzzles_as_it_says() {
    for index in 0..40 {
        let puzzle = Grouping::Level.puzzle(9, index).unwrap();
        assert_eq!(level_up_to(&puzzle, Level::Expert), Some(Level::ALL[index as usize % 4]));
        let puzzle = Grouping::Givens.puzzle(9, index).unwrap();
        assert!(solve(&puzzle).is_ok());
        assert!(
            [45..=45, 34..=34, 28..=28, 17..=27][index as usize % 4]
                .contains(&puzzle.filled().len())
        );
    }
}

#[test]
fn the_experiments_table_has_the_means() {
    let trial = |naive, singles| Trial { positions: [naive, 50, singles], gave_up: naive > 20_000 };
    let trials = [trial(100, 1), trial(7, 1), trial(7, 1), trial(7, 1), trial(26_645, 4)];
    let rows = table(Grouping::Level, &trials);
    assert_eq!(
        (rows[0].group, rows[0].means()),
        ("easy", ["13,373", "50", "2.5"].map(String::from))
    );
    assert_eq!((rows[4].group, rows[4].puzzles, rows[4].gave_up), ("all", 5, 1));
}

#[test]
fn starters_are_easy_proper_and_unlike() {
    let starters = [0, 12_345_678, u64::MAX].map(nonet_generator::starter);
    for made in starters {
        assert_eq!(nonet_solver::solve(&made.puzzle), Ok(made.solution));
        assert_eq!(nonet_logic::grade(&made.puzzle).level, Level::Easy);
        assert!((44..=46).contains(&made.puzzle.filled().len()));
    }
    assert!(starters[0] != starters[1] && starters[1] != starters[2]);
}

#[test]
fn a_little_harder_takes_more_effort_but_not_twice_as_much() {
    let hundredths = |puzzle| nonet_logic::effort(&puzzle).unwrap().hundredths();
    let (mut made, mut level) = (Recipe::new(Level::Easy).generate(3, 0).unwrap(), Level::Easy);
    for seed in 0..6 {
        let before = hundredths(made.puzzle);
        (made, level) = nonet_generator::harder_than(&made.puzzle, level, seed).unwrap();
        assert!((before + 1..2 * before).contains(&hundredths(made.puzzle)), "step {seed}");
        assert_eq!(nonet_logic::grade(&made.puzzle).level, level);
    }
    assert!(level > Level::Easy);
}
