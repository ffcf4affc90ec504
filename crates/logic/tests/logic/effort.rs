use nonet_grid::{Cell, CellSet, Grid, Transformation};
use nonet_logic::{Effort, Level, effort};
use nonet_solver::solve;

use crate::rows;

fn hundredths(puzzle: &Grid) -> u32 {
    effort(puzzle).unwrap().hundredths()
}

#[test]
fn a_lone_empty_cell_costs_one_digit_and_a_full_grid_the_least() {
    let solution = solve(&rows().next().unwrap().0).unwrap();
    assert_eq!(hundredths(&solution), 1);
    // (2 + 1 empty cell / (1 + 1 single)) / 40 is 0.0625.
    let last = Cell::at(4, 4).unwrap();
    assert_eq!(hundredths(&solution.keeping(CellSet::ALL.without(last))), 6);
}

/// The easy samples have very few givens, which makes them as long as the medium ones.
#[test]
fn the_mean_rises_with_the_level() {
    let means = Level::ALL[1..].iter().map(|level| {
        let of_level = rows().filter(|(_, fields)| fields[0] == level.id());
        let efforts = Vec::from_iter(of_level.map(|(puzzle, _)| hundredths(&puzzle)));
        efforts.iter().sum::<u32>() / efforts.len() as u32
    });
    let means = Vec::from_iter(means);
    assert!(means.is_sorted_by(|easier, harder| easier < harder), "{means:?}");
}

#[test]
fn more_givens_take_less_and_a_disguise_changes_little() {
    for (puzzle, _) in rows().filter(|(_, fields)| fields[0] == "easy") {
        let plain = hundredths(&puzzle);
        let extra: CellSet =
            (CellSet::ALL - puzzle.filled()).iter().step_by(4).map(CellSet::of).collect();
        assert!(hundredths(&solve(&puzzle).unwrap().keeping(puzzle.filled() | extra)) < plain);
        let disguised = hundredths(&Transformation::numbered(123_456_789).apply(&puzzle));
        assert!(disguised.abs_diff(plain) < plain / 10, "{puzzle}: {plain} and {disguised}");
    }
}

/// A printed set's order follows effort, so it must be the same on every platform.
#[test]
fn efforts_are_as_recorded() {
    let efforts = Vec::from_iter(rows().step_by(15).map(|(puzzle, _)| hundredths(&puzzle)));
    assert_eq!(efforts, [1266, 3254, 3348, 2816, 4011, 20883]);
}

#[test]
fn a_grid_that_techniques_cannot_finish_has_none() {
    let full_of_clashes = "1".repeat(81);
    let no_digit_for_a_cell = format!("{:.<81}", "12345678.........9");
    for text in [full_of_clashes, no_digit_for_a_cell, ".".repeat(81)] {
        assert_eq!(effort(&text.parse().unwrap()), None, "{text}");
    }
}

#[test]
fn an_effort_is_positive_and_reads_as_minutes() {
    assert_eq!(Effort::from_hundredths(0).hundredths(), 1);
    assert_eq!(Effort::from_hundredths(725).minutes(), 7.25);
    assert_eq!(format!("{:>6}", Effort::from_hundredths(705)), "  7.05");
}
