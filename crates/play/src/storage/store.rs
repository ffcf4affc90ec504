use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use nonet_game::general::{Game, Summary, id_prefix};
use nonet_game::save::SaveError;
use nonet_game::save::backup::Records;
use nonet_layout::Puzzle;

use super::{GameStorage, GameUpdate, StorageError, StoredSummary};

/// A backup's games are written this many at a time.
const IMPORT_BATCH: usize = 100;

/// Every saved game: it turns stored records into games and lists.
#[derive(Clone)]
pub struct GameStore(pub(super) Rc<dyn GameStorage>);

/// What was found under an id.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loaded {
    /// The game, with its clock stopped, and its summary.
    Game(Box<Game>, Box<Summary>),
    /// Nothing.
    Missing,
    /// Records that this release cannot turn into a game.
    Unreadable(SaveError),
}

/// Saved games, by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameList {
    /// The most recently played first.
    pub games: Vec<(String, Summary)>,
    /// Those that cannot be read, and why.
    pub set_aside: Vec<(String, SaveError)>,
    /// Set if storage could not be read. The list then has only the games in this tab's memory.
    pub error: Option<StorageError>,
}

impl GameList {
    pub(crate) fn add(&mut self, id: String, summary: Result<Summary, SaveError>) {
        match summary {
            Ok(summary) => self.games.push((id, summary)),
            Err(reason) => self.set_aside.push((id, reason)),
        }
    }
}

impl GameStore {
    /// The games in this storage.
    pub fn new(storage: Rc<dyn GameStorage>) -> Self {
        Self(storage)
    }

    /// A damaged game is set aside, and its records are left as they are.
    pub async fn load(&self, id: &str) -> Result<Loaded, StorageError> {
        let Some(records) = self.0.read(id).await? else { return Ok(Loaded::Missing) };
        match restore(&records) {
            Ok((game, summary)) => Ok(Loaded::Game(Box::new(game), Box::new(summary))),
            Err(SaveError::Newer) => Ok(Loaded::Unreadable(SaveError::Newer)),
            Err(reason) => {
                // If this fails, the game is only found unreadable again the next time.
                _ = self.0.set_aside(id, &reason.to_string()).await;
                Ok(Loaded::Unreadable(reason))
            }
        }
    }

    /// Every game, or only those of one puzzle.
    pub async fn list(&self, of: Option<&Puzzle>) -> Result<GameList, StorageError> {
        let mut list = GameList::default();
        let prefix = of.map(id_prefix).unwrap_or_default();
        for StoredSummary { id, summary, is_set_aside } in self.0.summaries(&prefix).await? {
            // Only the whole log can say what is wrong with a game that was set aside.
            let records = if is_set_aside { self.0.read(&id).await? } else { None };
            let summary = match records {
                Some(records) => restore(&records).map(|(_, summary)| summary),
                None => Summary::decode(&summary),
            };
            list.add(id, summary);
        }
        list.games.sort_unstable_by_key(|(_, game)| Reverse(game.label.played_at));
        Ok(list)
    }

    /// A game's records as they are stored, one a line, whether or not they can be read.
    pub async fn export(&self, id: &str) -> Result<String, StorageError> {
        let records = self.0.read(id).await?.into_iter();
        let lines = records.flat_map(|records| [records.summary].into_iter().chain(records.log));
        Ok(lines.map(|line| line + "\n").collect())
    }

    pub(crate) async fn read_all(&self) -> Result<Vec<Records>, StorageError> {
        self.0.read_all().await
    }

    pub(crate) async fn read(&self, id: &str) -> Result<Option<Records>, StorageError> {
        self.0.read(id).await
    }

    /// Adds a backup's games, and returns the ids of those that it added or carried further.
    /// `progress` hears how many that is so far.
    pub(crate) async fn import(
        &self,
        games: Vec<Records>,
        mut progress: impl FnMut(usize),
    ) -> Result<Vec<String>, StorageError> {
        let known =
            BTreeSet::from_iter(self.0.summaries("").await?.into_iter().map(|game| game.id));
        let mut changed = Vec::new();
        for batch in games.chunks(IMPORT_BATCH) {
            changed.extend(match self.import_batch(batch, &known).await {
                // One of them was played between the reading and the writing.
                Err(StorageError::Conflict) => self.import_batch(batch, &known).await?,
                outcome => outcome?,
            });
            progress(changed.len());
        }
        Ok(changed)
    }

    async fn import_batch(
        &self,
        games: &[Records],
        known: &BTreeSet<String>,
    ) -> Result<Vec<String>, StorageError> {
        let mut stored = Vec::new();
        for puzzle in BTreeSet::from_iter(games.iter().map(puzzle_of)) {
            for id in known.range(puzzle.to_owned()..).take_while(|id| id.starts_with(puzzle)) {
                stored.extend(self.0.read(id).await?);
            }
        }
        let mut updates = Vec::new();
        for game in games {
            if let Some(records) = merged(game, &stored) {
                // Another of the batch may carry the same stored game further, or another way.
                if let Some(old) = stored.iter_mut().find(|old| old.id == records.id) {
                    old.clone_from(&records);
                }
                let Records { id, summary, log } = records;
                updates.retain(|update: &GameUpdate| update.id != id);
                updates.push(GameUpdate { id, summary, start: 0, entries: log });
            }
        }
        if !updates.is_empty() {
            self.0.write(&updates).await?;
        }
        Ok(updates.into_iter().map(|update| update.id).collect())
    }

    /// Stores a deleted game under its own id, unless an import has already brought it back.
    pub(crate) async fn put_back(&self, game: Records) -> Result<(), StorageError> {
        if self.0.read(&game.id).await?.is_some() {
            return self.import(vec![game], drop).await.map(drop);
        }
        let Records { id, summary, log } = game;
        self.0.write(&[GameUpdate { id, summary, start: 0, entries: log }]).await
    }

    /// Removes a game for good.
    pub async fn delete(&self, id: &str) -> Result<(), StorageError> {
        self.0.delete(id).await
    }
}

/// What to store for a game, among those stored. An earlier import may have left it there
/// as a copy, under another id, and then that copy is the one to carry further.
fn merged(game: &Records, stored: &[Records]) -> Option<Records> {
    let others = || stored.iter().filter(|other| puzzle_of(other) == puzzle_of(game));
    if game.has_moves() && others().any(|other| other.includes(game)) {
        return None;
    }
    let merged = game.clone().merged(stored, None)?;
    let mut copies = others().filter(|other| merged.id != game.id && other.has_moves());
    copies.find_map(|copy| game.continuing(copy)).or(Some(merged))
}

fn puzzle_of(game: &Records) -> &str {
    game.id.split('/').next().unwrap_or_default()
}

/// The game that these records hold, with its clock stopped, and its summary.
pub fn restore(records: &Records) -> Result<(Game, Summary), SaveError> {
    let summary = Summary::decode(&records.summary)?;
    Ok((Game::restore(&summary, &records.log)?, summary))
}
