//! The saved games' records, in IndexedDB. `docs/saved-data.md` describes the stores.

use std::collections::BTreeSet;

use async_trait::async_trait;
use idb::{KeyRange, Query, Transaction};
use js_sys::{Array, JSON, Reflect};
use nonet_game::save::backup::Records;
use nonet_play::storage::{GameStorage, GameUpdate, StorageError, StoredSummary};
use wasm_bindgen::JsValue;

use super::database::Database;

const GAMES: &str = "games";
const LOG: &str = "log";
const SET_ASIDE: &str = "set-aside";

pub struct GameDatabase(Database);

impl GameDatabase {
    /// Whether `assets/page/head-start.js` has found that this device has no database of games.
    pub fn is_absent() -> bool {
        Reflect::get(&js_sys::global(), &"nonetHasNoGames".into())
            .is_ok_and(|flag| flag.is_truthy())
    }

    pub fn named(name: &str) -> Self {
        Self(Database::new(name, &[GAMES, LOG, SET_ASIDE]))
    }
}

#[async_trait(?Send)]
impl GameStorage for GameDatabase {
    async fn write(&self, updates: &[GameUpdate]) -> Result<(), StorageError> {
        self.0.check_and_write(async |transaction| write(updates, transaction).await).await
    }

    async fn read(&self, id: &str) -> Result<Option<Records>, StorageError> {
        self.0
            .read(async |transaction| {
                let summary = transaction.object_store(GAMES)?.get(JsValue::from(id))?.await?;
                let log = log_from(id, 0, transaction).await?;
                Ok(summary.map(|summary| Records {
                    id: id.to_owned(),
                    summary: text(&summary),
                    log,
                }))
            })
            .await
    }

    async fn read_all(&self) -> Result<Vec<Records>, StorageError> {
        self.0
            .read(async |transaction| {
                let mut games = Vec::new();
                for StoredSummary { id, summary, .. } in summaries("", transaction).await? {
                    games.push(Records { log: log_from(&id, 0, transaction).await?, id, summary });
                }
                Ok(games)
            })
            .await
    }

    async fn summaries(&self, prefix: &str) -> Result<Vec<StoredSummary>, StorageError> {
        self.0.read(async |transaction| summaries(prefix, transaction).await).await
    }

    async fn set_aside(&self, id: &str, reason: &str) -> Result<(), StorageError> {
        let (key, note) = (id.into(), reason.into());
        self.0
            .write(|transaction| {
                transaction.object_store(SET_ASIDE)?.put(&note, Some(&key)).map(drop)
            })
            .await
    }

    async fn delete(&self, id: &str) -> Result<(), StorageError> {
        self.0
            .write(|transaction| {
                transaction.object_store(GAMES)?.delete(JsValue::from(id))?;
                transaction.object_store(SET_ASIDE)?.delete(JsValue::from(id))?;
                transaction.object_store(LOG)?.delete(log_range(id, 0)?).map(drop)
            })
            .await
    }
}

/// False if an update does not fit. Every read comes before any write, so that a write that fails is
/// the first request to do so.
async fn write(updates: &[GameUpdate], transaction: &Transaction) -> Result<bool, idb::Error> {
    let mut missing = Vec::new();
    for update in updates {
        let stored = log_from(&update.id, update.check_from(), transaction).await?;
        let Some(entries) = update.missing(&stored) else { return Ok(false) };
        missing.push(entries);
    }
    let (log, games) = (transaction.object_store(LOG)?, transaction.object_store(GAMES)?);
    for (GameUpdate { id, summary, .. }, entries) in updates.iter().zip(missing) {
        for (index, entry) in entries {
            log.add(&entry.into(), Some(&log_key(id, index as f64)))?;
        }
        games.put(&summary.into(), Some(&id.into()))?;
    }
    Ok(true)
}

async fn summaries(
    prefix: &str,
    transaction: &Transaction,
) -> Result<Vec<StoredSummary>, idb::Error> {
    let range = || between(&prefix.into(), &format!("{prefix}\u{ffff}").into()).map(Some);
    let games = transaction.object_store(GAMES)?;
    let ids = games.get_all_keys(range()?, None)?.await?;
    let summaries = games.get_all(range()?, None)?.await?;
    let set_aside = transaction.object_store(SET_ASIDE)?.get_all_keys(range()?, None)?.await?;
    let set_aside = BTreeSet::from_iter(set_aside.iter().map(text));
    let stored =
        |(id, summary)| StoredSummary { is_set_aside: set_aside.contains(&id), id, summary };
    Ok(ids.iter().map(text).zip(summaries.iter().map(text)).map(stored).collect())
}

async fn log_from(
    id: &str,
    start: usize,
    transaction: &Transaction,
) -> Result<Vec<String>, idb::Error> {
    let log = transaction.object_store(LOG)?.get_all(Some(log_range(id, start)?), None)?.await?;
    Ok(log.iter().map(text).collect())
}

/// Nonet stores only strings. Anything else is damage, which JSON preserves for the player's download.
fn text(value: &JsValue) -> String {
    value.as_string().or_else(|| JSON::stringify(value).ok()?.as_string()).unwrap_or_default()
}

fn log_key(id: &str, index: f64) -> JsValue {
    Array::of2(&id.into(), &index.into()).into()
}

fn log_range(id: &str, start: usize) -> Result<Query, idb::Error> {
    between(&log_key(id, start as f64), &log_key(id, f64::INFINITY))
}

fn between(low: &JsValue, high: &JsValue) -> Result<Query, idb::Error> {
    KeyRange::bound(low, high, None, None).map(Query::from)
}
