use std::collections::BTreeSet;

use nonet_grid::{Candidate, Cell, Digit, Grid};
use nonet_logic::{CheckError, Line, Net, Pattern, Position, Technique};
use nonet_solver::solve;

use crate::{assert_sound, examples, paths, rows};

#[test]
fn every_step_of_every_technique_is_true_and_checks() {
    let mut seen = BTreeSet::new();
    for (position, _, solution) in examples().chain(paths().step_by(23)) {
        for step in Technique::ALL.iter().flat_map(|&technique| position.steps(technique)) {
            assert_sound(&position, &step, &solution);
            seen.insert(step.technique);
        }
    }
    assert_eq!(Vec::from_iter(seen), Technique::ALL);
}

#[test]
fn every_path_is_sound_and_each_step_is_progress_once() {
    for (mut position, step, solution) in paths() {
        assert_sound(&position, &step, &solution);
        position.apply(&step);
        assert_eq!(step.check(&position), Err(CheckError::NoProgress));
    }
}

#[test]
fn every_puzzle_is_finished_without_uniqueness_too() {
    for (puzzle, _) in rows() {
        let (mut position, solution) = (Position::new(&puzzle), solve(&puzzle).unwrap());
        for (_, step) in position.path() {
            assert!(!step.technique.needs_uniqueness());
            assert_sound(&position, &step, &solution);
            position.apply(&step);
        }
        assert_eq!(*position.grid(), solution);
    }
}

#[test]
fn a_grid_with_two_solutions_has_no_step_that_chooses_one() {
    let solution = solve(&rows().next().unwrap().0).unwrap();
    let corners = Cell::all().flat_map(|a| Cell::all().map(move |b| (a, b)));
    let mut opened = corners.map(|(a, b)| {
        let is_corner = |c: Cell| {
            [a.row(), b.row()].contains(&c.row()) && [a.column(), b.column()].contains(&c.column())
        };
        Grid::from_fn(|cell| solution[cell].filter(|_| !is_corner(cell)))
    });
    let ambiguous = opened.find(|grid| solve(grid).is_err()).unwrap();
    assert_eq!(Position::new(&ambiguous).next_step(), None);
}

#[test]
fn chains_come_shortest_first() {
    let mut compared = 0;
    for (position, ..) in examples() {
        let lengths = position.steps(Technique::Aic).into_iter().map(|step| match step.pattern {
            Pattern::Chain(links) => links.len(),
            other => panic!("{other:?}"),
        });
        let lengths = Vec::from_iter(lengths);
        assert!(lengths.is_sorted(), "{lengths:?}");
        compared += usize::from(lengths.first() != lengths.last());
    }
    assert!(compared > 10);
}

#[test]
fn a_nested_net_supposes_within_a_supposition() {
    let (_, step, _) = examples().last().unwrap();
    let Pattern::Net(Net { lines, .. }) = step.pattern else { panic!("{step:?}") };
    assert!(lines.iter().any(|line| matches!(line, Line::Refuted(_))));
}

#[test]
fn candidates_by_cell_and_by_digit_stay_in_step() {
    for (position, ..) in paths().step_by(5) {
        for (cell, digit) in Cell::all().flat_map(|c| Digit::all().map(move |d| (c, d))) {
            let has = position.has(Candidate::new(cell, digit));
            assert_eq!(has, position.places(digit).contains(cell));
            assert!(!has || position.grid().candidates(cell).contains(digit));
        }
    }
}
