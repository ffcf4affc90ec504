//! Finds the game that is asked for: one already begun if there is one, and otherwise a new one.

use nonet_game::Day;
use nonet_game::general::{Game, Puzzle, Summary};
use nonet_game::save::Metadata;
use nonet_generator::{Daily, Variety, starter};
use nonet_layout::{LinkError, Snapshot};
use nonet_logic::Level;

use super::{GameLink, GameLoader, GameRequest, LoadError};
use crate::Settings;
use crate::autosave::GameInMemory;
use crate::platform::EngineError;
use crate::storage::{GameList, LastGame};

impl GameLoader {
    pub(super) async fn find_requested(
        &self,
        request: GameRequest,
    ) -> Result<GameInMemory, LoadError> {
        let engine = &self.play.engine;
        Ok(match request {
            GameRequest::New(variety, level) => {
                self.generated(engine.next_puzzle(variety, variety.nearest_level(level)).await?)
            }
            GameRequest::Custom(recipe, seed) => {
                let puzzle = engine.custom(recipe, seed).await?;
                if seed.is_none() {
                    return Ok(self.generated(puzzle));
                }
                // A seed may be used again, so its game is kept as proof that the puzzle was seen.
                let was_seen = !self.autosave.list(Some(&puzzle.definition)).await.games.is_empty();
                self.new_game(Game::new(puzzle), was_seen)
            }
            GameRequest::Again(puzzle) => self.new_game(Game::new(*puzzle), true),
            GameRequest::Position(puzzle, position) => match self.find_begun(&position).await {
                Some(begun) => begun,
                None => self.find_position(*puzzle, &position).await,
            },
            GameRequest::Harder(than) => self.generated(engine.harder(*than).await?),
            GameRequest::Daily(daily, day) => {
                self.find_daily(engine.daily(daily, day).await?, day).await
            }
            GameRequest::Saved(id) => self.autosave.load(&id).await?,
        })
    }

    pub(super) async fn find_linked(
        &self,
        link: Result<Box<GameLink>, LinkError>,
    ) -> Result<GameInMemory, LoadError> {
        let GameLink { position, daily } = *link.map_err(LoadError::BadLink)?;
        if daily.is_none()
            && let Some(begun) = self.find_begun(&position).await
        {
            return Ok(begun);
        }
        let opened = self.play.engine.open(position.puzzle.clone()).await;
        let puzzle = opened.map_err(|error| match error {
            EngineError::Cancelled => LoadError::Cancelled,
            EngineError::Failed(reason) => LoadError::LinkNotOpened(reason),
        })?;
        Ok(match self.confirm_daily(&puzzle, daily).await {
            Some(day) if !position.has_progress() => self.find_daily(puzzle, day).await,
            day => {
                let found = self.game_at(puzzle.clone(), &position).await;
                if let Some(day) = day
                    && !self.has_played_daily(&puzzle.definition, day).await
                {
                    found.writer.mark_daily(day);
                }
                found
            }
        })
    }

    /// This tab's game, even one finished today; else the device's unfinished one; else a new one.
    pub(super) async fn find_usual(&self) -> Result<GameInMemory, LoadError> {
        let own = LastGame::load(&*self.autosave.storage().tab).map(|last_game| last_game.id);
        let is_reload = own.is_some();
        let wanted = if is_reload { own } else { self.last_played().await };
        if let Some(id) = &wanted
            && let Some(found) = self.load_or_report(id).await
            && (!found.game.is_solved() || (is_reload && !self.is_from_another_day(&found)))
        {
            return Ok(found);
        }
        let Settings { variety, level, .. } = self.play.settings().get();
        // A first visit does not wait for the engine to download.
        let puzzle = if wanted.is_none() && (variety, level) == (Variety::CLASSIC, Level::Easy) {
            let made = starter(self.play.runtime.random());
            Puzzle {
                definition: made.puzzle.into(),
                solution: made.solution.into(),
                level: Some(level),
            }
        } else {
            self.drop_unplayed(None);
            let engine = &self.play.engine;
            match engine.next_puzzle(variety, variety.nearest_level(level)).await {
                // Some mixes of rules are refused, and the last one asked for must not leave the page empty.
                Err(EngineError::Failed(_)) if variety != Variety::CLASSIC => {
                    engine.next_puzzle(Variety::CLASSIC, level).await?
                }
                outcome => outcome?,
            }
        };
        Ok(self.generated(puzzle))
    }

    fn is_from_another_day(&self, found: &GameInMemory) -> bool {
        let Metadata { played_at, solved_on, .. } = found.writer.metadata();
        solved_on.is_some_and(|day| self.is_another_day(played_at, day))
    }

