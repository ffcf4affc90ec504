//! A hint in stages: where to look, then why, then doing it.

use crate::Explanation;
use nonet_game::general::{Game, Help, Move};
use nonet_layout::{Candidate, CellSet, Digit};
use nonet_logic::{Level, Naming, PlayerPosition, Role, Technique};
use nonet_text::{list, t};

use super::{Advice, PlayState, Words};
use crate::platform::EngineError;

/// What the engine is asked when the player wants a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintRequest {
    /// Where the player stands.
    pub position: PlayerPosition,
    /// In a lesson, the one technique that the hint may use.
    pub technique: Option<Technique>,
}

/// All that a hint may know of a game. The solution is left out on purpose. With `uniqueness`, steps
/// may rely on there being one.
pub fn position_of(game: &Game, uniqueness: bool) -> PlayerPosition {
    PlayerPosition {
        puzzle: game.puzzle().definition.clone(),
        digits: game.digits(),
        ruled_out: game.ruled_out().collect(),
        is_proper: uniqueness,
    }
}

/// How far a hint has got.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "a game has only one")]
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

    /// Its words at this stage, if it is open.
    pub fn words(&self, naming: Naming) -> Option<Words> {
        match self {
            Self::Nudge(advice) => Some(advice.nudge(naming)),
            Self::Explained(advice, part) => Some(advice.text(naming, *part)),
            Self::Stuck(reason) => Some(reason.clone().into()),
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
        self.shows_rules = false;
        if let Some(drawn) = self.game.puzzle().definition.drawn() {
            return self.show_no_step(t!(hint_drawn, unknown = &drawn.unknown));
        }
        match std::mem::take(&mut self.hint) {
            Hint::Closed | Hint::Stuck(_) => match self.game.first_mistake() {
                Some(mistake) => self.open_hint(Advice::of_mistake(mistake, &self.game)),
                None => self.hint = Hint::Waiting { request: self.hint_request(), slow: false },
            },
            waiting @ Hint::Waiting { .. } => self.hint = waiting,
            Hint::Nudge(advice) => self.explain(advice),
            Hint::Explained(advice, _) => {
                if let Some(cell) = advice.drawing(None).cells.single() {
                    self.selection.only(cell);
                }
                self.play(&advice.action(), Some(t!(hint_applied)));
            }
        }
    }

    /// A cell that is to be filled or mended is selected, so that one key does it.
    fn explain(&mut self, advice: Advice) {
        let text = advice.text(Naming::Coordinates, None).spoken;
        let said = t!(hint_explained, title = advice.title(), text);
        let offer = (advice.walk_length() > 0).then(|| t!(hint_offer_walk));
        self.announce(list::sentences([said].into_iter().chain(offer)));
        match &advice {
            Advice::Step(step) if step.place.is_empty() => self.selection.cells = CellSet::EMPTY,
            _ => self.selection.only(advice.record().cell),
        }
        self.hint = Hint::Explained(advice, None);
    }

    /// While a step is explained, a key that matches it does what it says, in any mode. The hint
    /// stays open until all of it is done. Returns whether the key matched.
    pub(super) fn follow_hint(&mut self, digit: Digit) -> bool {
        let Hint::Explained(Advice::Step(step), _) = &self.hint else { return false };
        let done = Vec::from_iter(self.game.ruled_out());
        let is_keyed = |c: &Candidate| c.digit == digit && self.selection.cells.contains(c.cell);
        let place = Vec::from_iter(step.place.iter().copied().filter(is_keyed));
        let (remove, left): (Vec<_>, Vec<_>) =
            step.remove.iter().copied().filter(|gone| !done.contains(gone)).partition(is_keyed);
        let is_whole = !place.is_empty() || left.is_empty();
        let hint = self.hint.clone();
        let has_matched = self.play(&Move::Deduce { place, remove }, None);
        if !is_whole {
            self.hint = hint;
        }
        has_matched
    }

    /// Notes that the player is looking at every available step, which counts as a hint. Returns the
    /// position to list them for, or none if there is a mistake, which is then shown.
    pub fn open_step_list(&mut self) -> Option<PlayerPosition> {
        self.shows_rules = false;
        if let Some(mistake) = self.game.first_mistake() {
            self.open_hint(Advice::of_mistake(mistake, &self.game));
            return None;
        }
        self.game.take_help(Help::Hint(None), self.clock.now());
        Some(self.hint_request().position)
    }

    /// Explains a step from the list, unless the player has left its position.
    pub fn show_step(&mut self, position: &PlayerPosition, step: Explanation) {
        if self.hint_request().position == *position {
            self.explain(Advice::Step(step.into()));
        }
    }

    fn hint_request(&self) -> HintRequest {
        let uniqueness = self.settings.uniqueness || self.practising.is_some();
        HintRequest { position: position_of(&self.game, uniqueness), technique: self.practising }
    }

    pub(super) fn walk(&mut self, forwards: bool) {
        let Hint::Explained(advice, part) = &mut self.hint else { return };
        if let Advice::Step(step) = advice {
            *part = step.part_beside(*part, forwards);
        }
        let text = advice.text(Naming::Coordinates, *part).spoken;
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
        self.show_no_step(reason);
    }

    fn show_no_step(&mut self, reason: String) {
        self.announce(reason.clone());
        self.hint = Hint::Stuck(reason);
    }

    fn open_hint(&mut self, advice: Advice) {
        if !self.game.has_taken(advice.record()) {
            self.game.take_help(Help::Hint(Some(advice.record())), self.clock.now());
        }
        self.announce(advice.nudge(Naming::Coordinates).spoken);
        self.hint = Hint::Nudge(advice);
    }
}
