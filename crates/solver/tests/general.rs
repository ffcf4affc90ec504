use std::collections::BTreeSet;

use itertools::Itertools;
use nonet_grid::Grid;
use nonet_layout::{Clue, Layout, Puzzle, Shape, Size, kinds};
use nonet_solver::general::{Cancelled, solutions, solutions_until};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn empty(size: Size, clues: Vec<Clue>) -> Puzzle {
    Puzzle::new(Layout::new(size, None, clues).unwrap(), vec![0; size.area()]).unwrap()
}

/// Cages of up to three cells along each row, with the grid's sums.
fn cages(size: Size, grid: &[u8], offset: usize) -> Vec<Clue> {
    let rows = Layout::plain(size).houses().take(size.side()).map(<[_]>::to_vec).collect_vec();
    let cage = |cells: &[nonet_layout::Cell]| {
        Clue::new(
            &kinds::KILLER,
            cells,
            [cells.iter().map(|cell| u16::from(grid[cell.index()])).sum()],
        )
    };
    (offset..).zip(&rows).flat_map(|(number, row)| row[number % 3..].chunks(3).map(cage)).collect()
}

#[test]
fn every_size_and_rule_for_the_whole_grid_has_solutions_that_obey_the_definitions() {
    let globals =
        kinds::ALL.iter().filter(|kind| matches!(kind.shape, Shape::Global | Shape::Negative));
    let ruled = globals.map(|kind| empty(Size::CLASSIC, vec![Clue::global(kind)]));
    for puzzle in Size::ALL.iter().map(|&size| empty(size, Vec::new())).chain(ruled) {
        let found = solutions(&puzzle, 3);
        assert_eq!(found.iter().unique().count(), 3, "{:?}", puzzle.layout().rules());
        assert!(found.iter().all(|digits| puzzle.is_solved_by(digits)));
    }
}

#[test]
fn it_counts_as_the_classic_solver_does_through_restarts() {
    let givens =
        "37..6.58..46135...19.728..396.....3.51.246.98.2.....642..319.56...65782..59.8..17";
    for blanked in [0, 27, 36] {
        let grid: Grid = (".".repeat(blanked) + &givens[blanked..]).parse().unwrap();
        let found = solutions(&grid.into(), 5000);
        assert_eq!(
            found.iter().unique().count() as u64,
            nonet_solver::count_solutions(&grid, 5000)
        );
        assert_eq!(found.len(), found.iter().unique().count());
    }
}

#[test]
fn derived_equations_lose_no_solution_of_a_killer_of_any_size() {
    for &size in Size::ALL {
        let grid = solutions(&empty(size, Vec::new()), 1).remove(0);
        let layout = Layout::new(size, None, cages(size, &grid, 0)).unwrap();
        let givens =
            grid.iter().enumerate().map(|(index, &digit)| if index % 5 < 3 { digit } else { 0 });
        let puzzle = Puzzle::new(layout, givens.collect()).unwrap();
        let found = solutions(&puzzle, 1000);
        assert!(found.contains(&grid) && found.iter().all(|digits| puzzle.is_solved_by(digits)));
    }
}

#[test]
fn a_long_search_of_a_killer_finds_the_same_solutions_as_its_parts_do() {
    let size = Size::new(6).unwrap();
    let grid = solutions(&empty(size, Vec::new()), 1).remove(0);
    let puzzle = empty(size, cages(size, &grid, 1)[..5].to_vec());
    let mut guesses = 0;
    let whole = solutions_until(&puzzle, usize::MAX, || {
        guesses += 1;
        false
    });
    let with_first = |digit| {
        let givens = [vec![digit], vec![0; 35]].concat();
        solutions(&Puzzle::new(puzzle.layout().clone(), givens).unwrap(), usize::MAX)
    };
    assert!(guesses > 500, "{guesses}");
    assert_eq!(BTreeSet::from_iter(whole.unwrap()), (1..=6).flat_map(with_first).collect());
}

#[test]
fn cages_that_break_a_rows_sum_are_refused_without_a_guess() {
    let row = Layout::plain(Size::CLASSIC).houses().next().unwrap().to_vec();
    let clues =
        row.chunks(3).zip([15, 15, 16]).map(|(cells, sum)| Clue::new(&kinds::KILLER, cells, [sum]));
    assert_eq!(solutions_until(&empty(Size::CLASSIC, clues.collect()), 2, || true), Ok(Vec::new()));
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    for allowed in [0, 700] {
        let mut asked = 0;
        let outcome = solutions_until(&empty(Size::CLASSIC, Vec::new()), usize::MAX, || {
            asked += 1;
            asked > allowed
        });
        assert_eq!((outcome, asked), (Err(Cancelled), allowed + 1));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_mix_on_four_by_four_has_just_the_grids_that_the_definitions_allow(
        drafts in prop::collection::vec((0..kinds::ALL.len(), prop::collection::vec(0..16_usize, 0..5), prop::option::of(1..11_u16)), 0..25)
    ) {
        let size = Size::new(4).unwrap();
        let (mut clues, grids) = (Vec::new(), solutions(&empty(size, Vec::new()), 1000));
        for (kind, cells, value) in drafts {
            let cells = cells.into_iter().filter_map(|index| size.cell_at(index)).collect_vec();
            let more = [clues.clone(), vec![Clue::new(kinds::ALL[kind], cells, Vec::from_iter(value))]].concat();
            let Ok(layout) = Layout::new(size, None, more.clone()) else { continue };
            let expected = grids.iter().filter(|grid| layout.is_solved_by(grid)).cloned().sorted().collect_vec();
            prop_assert_eq!(&solutions(&empty(size, more.clone()), 1000).into_iter().sorted().collect_vec(), &expected);
            if !expected.is_empty() {
                clues = more;
            }
        }
    }
}
