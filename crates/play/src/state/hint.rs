//! A hint in stages: where to look, then why, then doing it.

use nonet_game::{Help, Move};
use nonet_logic::{Explanation, Level, Role};
use nonet_text::{list, t};

use super::{Advice, PlayState};
use crate::platform::EngineError;
use crate::{HintRequest, PlayerPosition};

/// How far a hint has got.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Hint {
    /// No hint is open.
    #[default]
    Closed,
    /// The engine has been asked.
    Waiting {
        /// What it was asked.
        request: HintRequest,
        /// Whether it has taken long enough for the player to be told, and offered Cancel.
        slow: bool,
    },
    /// The player is shown where to look.
    Nudge(Advice),
    /// The player is shown why: the whole step, or one part of its walk.
    Explained(Advice, Option<usize>),
    /// There is no step to show, for this reason.
    Stuck(String),
}

impl Hint {
    pub(crate) fn request(&self) -> Option<&HintRequest> {
        match self {
            Self::Waiting { request, .. } => Some(request),
            _ => None,
        }
    }

    /// Whether the player is being told that the engine is still looking.
    pub fn is_slow(&self) -> bool {
        matches!(self, Self::Waiting { slow: true, .. })
    }

    /// The sentence that must stay in view if a step's whole explanation does not fit.
    pub fn conclusion(&self) -> Option<&str> {
        match self {
            Self::Explained(Advice::Step(step), None) => Some(&step.conclusion),
            _ => None,
        }
    }

    /// What the open hint has to say.
    pub fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Nudge(advice) | Self::Explained(advice, _) => Some(advice),
            _ => None,
        }
    }
}

impl PlayState {
    pub(super) fn advance_hint(&mut self) {
        match std::mem::take(&mut self.hint) {
            Hint::Closed | Hint::Stuck(_) => match self.game.first_mistake() {
                Some(mistake) => self.open_hint(Advice::of_mistake(mistake, &self.game)),
                None => self.hint = Hint::Waiting { request: self.hint_request(), slow: false },
            },
            waiting @ Hint::Waiting { .. } => self.hint = waiting,
            Hint::Nudge(advice) => {
                let said = t!(hint_explained, title = advice.title(), text = advice.text(None));
                let offer = (advice.walk_length() > 0).then(|| t!(hint_offer_walk));
                self.announce(list::sentences([said].into_iter().chain(offer)));
                self.hint = Hint::Explained(advice, None);
            }
            Hint::Explained(advice, _) => {
                if let Some(cell) = advice.drawing(None).cells.single() {
                    self.selection.only(cell);
                }
                self.play(&advice.action(), Some(t!(hint_applied)));
            }
        }
    }

    fn hint_request(&self) -> HintRequest {
        let uniqueness = self.settings.uniqueness || self.practising.is_some();
        HintRequest {
            position: PlayerPosition::of(&self.game, uniqueness),
            technique: self.practising,
        }
    }

    pub(super) fn walk(&mut self, forwards: bool) {
        let Hint::Explained(advice, part) = &mut self.hint else { return };
        if let Advice::Step(step) = advice {
            *part = step.part_beside(*part, forwards);
        }
        let text = advice.text(*part).to_owned();
        self.announce(text);
    }

    /// Whether the open hint speaks of candidates that the board does not show.
    pub fn hint_lacks_notes(&self) -> bool {
        let Some(Advice::Step(step)) = self.hint.advice() else { return false };
        step.technique.level() > Level::Easy
            && step.drawing.marks.iter().any(|&(candidate, role)| {
                role != Role::RuledOut
                    && !self.notes(candidate.cell).digits().contains(candidate.digit)
            })
    }

    /// The hint stays open, unless filling in took back an elimination that it may depend on.
    pub(super) fn fill_notes(&mut self) {
        let (hint, before) = (self.hint.clone(), self.hint_request());
        if self.play(&Move::FillNotes, Some(t!(play_notes_filled))) && self.hint_request() == before
        {
            self.hint = hint;
        }
    }

    pub(crate) fn note_slow_hint(&mut self, asked: &HintRequest) {
        if self.hint.request() == Some(asked) {
            self.hint = Hint::Waiting { request: asked.clone(), slow: true };
            self.announce(t!(hint_slow));
        }
    }

    /// An answer to a position that the player has since left is dropped.
    pub(crate) fn receive_hint(
        &mut self,
        asked: &HintRequest,
        answer: Result<Option<Explanation>, EngineError>,
    ) {
        if self.hint.request() != Some(asked) {
            return;
        }
        let reason = match answer {
            Ok(Some(explanation)) => return self.open_hint(Advice::Step(explanation.into())),
            Ok(None) => t!(hint_none),
            Err(EngineError::Cancelled) => return,
            Err(EngineError::Failed(reason)) => reason,
        };
        self.announce(reason.clone());
        self.hint = Hint::Stuck(reason);
    }

    fn open_hint(&mut self, advice: Advice) {
        if !self.game.has_taken(advice.record()) {
            self.game.take_help(Help::Hint(Some(advice.record())), self.clock.now());
        }
        self.announce(advice.nudge());
        self.hint = Hint::Nudge(advice);
    }
}
