//! Finds the game that is asked for: one already begun if there is one, and otherwise a new one.

use nonet_game::save::Metadata;
use nonet_game::{Game, Puzzle};
use nonet_generator::starter;
use nonet_grid::{Grid, LinkError, Snapshot};
use nonet_logic::Level;

use super::{GameLoader, GameRequest, LoadError};
use crate::autosave::GameInMemory;
use crate::platform::EngineError;
use crate::storage::{Bookmark, GameList};

impl GameLoader {
    pub(super) async fn find_requested(
        &self,
        request: GameRequest,
    ) -> Result<GameInMemory, LoadError> {
        let engine = &self.play.engine;
        Ok(match request {
            GameRequest::New(level) => self.new_game(engine.next_puzzle(level).await?),
            GameRequest::Custom(recipe, seed) => self.new_game(engine.custom(recipe, seed).await?),
            GameRequest::Again(puzzle) => {
                let metadata = Metadata { replay: true, ..Metadata::default() };
                self.autosave.new_game(Game::new(*puzzle), metadata)
            }
            GameRequest::Position(puzzle, snapshot) => match self.find_begun(&snapshot).await {
                Some(begun) => begun,
                None => self.find_position(*puzzle, &snapshot).await,
            },
            GameRequest::Daily(level) => {
                let day = self.play.runtime.today();
                let puzzle = engine.daily(level, day).await?;
                let begun = self.latest_game_of(&puzzle.givens).await;
                let found = begun.unwrap_or_else(|| self.new_game(puzzle));
                found.writer.mark_daily(day);
                found
            }
            GameRequest::Saved(id) => self.autosave.load(&id).await?,
        })
    }

    pub(super) async fn find_linked(
        &self,
        link: Result<Box<Snapshot>, LinkError>,
    ) -> Result<GameInMemory, LoadError> {
        let snapshot = link.map_err(LoadError::BadLink)?;
        if let Some(begun) = self.find_begun(&snapshot).await {
            return Ok(begun);
        }
        let puzzle = self.play.engine.open(snapshot.givens).await.map_err(|error| match error {
            EngineError::Cancelled => LoadError::Cancelled,
            EngineError::Failed(reason) => LoadError::LinkNotOpened(reason),
        })?;
        Ok(self.game_at(puzzle, &snapshot).await)
    }

    /// This tab's game, even a finished one; else the device's unfinished one; else a new one.
    pub(super) async fn find_usual(&self) -> Result<GameInMemory, LoadError> {
        let storage = self.autosave.storage();
        let (own, last) = (Bookmark::load(&*storage.tab), Bookmark::load(&*storage.device));
        let (is_reload, is_first_visit) = (own.is_some(), own.is_none() && last.is_none());
        if let Some(bookmark) = own.or(last)
            && let Some(found) = self.load_or_report(&bookmark.id).await
            && (is_reload || !found.game.is_solved())
        {
            return Ok(found);
        }
        let level = self.play.settings().get().level;
        // A first visit does not wait for the engine to download.
        let puzzle = if is_first_visit && level == Level::Easy {
            let made = starter(self.play.runtime.random());
            Puzzle { givens: made.puzzle, solution: made.solution, level: Some(level) }
        } else {
            self.play.engine.next_puzzle(level).await?
        };
        let new = self.new_game(puzzle);
        self.generated.replace(Some(new.writer.id().to_owned()));
        Ok(new)
    }

    fn new_game(&self, puzzle: Puzzle) -> GameInMemory {
        self.autosave.new_game(Game::new(puzzle), Metadata::default())
    }

    /// A bare puzzle resumes its latest game, however it was brought.
    async fn find_begun(&self, snapshot: &Snapshot) -> Option<GameInMemory> {
        if snapshot.has_progress() { None } else { self.latest_game_of(&snapshot.givens).await }
    }

    /// Going back to a scan and playing on again carries on with the same game.
    async fn find_position(&self, puzzle: Puzzle, snapshot: &Snapshot) -> GameInMemory {
        let last = self.last_position.borrow().clone();
        if let Some((digits, id)) = last
            && digits == snapshot.digits
            && let Some(found) = self.load_or_report(&id).await
            && found.game.puzzle().givens == puzzle.givens
            && !found.game.is_solved()
        {
            return found;
        }
        let found = self.game_at(puzzle, snapshot).await;
        self.last_position.replace(Some((snapshot.digits, found.writer.id().to_owned())));
        found
    }

    /// A saved game that is at exactly this position, and otherwise a new one.
    async fn game_at(&self, puzzle: Puzzle, snapshot: &Snapshot) -> GameInMemory {
        let game = Game::at(puzzle, snapshot);
        let games = self.list_or_report(&puzzle.givens).await.games;
        // Loading a game takes it from any tab that has it, so only a likely one is loaded.
        if let Some((id, _)) = games.iter().find(|(_, saved)| saved.digits == snapshot.digits)
            && let Some(found) = self.load_or_report(id).await
            && found.game.snapshot(false) == game.snapshot(false)
        {
            return found;
        }
        self.autosave
            .new_game(game, Metadata { replay: snapshot.has_progress(), ..Metadata::default() })
    }

    async fn latest_game_of(&self, givens: &Grid) -> Option<GameInMemory> {
        let GameList { games, set_aside, .. } = self.list_or_report(givens).await;
        // If there are only unreadable games, trying to load one is what tells the player so.
        let id = games.first().map(|(id, _)| id).or(set_aside.first().map(|(id, _)| id))?;
        self.load_or_report(id).await
    }

    async fn list_or_report(&self, givens: &Grid) -> GameList {
        let list = self.autosave.list(Some(givens)).await;
        if let Some(error) = list.error {
            self.report(error.into());
        }
        list
    }

    /// A game that has been deleted is passed over without a word.
    async fn load_or_report(&self, id: &str) -> Option<GameInMemory> {
        match self.autosave.load(id).await {
            Ok(found) => return Some(found),
            Err(LoadError::Missing) => {}
            Err(error) => self.report(error),
        }
        None
    }
}
