use itertools::Itertools;
use nonet_grid::{Candidate, Cell, CellSet, Digit, Grid, Transformation};
use nonet_solver::textbook::{End, Event, Method, POSITION_LIMIT, Search};
use nonet_solver::{
    Improper, ambiguous_cells, count_solutions, givens_to_add, is_solvable_without,
    smallest_conflict, solve,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FULL: &str =
    "531864927294357816768129534386972451172548693945613278819236745423785169657491382";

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
    let kept = prop::sample::subsequence(Cell::all().collect::<Vec<_>>(), 26..50);
    (any::<u64>(), kept, prop::option::of((0..81usize, 0..9usize))).prop_map(
        |(disguise, kept, change)| {
            let full = Transformation::numbered(disguise).apply(&FULL.parse().unwrap());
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
    fn agrees_when_one_digit_is_turned_into_another(puzzle in puzzles(), from in 0..9usize, to in 0..10usize) {
        let changed = Grid::from_fn(|cell| if puzzle[cell] == Digit::from_index(from) { Digit::from_index(to) } else { puzzle[cell] });
        prop_assert_eq!(count_solutions(&changed, 30), plain_count(changed, 30));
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

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 50,
        rng_seed: RngSeed::Fixed(3),
        ..ProptestConfig::default()
    })]

    #[test]
    fn loose_cells_are_those_that_take_two_digits(puzzle in puzzles()) {
        let fitting = |cell| Digit::all().filter(move |&digit| count_with(puzzle, &[Candidate::new(cell, digit)]) > 0);
        let expected = (CellSet::ALL - puzzle.filled()).filter(|cell| fitting(cell).count() > 1);
        prop_assert_eq!(ambiguous_cells(&puzzle), expected);
    }

    #[test]
    fn added_givens_make_it_proper_and_are_one_if_one_will_do(puzzle in puzzles()) {
        let added = givens_to_add(&puzzle);
        prop_assert_eq!(count_with(puzzle, &added), count_solutions(&puzzle, 1));
        for fewer in added.iter().copied().combinations(added.len().max(1) - 1).filter(|_| !added.is_empty()) {
            prop_assert_eq!(count_with(puzzle, &fewer), 2);
        }
        if added.len() > 1 {
            for (cell, digit) in Cell::all().filter(|&cell| puzzle[cell].is_none()).cartesian_product(Digit::all()) {
                prop_assert_ne!(count_with(puzzle, &[Candidate::new(cell, digit)]), 1);
            }
        }
    }

    #[test]
    fn textbook_solvers_agree_and_count_their_tries(puzzle in puzzles()) {
        for method in Method::ALL {
            let mut search = Search::new(method, &puzzle);
            let tries = search.by_ref().filter(|event| matches!(event, Event::Tried(_))).count();
            prop_assert_eq!(search.position_count(), tries as u64 + 1);
            match search.finish() {
                End::Solved => prop_assert!(search.grid().solves(&puzzle)),
                End::NoSolution => prop_assert_eq!((count_solutions(&puzzle, 1), search.grid()), (0, &puzzle)),
                End::GaveUp => prop_assert_eq!(method, Method::Naive),
            }
        }
    }

    #[test]
    fn a_conflict_has_no_solution_and_no_given_to_spare(mut puzzle in puzzles(), pick: prop::sample::Index) {
        let empty: Vec<_> = Cell::all().filter(|&cell| puzzle[cell].is_none()).collect();
        let cell = *pick.get(&empty);
        puzzle[cell] = puzzle.candidates(cell).first();
        let conflict = smallest_conflict(&puzzle);
        prop_assert_eq!(conflict.is_some(), count_solutions(&puzzle, 1) == 0);
        if let Some(cells) = conflict.map(|conflict| conflict.cells) {
            prop_assert_eq!(count_solutions(&puzzle.keeping(cells), 1), 0);
            for cell in cells {
                prop_assert_eq!(count_solutions(&puzzle.keeping(cells.without(cell)), 1), 1);
            }
        }
    }
}

/// Up to two solutions, with more givens.
fn count_with(mut puzzle: Grid, added: &[Candidate]) -> u64 {
    added.iter().for_each(|given| puzzle[given.cell] = Some(given.digit));
    count_solutions(&puzzle, 2)
}

/// Cell 8 has no digit left, which takes nine givens to show. That row 1 has no place for a 1 takes fewer.
#[test]
fn of_two_conflicts_the_smaller_is_found() {
    let rows = [
        "23456789.",
        "........1",
        ".1.......",
        "..1......",
        ".........",
        ".........",
        ".....1...",
        "....3....",
        ".........",
    ];
    let puzzle: Grid = rows.concat().parse().unwrap();
    let conflict = smallest_conflict(&puzzle).unwrap();
    let is_impossible =
        |cells: Vec<Cell>| count_solutions(&puzzle.keeping(cells.into_iter().collect()), 1) == 0;
    let givens = Vec::from_iter(puzzle.filled());
    let fewest = (1..).find(|&size| givens.iter().copied().combinations(size).any(is_impossible));
    assert_eq!((Some(conflict.cells.len()), conflict.is_smallest), (fewest, true));
    assert!(conflict.cells.len() < 9);
}

/// The first row is empty and its digits descend, which is the worst order for naive search.
#[test]
fn naive_search_gives_up_at_its_limit() {
    let puzzle =
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
    let mut search = Search::new(Method::Naive, &puzzle.parse().unwrap());
    assert_eq!((search.finish(), search.position_count()), (End::GaveUp, POSITION_LIMIT));
}

#[test]
fn an_empty_grid_has_several_solutions() {
    assert_eq!(solve(&Grid::EMPTY), Err(Improper::SeveralSolutions));
    assert_eq!(count_solutions(&Grid::EMPTY, 0), 0);
}

/// Locking lines has nothing to take from a digit that is nowhere.
#[test]
fn a_grid_that_lacks_a_digit_everywhere_is_not_solved() {
    for grid in
        ["1".repeat(81), FULL.replace('9', "8"), FULL.replace('9', "8").replacen('5', ".", 1)]
    {
        assert!(matches!(solve(&grid.parse().unwrap()), Err(Improper::Clash(_))), "{grid}");
    }
}

/// If the search had to find one of these out, it would never end.
#[test]
fn any_two_clashing_givens_end_the_search_at_once() {
    for cell in Cell::all() {
        for peer in cell.peers() {
            let mut grid = Grid::EMPTY;
            (grid[cell], grid[peer]) = (Digit::new(7), Digit::new(7));
            assert_eq!(count_solutions(&grid, 1), 0, "{grid}");
        }
    }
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
        let disguised = Transformation::numbered(number * 2_654_435_761).apply(&grid);
        assert_eq!(solve(&disguised), Err(Improper::NoSolution));
    }
}

/// An early guess can leave the 1s, 2s and 3s no way to be placed, which no single probe shows.
#[test]
fn a_sparse_grid_does_not_trap_the_search() {
    let grid: Grid =
        format!("{:.<81}", "........3.1.......3....1..22..1.3............1.3..2").parse().unwrap();
    for number in 0..50u64 {
        let disguised = Transformation::numbered(number * 2_654_435_761).apply(&grid);
        assert_eq!(solve(&disguised), Err(Improper::SeveralSolutions));
    }
}
