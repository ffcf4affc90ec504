//! `puzzles.tsv` holds puzzles that Nonet generated, with level, rating and hardest technique.

use std::collections::BTreeSet;

use nonet_grid::{Candidate, Cell, Digit, Disguise, Grid};
use nonet_logic::{Flaw, Level, Position, Role, Step, Technique, grade, level_up_to, path};
use nonet_solver::solve;

fn rows() -> impl Iterator<Item = (Grid, Vec<&'static str>)> {
    include_str!("puzzles.tsv").lines().map(|line| {
        let mut fields = line.split('\t');
        (fields.next().unwrap().parse().unwrap(), fields.collect())
    })
}

/// Every position on every sample's path, with the puzzle's solution.
fn positions() -> impl Iterator<Item = (Position, Grid)> {
    rows().flat_map(|(puzzle, _)| {
        let solution = solve(&puzzle).unwrap();
        path(&puzzle).steps.into_iter().scan(Position::new(&puzzle), move |position, step| {
            let before = position.clone();
            position.apply(&step);
            Some((before, solution))
        })
    })
}

/// Not just the simplest step: all that any technique finds.
fn all_steps(position: &Position) -> impl Iterator<Item = Step> + '_ {
    Technique::ALL.iter().flat_map(|&technique| position.steps(technique))
}

fn first_of(technique: Technique) -> (Position, Step) {
    let with_step = |(position, _): (Position, Grid)| {
        let step = position.next_step().filter(|step| step.technique == technique)?;
        Some((position, step))
    };
    positions().find_map(with_step).unwrap()
}

#[test]
fn every_step_found_is_true_checks_and_draws() {
    let mut seen = BTreeSet::new();
    for (position, solution) in positions() {
        for step in all_steps(&position) {
            assert!(step.place.iter().all(|c| solution[c.cell] == Some(c.digit)), "{step:?}");
            assert!(step.remove.iter().all(|c| solution[c.cell] != Some(c.digit)), "{step:?}");
            assert_eq!(step.check(&position), Ok(()), "{step:?}");
            let drawing = step.drawing(&position);
            assert!(!drawing.area.is_empty() && !drawing.cells.is_empty());
            assert!(drawing.witnesses.is_subset(position.grid().filled()));
            for (candidate, role) in drawing.marks {
                assert_eq!(position.has(candidate), role != Role::RuledOut, "{step:?}");
            }
            seen.insert(step.technique);
        }
    }
    assert_eq!(Vec::from_iter(seen), Technique::ALL);
}

#[test]
fn the_checker_rejects_a_step_that_contradicts_the_solution() {
    for (position, solution) in positions().step_by(7) {
        for step in all_steps(&position) {
            for truth in solution.digits().filter(|&candidate| position.has(candidate)) {
                let mut corrupt = step.clone();
                corrupt.remove.push(truth);
                assert_eq!(corrupt.check(&position), Err(Flaw::DoesNotFollow(truth)));
            }
        }
    }
}

#[test]
fn the_checker_rejects_a_pattern_that_is_not_there_yet() {
    let (position, mut rejected) = (Position::new(&Grid::EMPTY), 0);
    for step in rows().flat_map(|(puzzle, _)| path(&puzzle).steps) {
        assert_eq!(step.check(&position), Err(Flaw::FalsePattern), "{step:?}");
        rejected += 1;
    }
    assert!(rejected > 1000);
}

#[test]
fn a_step_once_applied_is_no_progress_and_is_not_found_again() {
    for (mut position, _) in positions() {
        let step = position.next_step().unwrap();
        position.apply(&step);
        assert_eq!(step.check(&position), Err(Flaw::NoProgress));
        assert_ne!(position.next_step(), Some(step));
    }
}

#[test]
fn candidates_by_cell_and_by_digit_stay_in_step() {
    for (position, _) in positions().step_by(5) {
        for (cell, digit) in Cell::all().flat_map(|c| Digit::all().map(move |d| (c, d))) {
            let has = position.has(Candidate::new(cell, digit));
            assert_eq!(has, position.places(digit).contains(cell));
            assert!(!has || position.grid().candidates(cell).contains(digit));
        }
    }
}

#[test]
fn grades_are_as_recorded_in_any_disguise() {
    for (puzzle, expected) in rows() {
        let graded = grade(&puzzle).unwrap();
        let found = [graded.level.id(), &graded.rating.to_string(), graded.hardest.unwrap().id()];
        assert_eq!(found[..], expected, "{puzzle}");
        let disguised = Disguise::numbered(123_456_789).apply(&puzzle);
        for &ceiling in Level::ALL {
            let within = (graded.level <= ceiling).then_some(graded.level);
            assert_eq!(level_up_to(&disguised, ceiling), within, "{puzzle}");
        }
    }
}

#[test]
fn a_puzzle_beyond_the_techniques_gets_no_grade() {
    let puzzle: Grid =
        "2..8...4...7..5.8......9....9...71....8.3.2...53....78....584.....29...5.3...6..1"
            .parse()
            .unwrap();
    assert!(solve(&puzzle).is_ok());
    assert!(!path(&puzzle).finished);
    assert_eq!(grade(&puzzle), None);
    assert_eq!(level_up_to(&puzzle, Level::Expert), None);
}

#[test]
fn a_hidden_single_shows_why_each_other_cell_is_out() {
    let (position, step) = first_of(Technique::HiddenSingle);
    let Candidate { cell, digit } = step.place[0];
    let drawing = step.drawing(&position);
    for other in (drawing.area & position.empty_cells()).without(cell) {
        assert!(
            drawing.witnesses.iter().any(|w| w.sees(other) && position.grid()[w] == Some(digit))
        );
    }
}

#[test]
fn each_technique_reads_as_recorded() {
    let on_paths: BTreeSet<_> =
        positions().map(|(p, _)| p.next_step().unwrap().technique).collect();
    let worded = on_paths.into_iter().map(|technique| {
        let (position, step) = first_of(technique);
        let explanation = step.explain(&position);
        format!("{}\n{}\n{}\n", technique.name(), explanation.nudge, explanation.text)
    });
    insta::assert_snapshot!(worded.collect::<Vec<_>>().join("\n"));
}
