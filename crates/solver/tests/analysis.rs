//! The setter's analysis, against brute force.

use itertools::Itertools;
use nonet_layout::{Cell, CellSet, Clue, DigitSet, Grid, Layout, Puzzle, Size, kinds};
use nonet_solver::general::{count, givens_to_add, solutions, solve, spare_clues, true_candidates};

const CLASSIC: &str =
    "37..6.58..46135...19.728..396.....3.51.246.98.2.....642..319.56...65782..59.8..17";

fn empty(side: usize) -> Puzzle {
    Layout::plain(Size::new(side).unwrap()).into()
}

/// Drafts on 4 × 4: most are true of some grid, and some have a false given.
fn drafts(grids: &[Vec<u8>]) -> Vec<Puzzle> {
    let (size, mut state) = (Size::new(4).unwrap(), 1_u64);
    let mut below = |end: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % end
    };
    let edges = size.pairs(&[(0, 1), (1, 0)]).collect_vec();
    let draft = |number: usize| {
        let grid = &grids[below(grids.len())];
        let digits = |pair: &[Cell; 2]| pair.map(|cell| u16::from(grid[cell.index()]));
        let (mut clues, cage) = (Vec::new(), edges[below(edges.len())]);
        clues.push(Clue::new(&kinds::KILLER, cage, [digits(&cage).iter().sum()]));
        for pair in &edges {
            let [a, b] = digits(pair);
            if a.abs_diff(b) == 1 && (number.is_multiple_of(4) || below(6) == 0) {
                clues.push(Clue::new(&kinds::WHITE_DOT, *pair, []));
            }
        }
        clues.extend(number.is_multiple_of(4).then(|| Clue::global(&kinds::NON_CONSECUTIVE)));
        let mut givens = vec![0; 16];
        for index in (0..below(6)).map(|_| below(16)).collect_vec() {
            givens[index] = if below(12) == 0 { 1 } else { grid[index] };
        }
        Puzzle::new(Layout::new(size, None, clues).unwrap(), givens).unwrap()
    };
    (0..150).map(draft).chain([empty(4)]).collect()
}

/// Each draft, with its solutions by the rules' plain definitions, and with every 4 × 4 grid.
fn for_each_draft(mut test: impl FnMut(&Puzzle, &[Vec<u8>], &[Vec<u8>])) {
    let grids = solutions(&empty(4), 1000);
    let counts = drafts(&grids).into_iter().map(|puzzle| {
        let all = grids.iter().filter(|grid| puzzle.is_solved_by(grid)).cloned().collect_vec();
        test(&puzzle, &all, &grids);
        all.len().min(2)
    });
    assert_eq!(counts.unique().count(), 3, "the drafts have none, one and several solutions");
}

fn union(size: Size, solutions: &[Vec<u8>]) -> Vec<DigitSet> {
    let grids = solutions.iter().map(|digits| Grid::from_numbers(size, digits)).collect_vec();
    size.cells().map(|cell| grids.iter().filter_map(|grid| grid[cell]).collect()).collect()
}

fn without(puzzle: &Puzzle, cell: Cell) -> Puzzle {
    puzzle.with_givens(&puzzle.grid().keeping(puzzle.size().all_cells().without(cell)))
}

/// Adds the givens, and checks that they leave one solution and that each is needed.
fn completed(puzzle: &Puzzle) -> Puzzle {
    let (added, mut grid) = (givens_to_add(puzzle).givens, puzzle.grid());
    added.iter().for_each(|given| assert_eq!(grid[given.cell].replace(given.digit), None));
    let fuller = puzzle.with_givens(&grid);
    assert!(solve(&fuller).is_ok(), "{}", fuller.to_line());
    assert!(added.iter().all(|given| solve(&without(&fuller, given.cell)).is_err()));
    fuller
}

