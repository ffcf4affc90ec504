use nonet_grid::{Candidate, Cell, Digit, Disguise, Grid};
use nonet_solver::{Improper, count_solutions, is_solvable_without, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The reference: try every digit in the most constrained cell, with no other deduction.
fn backtrack(grid: &mut Grid, limit: u64) -> u64 {
    let empty = Cell::all().filter(|&cell| grid[cell].is_none());
    let Some(cell) = empty.min_by_key(|&cell| grid.candidates(cell).len()) else { return 1 };
    let mut count = 0;
    for digit in grid.candidates(cell) {
        if count < limit {
            grid[cell] = Some(digit);
            count += backtrack(grid, limit - count);
        }
    }
    grid[cell] = None;
    count
}

fn plain_count(mut grid: Grid, limit: u64) -> u64 {
    if grid.clash().is_some() { 0 } else { backtrack(&mut grid, limit) }
}

/// Part of a full grid, sometimes with a digit changed: none, one or many solutions.
fn puzzles() -> impl Strategy<Value = Grid> {
    const FULL: &str =
        "531864927294357816768129534386972451172548693945613278819236745423785169657491382";
    let kept = prop::sample::subsequence(Cell::all().collect::<Vec<_>>(), 26..50);
    (any::<u64>(), kept, prop::option::of((0..81usize, 0..9usize))).prop_map(
        |(disguise, kept, change)| {
            let full = Disguise::numbered(disguise).apply(&FULL.parse().unwrap());
            let mut puzzle = full.keeping(kept.into_iter().collect());
            if let Some((cell, digit)) = change {
                puzzle[Cell::from_index(cell).unwrap()] = Digit::from_index(digit);
            }
            puzzle
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(2),
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_a_plain_backtracker(puzzle in puzzles()) {
        let expected = plain_count(puzzle, 30);
        prop_assert_eq!(count_solutions(&puzzle, 30), expected);
        match solve(&puzzle) {
            Ok(solution) => prop_assert!(expected == 1 && solution.solves(&puzzle)),
            Err(Improper::SeveralSolutions) => prop_assert!(expected > 1),
            Err(Improper::NoSolution | Improper::Clash(_)) => prop_assert_eq!(expected, 0),
        }
    }

    #[test]
    fn doing_without_a_candidate_means_another_digit_fits(puzzle in puzzles(), pick: prop::sample::Index) {
        let empty: Vec<_> = Cell::all().filter(|&cell| puzzle[cell].is_none()).collect();
        let cell = *pick.get(&empty);
        let fits = |digit| {
            let mut grid = puzzle;
            grid[cell] = Some(digit);
            plain_count(grid, 1) == 1
        };
        let fitting: Vec<_> = Digit::all().filter(|&digit| fits(digit)).collect();
        for digit in Digit::all() {
            let expected = fitting.iter().any(|&other| other != digit);
            prop_assert_eq!(is_solvable_without(&puzzle, Candidate::new(cell, digit)), expected);
        }
    }
}

#[test]
fn an_empty_grid_has_several_solutions() {
    assert_eq!(solve(&Grid::EMPTY), Err(Improper::SeveralSolutions));
    assert_eq!(count_solutions(&Grid::EMPTY, 0), 0);
}

#[test]
fn a_clash_is_named() {
    let grid: Grid = format!("{:.<81}", "7........7").parse().unwrap();
    let error = solve(&grid).unwrap_err().to_string();
    assert_eq!(error, "the puzzle has no solution: column 1 has more than one 7");
}

/// Three digits must share two cells of one box, and the rest of the grid is wide open.
#[test]
fn a_contradiction_hidden_in_a_sparse_grid_is_found() {
    let rows = [
        "......1..",
        "......2..",
        "......3..",
        ".........",
        ".........",
        ".........",
        "123......",
        ".......45",
        ".........",
    ];
    let grid: Grid = rows.concat().parse().unwrap();
    for number in 0..200u64 {
        let disguised = Disguise::numbered(number * 2_654_435_761).apply(&grid);
        assert_eq!(solve(&disguised), Err(Improper::NoSolution));
    }
}
