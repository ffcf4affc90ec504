//! Every saved game in one file. Games travel as their stored records, so even one that this
//! release cannot read comes through whole.

use std::collections::BTreeSet;

use nonet_text::{Describe, t};
use serde::{Deserialize, Serialize};

/// One game, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// The puzzle's 81 cells, a slash and 16 hex digits.
    pub id: String,
    /// The encoded [`Summary`](super::Summary).
    pub summary: String,
    /// The encoded entries, in order.
    pub log: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct File<Games> {
    nonet_backup: u64,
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

/// The text of a backup file.
pub fn encode(games: &[Records]) -> String {
    serde_json::to_string(&File { nonet_backup: 1, games }).expect("records are only strings")
}

/// The games in a backup file.
pub fn decode(text: &str) -> Result<Vec<Records>, BackupError> {
    let text = text.trim_start_matches('\u{feff}');
    let games = match serde_json::from_str::<File<Vec<Records>>>(text) {
        Ok(File { nonet_backup: 1, games }) => games,
        _ if !is_backup(text) => return Err(BackupError::Foreign),
        _ => match serde_json::from_str::<File<serde::de::IgnoredAny>>(text) {
            Ok(File { nonet_backup: 2.., .. }) => return Err(BackupError::Newer),
            _ => return Err(BackupError::Damaged),
        },
    };
    let is_id =
        |id: &str| id.len() == 98 && id.split('/').map(str::len).eq([81, 16]) && id.is_ascii();
    let mut ids = BTreeSet::new();
    let is_whole = games.iter().all(|game| is_id(&game.id) && ids.insert(&game.id));
    if is_whole { Ok(games) } else { Err(BackupError::Damaged) }
}

impl Records {
    /// What to store for this game, beside those stored under its id and its copy's; none if they have it all.
    /// Nothing stored is ever lost: a game is only carried further, and never the one that is `open`.
    pub fn merged(self, stored: &[Self], open: Option<&str>) -> Option<Self> {
        let copy = self.copy_id();
        let has_it = |other: &Self| {
            [&self.id, &copy].contains(&&other.id) && other.log.starts_with(&self.log)
        };
        match stored.iter().find(|other| other.id == self.id) {
            _ if stored.iter().any(has_it) => None,
            None => Some(self),
            Some(own) if self.log.starts_with(&own.log) && open != Some(&self.id) => Some(self),
            Some(_) => Some(Self { id: copy, ..self }),
        }
    }

    /// The same for the same moves, so that importing twice makes one copy. The hash is FNV-1a.
    pub fn copy_id(&self) -> String {
        let bytes = [&self.id].into_iter().chain(&self.log).flat_map(|text| text.bytes());
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        format!("{}/{hash:016x}", self.id.split('/').next().unwrap_or_default())
    }
}

/// The former name of [`BackupError`].
#[deprecated(note = "renamed to `BackupError`")]
pub type BadBackup = BackupError;
