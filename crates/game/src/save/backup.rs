//! Every saved game in one file. Games travel as their stored records, so even one that this
//! release cannot read comes through whole.

use std::collections::BTreeSet;

use nonet_text::{Describe, t};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use super::records::Records;

/// What a backup file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Backup {
    /// The games, each under an id of its own.
    pub games: Vec<Records>,
    /// The player's settings, as JSON.
    pub settings: Option<String>,
    /// The player's record of lessons and practice, as JSON.
    pub learning: Option<String>,
    /// How many of the games were not well-formed in the file. Each is there as an unreadable game,
    /// whose summary is its text.
    pub damaged: usize,
}

#[derive(Serialize, Deserialize)]
struct File<Games> {
    nonet_backup: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    settings: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    learning: Option<Box<RawValue>>,
    #[serde(default)]
    games: Games,
}

/// Why a file is not a backup that can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// It is some other kind of file.
    #[error("this is not a Nonet backup")]
    Foreign,
    /// A later release wrote it.
    #[error("this backup was made by a newer version of Nonet")]
    Newer,
    /// It starts as a backup, but is not whole.
    #[error("this backup is damaged or cut short")]
    Damaged,
}

impl Describe for BackupError {
    fn describe(&self) -> String {
        match self {
            Self::Foreign => t!(backup_foreign),
            Self::Newer => t!(backup_newer),
            Self::Damaged => t!(backup_damaged),
        }
    }
}

/// Whether a file that starts like this is meant as a backup.
pub fn is_backup(start: &str) -> bool {
    start
        .trim_start_matches(['\u{feff}', '{', ' ', '\n', '\r', '\t'])
        .starts_with("\"nonet_backup\"")
}

/// The text of a backup file that has only games.
pub fn encode(games: &[Records]) -> String {
    to_text(&File { nonet_backup: 1, settings: None, learning: None, games })
}

fn to_text(file: &File<&[Records]>) -> String {
    serde_json::to_string(file).expect("records are only strings")
}

/// The games in a backup file.
pub fn decode(text: &str) -> Result<Vec<Records>, BackupError> {
    Ok(Backup::decode(text)?.games)
}

impl Backup {
    /// The text of a backup file.
    pub fn encode(&self) -> String {
        let [settings, learning] =
            [&self.settings, &self.learning].map(|json| RawValue::from_string(json.clone()?).ok());
        to_text(&File { nonet_backup: 1, settings, learning, games: &self.games })
    }

    /// Reads a backup file. A bad game does not stop the rest.
    pub fn decode(text: &str) -> Result<Self, BackupError> {
        let text = text.trim_start_matches('\u{feff}');
        let (values, items) = match serde_json::from_str::<File<Vec<&RawValue>>>(text) {
            Ok(File { nonet_backup: 1, settings, learning, games }) => {
                ([settings, learning], games)
            }
            _ if !is_backup(text) => return Err(BackupError::Foreign),
            _ => match serde_json::from_str::<File<IgnoredAny>>(text) {
                Ok(File { nonet_backup: 2.., .. }) => return Err(BackupError::Newer),
                _ => return Err(BackupError::Damaged),
            },
        };
        let [settings, learning] = values.map(|json| Some(json?.get().to_owned()));
        let (mut backup, mut ids) =
            (Self { settings, learning, ..Self::default() }, BTreeSet::new());
        for item in items {
            let read = serde_json::from_str(item.get()).ok().filter(Records::has_proper_id);
            backup.damaged += usize::from(read.is_none());
            let mut game = read.unwrap_or_else(|| Records::unreadable(item.get()));
            if ids.contains(&game.id) {
                game.id = game.copy_id();
            }
            backup.games.extend(ids.insert(game.id.clone()).then_some(game));
        }
        Ok(backup)
    }
}

/// The former name of [`BackupError`].
#[deprecated(note = "renamed to `BackupError`")]
pub type BadBackup = BackupError;
