//! Positions from the player's own games, practised at growing intervals (Leitner's system).

use nonet_game::Day;
use nonet_game::general::Summary;
use nonet_layout::{Candidate, Details, Puzzle};
use nonet_logic::{Level, PlayerPosition, Technique};

use super::Learning;
use super::v1::SavedDrill;
use crate::{Moment, MomentKind, Review};

/// The days until a drill comes again, after each answer in a row that counts. After one more, it
/// is known.
const INTERVALS: [Day; 4] = [1, 3, 7, 21];
const MOST_PER_GAME: usize = 3;

/// A position where the player missed a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// The position.
    pub position: PlayerPosition,
    /// The technique to find in it.
    pub technique: Technique,
    game: String,
    index: usize,
}

/// Mistakes come first, then hints, then pauses. Nets are left out, since nobody finds one by eye.
pub(super) fn from_review(game: &Summary, review: &Review) -> Vec<SavedDrill> {
    let mut moments = Vec::from_iter(&review.moments);
    moments.retain(|moment| moment.step.technique.level() < Level::Extreme);
    moments.sort_by_key(|moment| match moment.kind {
        MomentKind::Pause(_) => 2,
        MomentKind::Hint => 1,
        _ => 0,
    });
    let drill = |Moment { position, step, .. }: &Moment| SavedDrill {
        technique: step.technique.id().to_owned(),
        givens: game.puzzle.definition.to_link_text(),
        digits: position.digits,
        ruled_out: position.ruled_out.iter().map(|gone| (gone.cell, gone.digit)).collect(),
        due: Some(game.label.solved_on.unwrap_or_default()),
        run: 0,
        tries: 0,
    };
    moments.into_iter().take(MOST_PER_GAME).map(drill).collect()
}

impl Learning {
    /// The drills that are due, from the latest games first.
    pub fn due_drills(&self, today: Day) -> Vec<Drill> {
        let mut drills = Vec::new();
        for (id, game) in self.latest_games() {
            for (index, saved) in game.drills.iter().enumerate() {
                let Ok(technique) = saved.technique.parse() else { continue };
                let Ok(puzzle) = Puzzle::from_link_text(&saved.givens, Details::default()) else {
                    continue;
                };
                if saved.due.is_some_and(|due| due <= today) {
                    let ruled_out = saved.ruled_out.iter();
                    let position = PlayerPosition {
                        puzzle,
                        digits: saved.digits,
                        ruled_out: ruled_out
                            .map(|&(cell, digit)| Candidate { cell, digit })
                            .collect(),
                        is_proper: true,
                    };
                    drills.push(Drill { position, technique, game: id.clone(), index });
                }
            }
        }
        drills
    }

    /// The first day on which any drill is due.
    pub fn next_due(&self) -> Option<Day> {
        self.0.games.values().flat_map(|game| &game.drills).filter_map(|drill| drill.due).min()
    }

    /// An answer that counts puts the drill off for longer each time. Any other brings it back tomorrow.
    pub fn answer_drill(&mut self, drill: &Drill, counts: bool, today: Day) {
        let game = self.0.games.get_mut(&drill.game);
        let Some(saved) = game.and_then(|game| game.drills.get_mut(drill.index)) else { return };
        let wait = if counts { INTERVALS.get(saved.run).copied() } else { Some(1) };
        saved.due = wait.map(|days| today.saturating_add(days));
        saved.run = if counts { saved.run.saturating_add(1) } else { 0 };
        saved.tries = saved.tries.saturating_add(1);
    }
}
