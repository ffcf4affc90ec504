//! Which techniques the player found unaided.
//!
//! A digit is credited to the simplest single that gave it. Eliminations are credited to a step only
//! if the player made every one of that step's. Chains are never credited: some chain explains
//! almost any true elimination, so a match would show nothing.

use std::collections::BTreeMap;

use nonet_game::general::{Action, Help};
use nonet_layout::{Candidate, CellSet};
use nonet_logic::{Effects, Geometry, Level, Position, Step, Technique};

use super::Turn;

/// How often each technique was found, and how many digits have no explanation.
pub fn credit<G: Geometry>(turns: &[Turn]) -> (BTreeMap<Technique, u32>, u32) {
    let (mut found, mut unexplained) = (BTreeMap::new(), 0);
    // The cells whose digit is no longer the player's to find.
    let mut known = CellSet::EMPTY;
    for stretch in turns.split_inclusive(|turn| !turn.changed().is_empty()) {
        let mut is_aided = stretch.iter().any(Turn::had_mistake);
        for turn in stretch {
            let Action::Help(help) = turn.frame.action else { continue };
            is_aided |= help != Help::Check;
            if let Help::Hint(Some(hint)) = help {
                known.insert(hint.cell);
            }
        }
        let Some(last) = stretch.last() else { continue };
        let is_new = |entered: &Candidate| last.is_true(*entered) && !known.contains(entered.cell);
        if !is_aided {
            let mut techniques = eliminations::<G>(stretch, known);
            if let Some(entered) = last.entered().filter(is_new) {
                let single = last.position().to_position::<G>().and_then(|at| single(&at, entered));
                unexplained += u32::from(single.is_none());
                techniques.extend(single);
            }
            techniques.into_iter().for_each(|technique| *found.entry(technique).or_default() += 1);
        }
        known |=
            last.changed().filter(|cell| last.frame.digits[cell] == last.puzzle.solution[cell]);
    }
    (found, unexplained)
}

fn single<G: Geometry>(position: &Position<G>, entered: Candidate) -> Option<Technique> {
    let mut singles = Technique::every().iter().copied().filter(|t| t.level() == Level::Easy);
    singles.find(|&technique| {
        position.steps(technique).iter().any(|step| step.effects().place == [entered])
    })
}

/// The steps that the eliminations between two digits add up to, simplest first.
fn eliminations<G: Geometry>(stretch: &[Turn], hinted: CellSet) -> Vec<Technique> {
    let (Some(first), Some(last)) = (stretch.first(), stretch.last()) else { return Vec::new() };
    let standing =
        if last.changed().is_empty() { &last.frame.ruled_out } else { last.ruled_out_before };
    let made = stretch.iter().flat_map(Turn::removed);
    let made =
        Vec::from_iter(made.filter(|gone| standing.contains(gone) && !hinted.contains(gone.cell)));
    let is_made = |step: &Step<G>| {
        let Effects { place, remove } = step.effects();
        place.is_empty() && remove.iter().all(|gone| made.contains(gone))
    };

    let (start, mut techniques) = (first.position(), Vec::new());
    let mut left =
        Vec::from_iter(made.iter().filter(|gone| start.candidates(gone.cell).contains(gone.digit)));
    let Some(mut position) = (!left.is_empty()).then(|| start.to_position::<G>()).flatten() else {
        return techniques;
    };
    while !left.is_empty() {
        let patterns = Technique::every()
            .iter()
            .filter(|t| (Level::Medium..=Level::Expert).contains(&t.level()));
        let Some(step) = patterns.flat_map(|&technique| position.steps(technique)).find(is_made)
        else {
            break;
        };
        position.apply(&step);
        let removed = step.effects().remove;
        left.retain(|gone| !removed.contains(gone));
        techniques.push(step.technique);
    }
    techniques
}