    /// The games themselves say which was last, because a browser that is killed loses its latest
    /// small values.
    async fn last_played(&self) -> Option<String> {
        let storage = self.autosave.storage();
        let marked = LastGame::load(&*storage.device).map(|last_game| last_game.id);
        if storage.is_empty && marked.is_none() {
            return None;
        }
        let GameList { games, set_aside, .. } = self.autosave.list(None).await;
        // Trying to load an unreadable game is what tells the player of it.
        if set_aside.iter().any(|(id, _)| marked.as_ref() == Some(id)) {
            return marked;
        }
        // A time that is still to come is from a clock that was wrong.
        let now = self.play.runtime.timestamp();
        let past = games.into_iter().filter(|(_, game)| game.label.played_at <= now);
        let last =
            past.max_by_key(|(id, game)| (game.label.played_at, marked.as_ref() == Some(id)));
        last.map(|(id, _)| id).or(marked)
    }

    fn new_game(&self, game: Game, has_head_start: bool) -> GameInMemory {
        self.autosave.new_game(game, Metadata { replay: has_head_start, ..Metadata::default() })
    }

    fn generated(&self, puzzle: Puzzle) -> GameInMemory {
        let new = self.new_game(Game::new(puzzle), false);
        new.writer.mark_generated();
        new
    }

    /// The player's own go, and never a position of the same puzzle that someone sent them.
    async fn find_daily(&self, puzzle: Puzzle, day: Day) -> GameInMemory {
        let games = self.list_or_report(&puzzle.definition).await.games;
        let latest = |is_wanted: &dyn Fn(&Summary) -> bool| {
            games.iter().find(|(_, game)| is_wanted(game)).map(|(id, _)| id)
        };
        let own = latest(&|game| game.label.daily == Some(day));
        let begun = match own.or(latest(&|game| !game.label.replay)) {
            Some(id) => self.load_or_report(id).await,
            None => None,
        };
        let is_stored = begun.is_some();
        let found = begun.unwrap_or_else(|| self.generated(puzzle));
        if found.writer.metadata().daily != Some(day) {
            found.writer.mark_daily(day);
            // No move would carry the mark through a page that closes. Autosave retries a failure.
            if is_stored
                && let Some(write) = found.writer.clone().save(&found.game, &*self.play.runtime)
            {
                _ = write.await;
            }
        }
        found
    }

    async fn has_played_daily(&self, puzzle: &nonet_layout::Puzzle, day: Day) -> bool {
        let games = self.autosave.list(Some(puzzle)).await.games;
        games.iter().any(|(_, game)| {
            game.label.daily == Some(day) && !game.label.replay && !game.is_unplayed
        })
    }

    /// The day that a link claims, if this is that day's puzzle and the day has come somewhere.
    async fn confirm_daily(&self, puzzle: &Puzzle, claimed: Option<Day>) -> Option<Day> {
        let day = claimed.filter(|&day| day <= self.play.runtime.today() + 1)?;
        let daily = Daily::of(Variety::of(puzzle.layout())?, puzzle.level?)?;
        let daily = self.play.engine.daily(daily, day).await.ok()?;
        daily.definition.is_same_as(&puzzle.definition).then_some(day)
    }

    /// A bare puzzle resumes the player's own unfinished go at it, or else its latest game.
    async fn find_begun(&self, position: &Snapshot) -> Option<GameInMemory> {
        if position.has_progress() {
            return None;
        }
        let GameList { games, set_aside, .. } = self.list_or_report(&position.puzzle).await;
        let own = games.iter().find(|(_, game)| !game.label.replay && !game.is_solved());
        // If there are only unreadable games, trying to load one is what tells the player so.
        let id = own.or(games.first()).map(|(id, _)| id).or(set_aside.first().map(|(id, _)| id))?;
        self.load_or_report(id).await
    }

    /// Going back to a scan and playing on again carries on with the same game.
    async fn find_position(&self, puzzle: Puzzle, position: &Snapshot) -> GameInMemory {
        let last = self.last_position.borrow().clone();
        if let Some((began, id)) = last
            && began == *position
            && let Some(found) = self.load_or_report(&id).await
            && !found.game.is_solved()
        {
            return found;
        }
        let found = self.game_at(puzzle, position).await;
        self.last_position.replace(Some((position.clone(), found.writer.id().to_owned())));
        found
    }

    /// A saved game that is at exactly this position, and otherwise a new one.
    async fn game_at(&self, puzzle: Puzzle, position: &Snapshot) -> GameInMemory {
        let game = Game::at(puzzle, position);
        let games = self.list_or_report(&game.puzzle().definition).await.games;
        // Loading a game takes it from any tab that has it, so only a likely one is loaded.
        if let Some((id, _)) = games.iter().find(|(_, saved)| saved.digits == game.digits())
            && let Some(found) = self.load_or_report(id).await
            && found.game.position(false) == game.position(false)
        {
            return found;
        }
        self.new_game(game, position.has_progress())
    }

    async fn list_or_report(&self, puzzle: &nonet_layout::Puzzle) -> GameList {
        let list = self.autosave.list(Some(puzzle)).await;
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
