//! The moments of a game that are worth another look.

use std::cmp::Reverse;

use nonet_game::Millis;
use nonet_game::general::{Action, Help, HintTaken};
use nonet_layout::Candidate;
use nonet_logic::{Effects, Geometry, Level, PlayerPosition, Position, Step, Technique};
use nonet_play::Explanation;
use serde::{Deserialize, Serialize};

use super::Turn;
use crate::median;

/// A pause is long if it lasts this long, and this many times the player's usual gap between moves.
const LONG_PAUSE_MS: Millis = 30_000;
const LONG_PAUSE_GAPS: Millis = 5;
/// A mistake that is mended this soon was a slip of the finger.
const SLIP_MS: Millis = 4000;
/// The most pauses that are listed, and the most hints.
const MOST_OF_A_KIND: usize = 5;

/// A position from the game, and a step that was there to be found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Moment {
    /// Why it is of interest.
    pub kind: MomentKind,
    /// How many of the game's frames came before it.
    pub frame: usize,
    /// The playing time.
    pub at: Millis,
    /// The board then, without any mistakes.
    pub position: PlayerPosition,
    /// Whether the board had a mistake on it already.
    pub had_mistake: bool,
    /// For a mistake, a step that shows it if a fixed pattern does. For a hint, the hint's step.
    /// Otherwise, the simplest step.
    pub step: Explanation,
}

/// Why a [`Moment`] is of interest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MomentKind {
    /// The first mistake was this entry.
    WrongDigit(Candidate),
    /// The first mistake was to rule out this true digit.
    StruckOut(Candidate),
    /// The player made no move for this long.
    Pause(Millis),
    /// The player took a hint.
    Hint,
}

impl Moment {
    /// Whether the step shows that the mistake was one.
    pub fn refutes_mistake(&self) -> bool {
        let effects = Effects { place: self.step.place.clone(), remove: self.step.remove.clone() };
        refutes(self.kind, &self.position, &effects)
    }
}

fn refutes(kind: MomentKind, position: &PlayerPosition, effects: &Effects) -> bool {
    match kind {
        MomentKind::WrongDigit(wrong) => position.refutes(effects, wrong),
        MomentKind::StruckOut(truth) => effects.place.contains(&truth),
        _ => false,
    }
}

/// Each position comes once: as a mistake before a pause, and as a pause before a hint.
pub fn find<G: Geometry>(turns: &[Turn]) -> Vec<Moment> {
    let mut moments: Vec<Moment> = Vec::new();
    for moment in
        first_mistake::<G>(turns).into_iter().chain(pauses::<G>(turns)).chain(hints::<G>(turns))
    {
        if moments.iter().all(|other| other.position != moment.position) {
            moments.push(moment);
        }
    }
    moments.sort_by_key(|moment| moment.frame);
    moments
}

fn first_mistake<G: Geometry>(turns: &[Turn]) -> Option<Moment> {
    let (turn, kind) = turns.iter().find_map(|turn| {
        let wrong = turn.entered().filter(|&entered| !turn.is_true(entered));
        let struck = turn.removed().find(|&gone| turn.is_true(gone));
        let kind = wrong.map(MomentKind::WrongDigit).or(struck.map(MomentKind::StruckOut))?;
        let mut soon = turns[turn.index..]
            .iter()
            .take_while(|later| later.frame.at <= turn.frame.at + SLIP_MS);
        let is_slip = soon.any(|later| match kind {
            MomentKind::WrongDigit(wrong) => later.frame.digits[wrong.cell] != Some(wrong.digit),
            _ => struck.is_some_and(|truth| !later.frame.ruled_out.contains(&truth)),
        });
        (!is_slip).then_some((turn, kind))
    })?;
    moment::<G>(turn, kind, turn.frame.at, |position| {
        let patterns =
            Technique::every().iter().filter(|technique| technique.level() <= Level::Expert);
        let mut steps = patterns.flat_map(|&technique| position.steps(technique));
        let before = turn.position();
        steps.find(|step| refutes(kind, &before, &step.effects()))
    })
}

fn pauses<G: Geometry>(turns: &[Turn]) -> Vec<Moment> {
    let moves =
        Vec::from_iter(turns.iter().filter(|turn| !matches!(turn.frame.action, Action::Help(_))));
    let starts = [0].into_iter().chain(moves.iter().map(|turn| turn.frame.at));
    let mut gaps = Vec::from_iter(
        moves
            .iter()
            .zip(starts)
            .map(|(&turn, start)| (turn, start, turn.frame.at.saturating_sub(start))),
    );
    let usual = median(gaps.iter().map(|&(.., length)| length)).unwrap_or(0);
    gaps.retain(|&(.., length)| length >= LONG_PAUSE_MS.max(usual.saturating_mul(LONG_PAUSE_GAPS)));
    gaps.sort_by_key(|&(.., length)| Reverse(length));
    let pause =
        |(turn, start, length)| moment::<G>(turn, MomentKind::Pause(length), start, |_| None);
    gaps.into_iter().take(MOST_OF_A_KIND).filter_map(pause).collect()
}

fn hints<G: Geometry>(turns: &[Turn]) -> Vec<Moment> {
    let hint = |turn: &Turn| {
        let Action::Help(Help::Hint(Some(HintTaken { cell, technique: Some(technique) }))) =
            turn.frame.action
        else {
            return None;
        };
        moment::<G>(turn, MomentKind::Hint, turn.frame.at, |position| {
            // Listing every net would take seconds, and the simplest step is then a net anyway.
            let steps = (technique.level() < Level::Extreme).then(|| position.steps(technique))?;
            steps.into_iter().find(|step| {
                let Effects { place, remove } = step.effects();
                place.iter().chain(&remove).any(|c| c.cell == cell)
            })
        })
    };
    turns.iter().filter_map(hint).take(MOST_OF_A_KIND).collect()
}

/// The moment before a turn. Its step is the preferred one, or else the simplest.
fn moment<G: Geometry>(
    turn: &Turn,
    kind: MomentKind,
    at: Millis,
    preferred: impl FnOnce(&Position<G>) -> Option<Step<G>>,
) -> Option<Moment> {
    let position = turn.position();
    let board = position.to_position()?;
    let step = preferred(&board).or_else(|| board.next_step())?;
    step.check(&board).ok()?;
    let (frame, had_mistake) = (turn.index, turn.had_mistake());
    Some(Moment { kind, frame, at, position, had_mistake, step: step.explain(&board).widened() })
}
