use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::mem::take;
use std::rc::Rc;

use nonet_game::Game;
use nonet_game::save::backup::Records;
use nonet_game::save::{Metadata, SaveError, Summary};
use nonet_grid::Grid;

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
    /// The game, with its clock stopped.
    Game(Box<Game>, Metadata),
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

impl GameStore {
    /// The games in this storage.
    pub fn new(storage: Rc<dyn GameStorage>) -> Self {
        Self(storage)
    }

    /// A damaged game is set aside, and its records are left as they are.
    pub async fn load(&self, id: &str) -> Result<Loaded, StorageError> {
        let Some(records) = self.0.read(id).await? else { return Ok(Loaded::Missing) };
        match restore(&records) {
            Ok((game, summary)) => Ok(Loaded::Game(Box::new(game), summary.label)),
            Err(SaveError::Newer) => Ok(Loaded::Unreadable(SaveError::Newer)),
            Err(reason) => {
                // If this fails, the game is only found unreadable again the next time.
                _ = self.0.set_aside(id, &reason.to_string()).await;
                Ok(Loaded::Unreadable(reason))
            }
        }
    }

    /// Every game, or only those of one puzzle.
    pub async fn list(&self, of: Option<&Grid>) -> Result<GameList, StorageError> {
        let mut list = GameList::default();
        let prefix = of.map(Grid::to_link_text).unwrap_or_default();
        for StoredSummary { id, summary, is_set_aside } in self.0.summaries(&prefix).await? {
            // Only the whole log can say what is wrong with a game that was set aside.
            let records = if is_set_aside { self.0.read(&id).await? } else { None };
            let summary = match records {
                Some(records) => restore(&records).map(|(_, summary)| summary),
                None => Summary::decode(&summary),
            };
            match summary {
                Ok(summary) => list.games.push((id, summary)),
                Err(reason) => list.set_aside.push((id, reason)),
            }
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

    /// Adds a backup's games, and never changes the one that is `open`. `progress` hears how many
    /// have been stored so far.
    pub(crate) async fn import(
        &self,
        mut games: Vec<Records>,
        open: Option<&str>,
        mut progress: impl FnMut(usize),
    ) -> Result<(), StorageError> {
        let known =
            BTreeSet::from_iter(self.0.summaries("").await?.into_iter().map(|game| game.id));
        let (mut batch, mut added) = (Vec::new(), 0);
        while let Some(game) = games.pop() {
            let mut stored = Vec::new();
            for id in [game.id.clone(), game.copy_id()].iter().filter(|&id| known.contains(id)) {
                stored.extend(self.0.read(id).await?);
            }
            if let Some(Records { id, summary, log }) = game.merged(&stored, open) {
                let new_from =
                    stored.iter().find(|own| own.id == id).map_or(0, |own| own.log.len());
                let entries = log.into_iter().enumerate().skip(new_from).collect();
                batch.push(GameUpdate { id, summary, entries, new_from });
            }
            if batch.len() == IMPORT_BATCH || games.is_empty() && !batch.is_empty() {
                added += batch.len();
                self.0.write(take(&mut batch)).await?;
                progress(added);
            }
        }
        Ok(())
    }

    /// Removes a game for good.
    pub async fn delete(&self, id: &str) -> Result<(), StorageError> {
        self.0.delete(id).await
    }
}

fn restore(records: &Records) -> Result<(Game, Summary), SaveError> {
    let summary = Summary::decode(&records.summary)?;
    Ok((Game::restore(&summary, &records.log)?, summary))
}
