use nonet_grid::{Candidate, CellSet, Digit, Grid};
use nonet_logic::{CheckError, Line, Pattern, Position, Step, Technique, Trap};

use crate::{examples, paths};

fn candidates(position: &Position) -> impl Iterator<Item = Candidate> {
    Digit::all().flat_map(|digit| Candidate::across(position.places(digit), digit))
}

#[test]
fn a_conclusion_that_contradicts_the_solution_is_rejected() {
    for (position, step, solution) in examples().chain(paths().step_by(7)) {
        for candidate in candidates(&position) {
            let mut corrupt = step.clone();
            let is_true = solution[candidate.cell] == Some(candidate.digit);
            if is_true { &mut corrupt.remove } else { &mut corrupt.place }.push(candidate);
            assert_eq!(
                corrupt.check(&position),
                Err(CheckError::DoesNotFollow(candidate)),
                "{step:?}"
            );
        }
    }
}

#[test]
fn a_pattern_that_is_not_there_yet_is_rejected() {
    let blank = Position::of_proper(&Grid::EMPTY);
    for (_, step, _) in examples().chain(paths()) {
        assert_eq!(step.check(&blank), Err(CheckError::FalsePattern), "{step:?}");
    }
}

#[test]
fn uniqueness_is_rejected_unless_the_puzzle_is_proper_and_the_trap_has_no_given() {
    for (position, step, _) in examples().filter(|(_, step, _)| step.technique.needs_uniqueness()) {
        let mut unknown = Position::new(position.grid());
        position.ruled_out().into_iter().for_each(|gone| unknown.rule_out(gone));
        assert_eq!(step.check(&unknown), Err(CheckError::FalsePattern));
        let all_given = step.check(&unknown.assuming_proper(position.grid().filled()));
        assert_eq!(all_given.is_err(), step.technique == Technique::AvoidableRectangle);
    }
}

#[test]
fn evidence_with_any_part_missing_is_rejected() {
    for (position, step, _) in examples().filter(|(_, step, _)| !is_single(step)) {
        let mut tried = 0;
        for pattern in (0..).map_while(|part| without(&step.pattern, part)) {
            let mut corrupt = step.clone();
            corrupt.pattern = pattern;
            assert!(corrupt.check(&position).is_err(), "{corrupt:?} from {step:?}");
            tried += 1;
        }
        assert!(tried > 0, "{step:?}");
    }
}

fn is_single(step: &Step) -> bool {
    step.technique <= Technique::NakedSingle
}

/// The pattern with one part taken out, or none if it has fewer parts.
fn without(pattern: &Pattern, part: usize) -> Option<Pattern> {
    fn drop_item<T>(items: &mut Vec<T>, part: usize) -> Option<()> {
        (part < items.len()).then(|| drop(items.remove(part)))
    }
    let drop_cell = |cells: &mut CellSet| cells.iter().nth(part).map(|cell| cells.remove(cell));
    let mut pattern = pattern.clone();
    match &mut pattern {
        Pattern::NakedSubset { cells, .. } | Pattern::HiddenSubset { cells, .. } => {
            drop_cell(cells)
        }
        Pattern::SueDeCoq { core, .. } => drop_cell(core),
        Pattern::Fish { fins, .. } if !fins.is_empty() => drop_cell(fins),
        Pattern::Fish { base, .. } => base.iter().nth(part).map(|unit| base.remove(unit)),
        Pattern::Wing { pincers, .. } => (part < 2).then(|| pincers[part] = pincers[1 - part]),
        Pattern::Deadly { trap: Trap::Loop { cells, .. }, exits, .. } if part == exits.len() => {
            cells.first().map(|cell| cells.remove(cell))
        }
        Pattern::Deadly { exits, .. } => drop_item(exits, part),
        Pattern::RemotePair { cells, .. } => drop_item(cells, part),
        // Here a cell changes colour.
        Pattern::Colouring { clusters, .. } => clusters[0][0].iter().nth(part).map(|cell| {
            clusters[0][0].remove(cell);
            clusters[0][1].insert(cell);
        }),
        Pattern::Chain(links) | Pattern::Loop(links) => drop_item(links, part),
        Pattern::Forcing { branches, .. } if part < branches.len() => drop_item(branches, part),
        Pattern::Forcing { branches, .. } => {
            let part = part - branches.len();
            drop_item(&mut branches.iter_mut().max_by_key(|branch| branch.chain.len())?.chain, part)
        }
        Pattern::Net(net) if part < net.lines.len() => drop_item(&mut net.lines, part),
        Pattern::Net(net) => {
            let part = part - net.lines.len();
            net.lines.iter_mut().find_map(|line| match line {
                Line::Refuted(inner) => drop_item(&mut inner.lines, part),
                _ => None,
            })
        }
        other => panic!("{other:?}"),
    }?;
    Some(pattern)
}
