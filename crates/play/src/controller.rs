use std::rc::Rc;

use futures_util::future::{Either, select};
use nonet_game::general::Game;

use crate::platform::{PuzzleEngine, Runtime};
use crate::{Command, HintRequest, Observed, PlayState, Settings};

/// How long a hint may take before the player is told that it is on its way.
const SLOW_HINT_MS: u32 = 300;

/// Sends commands to a [`PlayState`], and fetches the hints that they ask for. Clones share one state.
#[derive(Clone)]
pub struct PlayController {
    state: Observed<Option<PlayState>>,
    settings: Observed<Settings>,
    pub(crate) engine: Rc<dyn PuzzleEngine>,
    pub(crate) runtime: Rc<dyn Runtime>,
}

impl PlayController {
    /// It has no game until [`Self::show`] is called.
    pub fn new(settings: Settings, engine: Rc<dyn PuzzleEngine>, runtime: Rc<dyn Runtime>) -> Self {
        Self { state: Observed::new(None), settings: Observed::new(settings), engine, runtime }
    }

    /// The state, which is none until the first game is open.
    pub fn state(&self) -> &Observed<Option<PlayState>> {
        &self.state
    }

    /// The settings. Change them with [`Self::change_settings`].
    pub fn settings(&self) -> &Observed<Settings> {
        &self.settings
    }

    /// Puts a game on the board, with nothing selected and no hint open.
    pub fn show(&self, game: Game, adjust: impl FnOnce(&mut PlayState)) {
        let mut state = PlayState::new(game, self.settings.get(), self.runtime.clone());
        adjust(&mut state);
        self.state.set(Some(state));
    }

    /// Reads the state, if a game is open.
    pub fn read<T>(&self, read: impl FnOnce(&PlayState) -> T) -> Option<T> {
        self.state.with(|state| state.as_ref().map(read))
    }

    /// Changes the state, if a game is open.
    pub fn edit(&self, edit: impl FnOnce(&mut PlayState)) {
        self.state.update(|state| state.as_mut().map(edit));
    }

    /// Changes the settings, for this game and those after it.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
        self.edit(|state| state.apply_settings(self.settings.get()));
    }

    /// Carries out a command.
    pub fn send(&self, command: Command) {
        let was_slow = self.read(|state| state.hint.is_slow()) == Some(true);
        let before = self.awaited_hint();
        self.edit(|state| state.handle(command));
        match (before, self.awaited_hint()) {
            (None, Some(request)) => self.fetch_hint(request),
            // A quick hint is left to finish, which costs less than restarting the engine.
            (Some(_), None) if was_slow => self.engine.cancel_hint(),
            _ => {}
        }
    }

    fn awaited_hint(&self) -> Option<HintRequest> {
        self.read(|state| state.hint.request().cloned()).flatten()
    }

    fn fetch_hint(&self, request: HintRequest) {
        let (this, delay) = (self.clone(), self.runtime.sleep(SLOW_HINT_MS));
        self.runtime.spawn(Box::pin(async move {
            let answer = match select(this.engine.hint(request.clone()), delay).await {
                Either::Left((answer, _)) => answer,
                Either::Right(((), answer)) => {
                    this.edit(|state| state.note_slow_hint(&request));
                    answer.await
                }
            };
            this.edit(|state| state.receive_hint(&request, answer));
        }));
    }
}
