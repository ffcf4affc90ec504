use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use nonet_grid::{Candidate, Grid};
use nonet_layout::{Clue, Digit, Layout, Puzzle, Size, kinds};
use nonet_logic::{Level, Naming, Pattern, Position, Step, Technique, Variant, rules};

use crate::rows;
use crate::samples::samples;

type Found = (Position<Variant>, Step<Variant>, Vec<u8>);

/// How many steps will do of a technique whose search is slow.
const ENOUGH: usize = 6;

/// Each sample's path up to `hard`, and some steps of the other techniques at its ends.
static STEPS: LazyLock<Vec<Found>> = LazyLock::new(|| {
    let mut found: Vec<Found> = Vec::new();
    for (puzzle, solution) in samples() {
        let start = Position::of_puzzle(&puzzle);
        let mut end = start.clone();
        let (plain, harder): (Vec<_>, Vec<_>) = Technique::every()
            .iter()
            .copied()
            .partition(|technique| technique.level() <= Level::Hard);
        while let Some(step) =
            plain.iter().find_map(|&technique| end.steps(technique).into_iter().next())
        {
            found.push((end.clone(), step.clone(), solution.clone()));
            end.apply(&step);
        }
        let early = plain.iter().chain([&Technique::LongSum]).map(|&t| (t, &start));
        let searches = early.chain(harder.iter().map(|&t| (t, &end)));
        for (technique, at) in searches.filter(|(technique, _)| !technique.is_classic()) {
            let count = found.iter().filter(|(_, step, _)| step.technique == technique).count();
            if technique.level() <= Level::Expert || count < ENOUGH {
                let steps = at.steps(technique).into_iter().take(3);
                found.extend(steps.map(|step| (at.clone(), step, solution.clone())));
            }
        }
    }
    found
});

#[test]
fn every_technique_for_other_rules_is_found_and_its_steps_are_true_and_check() {
    for (position, step, solution) in STEPS.iter() {
        let is_true = |c: &Candidate<nonet_layout::Cell, Digit>| {
            solution[c.cell.index()] == u8::from(c.digit)
        };
        assert!(step.place.iter().all(is_true) && !step.remove.iter().any(is_true), "{step:?}");
        assert_eq!(step.check(position), Ok(()), "{step:?}");
    }
    let is_missing =
        |t: &&Technique| !t.is_classic() && STEPS.iter().all(|(_, step, _)| step.technique != **t);
    assert_eq!(
        Technique::every().iter().filter(is_missing).collect_vec(),
        [&Technique::FullHouse; 0]
    );
}

#[test]
fn the_checker_refuses_a_step_that_also_removes_a_true_candidate() {
    for (position, step, solution) in
        STEPS.iter().filter(|(_, step, _)| !step.technique.is_classic())
    {
        let cell = step.place.iter().chain(&step.remove).next().unwrap().cell;
        let mut false_step = step.clone();
        false_step
            .remove
            .push(Candidate { cell, digit: Digit::new(solution[cell.index()]).unwrap() });
        assert!(false_step.check(position).is_err(), "{false_step:?}");
    }
}

#[test]
fn two_clues_that_are_filled_together_are_both_needed() {
    let joint = STEPS.iter().flat_map(|(position, step, _)| {
        let steps = (step.technique == Technique::CluePair).then(|| position.steps(step.technique));
        steps.into_iter().flatten().map(move |step| (position, step))
    });
    let mut joint = joint.filter(
        |(_, step)| matches!(&step.pattern, Pattern::Clue(cases) if cases.partner.is_some()),
    );
    let is_needed = joint.any(|(position, mut step)| {
        assert_eq!(step.check(position), Ok(()), "{step:?}");
        assert!(step.text(position).contains("Take it together with"));
        if let Pattern::Clue(cases) = &mut step.pattern {
            cases.partner = None;
        }
        step.check(position).is_err()
    });
    assert!(is_needed);
}

#[test]
fn each_technique_for_other_rules_reads_as_recorded() {
    let mut first = BTreeMap::new();
    for (position, step, _) in STEPS.iter() {
        let explanation = step.explain(position);
        assert!(!explanation.area.is_empty() && !explanation.nudge.is_empty(), "{step:?}");
        let pointing = explanation.text_in(Naming::Drawing, None);
        first.entry(step.technique).or_insert(format!(
            "{}\n{}\n{pointing}\n",
            explanation.nudge,
            step.text(position)
        ));
    }
    first.retain(|technique, _| !technique.is_classic());
    insta::assert_snapshot!(
        first.iter().map(|(technique, text)| format!("{}\n{text}", technique.name())).join("\n")
    );
}

#[test]
fn a_classic_puzzle_has_the_same_level_in_either_geometry() {
    for (grid, fields) in rows() {
        let level = Position::of_proper_puzzle(&Puzzle::from(grid)).level_up_to(Level::Extreme);
        assert_eq!(level.unwrap().id(), fields[0], "{grid}");
    }
}

#[test]
fn any_clue_turns_the_uniqueness_techniques_off() {
    let (technique, size) = (Technique::UniqueRectangle1, Size::CLASSIC);
    let grid: Grid = technique.example();
    let uses_it = |clues: Vec<Clue>| {
        let givens = Puzzle::from(grid).givens().to_vec();
        let puzzle = Puzzle::new(Layout::new(size, None, clues).unwrap(), givens).unwrap();
        Position::of_proper_puzzle(&puzzle)
            .path()
            .any(|(_, step)| step.technique.needs_uniqueness())
    };
    assert!(uses_it(vec![]));
    assert!(!uses_it(vec![Clue::new(&kinds::KILLER, [size.cell(0, 0).unwrap()], [])]));
}

#[test]
fn only_forcing_chains_and_nets_have_those_words_in_their_names() {
    for &technique in Technique::every() {
        let id = technique.id();
        assert_eq!(id.contains("forcing") || id.contains("net"), technique.is_forcing(), "{id}");
    }
}

#[test]
fn every_kind_of_clue_has_its_rule_in_words() {
    for (puzzle, _) in samples() {
        let (layout, text) = (puzzle.layout(), rules(puzzle.layout()));
        assert_eq!(text.len() > 1, !layout.clues().is_empty(), "{text:?}");
        assert!(!text.concat().contains("a rule called"), "{text:?}");
    }
}
