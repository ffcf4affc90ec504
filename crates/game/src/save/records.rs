//! A game as stored text, and how two versions of it are merged.

use const_fnv1a_hash::fnv1a_hash_str_64;
use serde::{Deserialize, Serialize};

use crate::general::{Summary, saved};

/// One game, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// The puzzle's [`id_prefix`](crate::general::id_prefix), a slash and 16 hex digits.
    pub id: String,
    /// The encoded [`Summary`].
    pub summary: String,
    /// The encoded entries, in order.
    pub log: Vec<String>,
}

impl Records {
    /// What to store for this game, beside those stored under its id and its copy's; none if they have it all.
    /// Nothing stored is ever lost: a game is only carried further, and never the one that is `open`.
    pub fn merged(self, stored: &[Self], open: Option<&str>) -> Option<Self> {
        let copy = self.copy_id();
        let has_it = |other: &Self| [&self.id, &copy].contains(&&other.id) && other.includes(&self);
        if stored.iter().any(has_it) {
            return None;
        }
        let Some(own) = stored.iter().find(|other| other.id == self.id) else { return Some(self) };
        let further = self.continuing(own).filter(|_| open != Some(&self.id));
        Some(further.unwrap_or(Self { id: copy, ..self }))
    }

    /// Whether this game begins with all of the other's moves. Pauses do not count, since merely
    /// looking at a game adds them.
    pub fn includes(&self, other: &Self) -> bool {
        let mut own = self.moves();
        other.moves().all(|entry| own.next() == Some(entry))
    }

    /// Whether anything has been done in it.
    pub fn has_moves(&self) -> bool {
        self.moves().next().is_some()
    }

    /// The earlier version's log, pauses and all, followed by the rest of this one.
    pub fn continuing(&self, earlier: &Self) -> Option<Self> {
        let id = earlier.id.clone();
        if self.log.starts_with(&earlier.log) {
            return Some(Self { id, ..self.clone() });
        }
        let mut summary = Summary::decode(&self.summary).ok().filter(|_| self.includes(earlier))?;
        if summary.log_length != self.log.len() {
            return None;
        }
        let log = Vec::from_iter(
            earlier.log.iter().chain(self.moves().skip(earlier.moves().count())).cloned(),
        );
        summary.log_length = log.len();
        Some(Self { id, summary: summary.encode(), log })
    }

    /// The same for the same log, so that importing twice makes one copy.
    pub fn copy_id(&self) -> String {
        let hash = fnv1a_hash_str_64(&(self.id.clone() + &self.log.concat()));
        format!("{}/{hash:016x}", self.id.split('/').next().unwrap_or_default())
    }

    /// Keeps a text that should have been a game, where the player can find it among those set aside.
    pub(super) fn unreadable(text: &str) -> Self {
        let id = format!("{:081}/{:016x}", 0, fnv1a_hash_str_64(text));
        Self { id, summary: text.to_owned(), log: Vec::new() }
    }

    pub(super) fn has_proper_id(&self) -> bool {
        self.id.is_ascii() && self.id.split('/').map(str::len).eq([81, 16])
    }

    fn moves(&self) -> impl Iterator<Item = &String> {
        self.log.iter().filter(|entry| !saved::is_pause(entry))
    }
}