#[test]
fn counts_and_candidates_are_those_of_all_the_solutions() {
    for_each_draft(|puzzle, all, _| {
        let found = true_candidates(puzzle);
        assert_eq!((found.by_cell, found.is_exact), (union(puzzle.size(), all), true));
        for limit in [0, 4, 1000] {
            let (found, most) = (count(puzzle, limit), limit.max(2));
            assert_eq!((found.solutions, found.is_exact), (all.len().min(most), all.len() <= most));
            assert_eq!(found.first.map(|first| all.contains(&first)), all.first().map(|_| true));
        }
    });
}

#[test]
fn no_fewer_givens_single_out_a_solution() {
    for_each_draft(|puzzle, all, _| {
        let found = givens_to_add(puzzle);
        if all.len() < 2 {
            return assert_eq!(found.givens, []);
        }
        completed(puzzle);
        let singles_one_out = |cells: Vec<usize>| {
            let seen = all.iter().map(|grid| cells.iter().map(|&at| grid[at]).collect_vec());
            seen.counts().values().contains(&1)
        };
        assert!(found.is_fewest);
        assert!(!(0..16).combinations(found.givens.len() - 1).any(singles_one_out));
    });
}

#[test]
fn spares_are_what_can_go_and_leave_the_same_solution() {
    for_each_draft(|puzzle, all, grids| {
        let keeps = |rest: Puzzle| {
            all.len() == 1 && grids.iter().filter(|grid| rest.is_solved_by(grid)).eq(all)
        };
        let without_clue = |index: usize| {
            let mut clues = puzzle.layout().clues().to_vec();
            clues.remove(index);
            let layout = Layout::new(puzzle.size(), None, clues).unwrap();
            Puzzle::new(layout, puzzle.givens().to_vec()).unwrap()
        };
        let (found, clues) = (spare_clues(puzzle), 0..puzzle.layout().clues().len());
        assert_eq!(found.givens, puzzle.grid().filled().filter(|c| keeps(without(puzzle, c))));
        assert_eq!(found.clues, clues.filter(|&index| keeps(without_clue(index))).collect_vec());
    });
}

#[test]
fn a_classic_puzzle_gets_the_general_solvers_answers() {
    for text in [".".repeat(27) + &CLASSIC[27..], CLASSIC.into(), format!("7{}", &CLASSIC[1..])] {
        let puzzle = Puzzle::from(text.parse::<nonet_grid::Grid>().unwrap());
        let all = solutions(&puzzle, usize::MAX);
        assert_eq!(true_candidates(&puzzle).by_cell, union(Size::CLASSIC, &all));
        let found = count(&puzzle, all.len());
        assert_eq!((found.solutions, found.is_exact), (all.len(), true));
        assert_eq!(found.first.is_some_and(|first| all.contains(&first)), !all.is_empty());
    }
    let (proper, grid) = (completed(&empty(9)), Grid::parse(CLASSIC).unwrap());
    assert_eq!(spare_clues(&proper).givens, CellSet::EMPTY);
    let rich = proper.with_givens(&grid);
    let spare = grid.filled().filter(|cell| solve(&without(&rich, cell)).is_ok());
    assert!(!spare.is_empty());
    assert_eq!(spare_clues(&rich).givens, spare);
}

#[test]
fn an_empty_grid_of_any_size_is_analysed_within_the_limits() {
    for &size in Size::ALL {
        let (puzzle, is_small) = (empty(size.side()), size.side() == 4);
        let found = true_candidates(&puzzle);
        assert_eq!((found.by_cell, found.is_exact), (vec![size.digits(); size.area()], true));
        let found = count(&puzzle, usize::MAX);
        assert!(found.solutions >= 288 && found.is_exact == is_small);
    }
    completed(&empty(12));
    assert!(!givens_to_add(&empty(6)).is_fewest);
}

#[test]
fn candidates_that_the_limit_leaves_undecided_are_kept() {
    let rule = vec![Clue::global(&kinds::NON_CONSECUTIVE)];
    let found = true_candidates(&Layout::new(Size::CLASSIC, None, rule).unwrap().into());
    assert_eq!((found.by_cell, found.is_exact), (vec![Size::CLASSIC.digits(); 81], false));
}
