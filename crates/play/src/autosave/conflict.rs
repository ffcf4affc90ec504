//! What happens when the stored game is no longer the one in this tab.

use std::rc::Rc;

use nonet_text::t;

use super::{Autosave, GameInMemory};
use crate::Hint;
use crate::storage::{Claim, GameWriter, Loaded};

impl Autosave {
    pub(super) async fn on_conflict(self: &Rc<Self>, writer: &Rc<GameWriter>) {
        if self.is_open(writer) {
            return self.catch_up().await;
        }
        let is_other = |unsaved: &GameInMemory| !Rc::ptr_eq(&unsaved.writer, writer);
        let (others, refused): (Vec<_>, _) = self.unsaved.take().into_iter().partition(is_other);
        let worth_keeping = refused.into_iter().filter(|held| writer.has_unsaved_moves(&held.game));
        let copies = worth_keeping.map(|held| self.new_game(held.game, writer.metadata()));
        self.unsaved.replace(others.into_iter().chain(copies).collect());
        self.save();
    }

    /// Takes up the stored version of the open game. If this tab has moves that are not in it, both
    /// are kept.
    pub(super) async fn catch_up(self: &Rc<Self>) {
        let Some(writer) = self.open_writer() else { return };
        let loaded = self.storage.games.load(writer.id()).await;
        if !self.is_open(&writer) {
            return;
        }
        let has_moves = self.play.read(|state| writer.has_unsaved_moves(&state.game)) == Some(true);
        match loaded {
            Ok(Loaded::Game(game, summary)) if !has_moves => {
                let (store, id) = (self.storage.games.clone(), writer.id().to_owned());
                let successor = GameWriter::for_loaded(store, id, &summary);
                successor.hold(writer.release());
                self.set_writer(successor);
                self.play.edit(|state| {
                    state.paused &= !game.is_solved();
                    (state.game, state.hint) = (*game, Hint::Closed);
                });
                self.run_clock_and_save(self.is_visible.get());
            }
            // The browser has cleared its storage, so there is no other version to tell of.
            Ok(Loaded::Missing) => self.continue_under_new_id(),
            Ok(_) => self.continue_as_copy(),
            Err(error) => self.on_failure(error),
        }
    }

    pub(crate) fn continue_as_copy(self: &Rc<Self>) {
        self.continue_under_new_id();
        self.play.edit(|state| state.notify(t!(game_is_now_a_copy)));
    }

    fn continue_under_new_id(self: &Rc<Self>) {
        let metadata = self.writer.borrow().as_ref().map(|writer| writer.metadata());
        if let Some((game, metadata)) = self.play.read(|state| state.game.clone()).zip(metadata) {
            self.set_writer(self.new_game(game, metadata).writer);
            self.run_clock_and_save(self.is_visible.get());
        }
    }

    pub(super) fn on_claim(self: &Rc<Self>, id: &str, claim: Claim) {
        let Some(GameInMemory { game, writer }) =
            self.open_game().filter(|open| open.writer.id() == id)
        else {
            return;
        };
        // Moves that could not be saved exist only here, so a tab that has some keeps its game.
        if self.status.get().error.is_some() && !writer.is_stored(&game) {
            return;
        }
        if claim == Claim::Asked {
            self.stop_clock();
        }
        writer.release();
        self.status.update(|status| status.is_elsewhere = true);
    }

    fn is_open(&self, writer: &Rc<GameWriter>) -> bool {
        self.open_writer().is_some_and(|open| Rc::ptr_eq(&open, writer))
    }
}
