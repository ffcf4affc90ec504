//! Settings, the game to come back to, games outside the store, and readers' places in widgets.

use nonet_game::Millis;
use nonet_game::save::backup::{self, Records};
use nonet_generator::Variety;
use nonet_layout::{Puzzle, Size};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::v1;
use crate::{Settings, Theme};

const SETTINGS: &str = "nonet.settings";
const BOOKMARK: &str = "nonet.game";
const KINDS_SEEN: &str = "nonet.kinds-seen";

/// Small values whose loss costs no game, so failures are not reported.
pub trait KeyValueStore {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;

    /// Replaces the text under a key.
    fn set(&self, key: &str, text: &str);

    /// Removes a key.
    fn remove(&self, key: &str);
}

impl dyn KeyValueStore + '_ {
    /// The JSON value under a key, if there is one and it is of this type.
    pub fn load<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(key)?).ok()
    }

    /// Stores a value as JSON.
    pub fn save(&self, key: &str, value: &impl Serialize) {
        if let Ok(text) = serde_json::to_string(value) {
            self.set(key, &text);
        }
    }
}

impl Settings {
    /// The stored settings, with the default for any that is missing.
    pub fn load(store: &dyn KeyValueStore) -> Self {
        store.get(SETTINGS).and_then(|json| Self::decode(&json)).unwrap_or_default()
    }

    /// Stores them.
    pub fn save(&self, store: &dyn KeyValueStore) {
        store.set(SETTINGS, &self.encode());
    }

    /// Reads their JSON, as storage and backups hold it.
    pub fn decode(json: &str) -> Option<Self> {
        let (saved, default) = (serde_json::from_str::<v1::Settings>(json).ok()?, Self::default());
        let theme = Theme::ALL.iter().find(|theme| saved.theme.as_deref() == Some(theme.id()));
        let size = saved.size.and_then(Size::new).unwrap_or_default();
        Some(Self {
            variety: Variety::parse(size, &saved.rules.unwrap_or_default()).unwrap_or_default(),
            shapes: saved.shapes.unwrap_or(default.shapes),
            level: saved.level.and_then(|id| id.parse().ok()).unwrap_or(default.level),
            auto_candidates: saved.auto_candidates.unwrap_or(default.auto_candidates),
            digit_first: saved.digit_first.unwrap_or(default.digit_first),
            show_tools: saved.show_tools.unwrap_or(default.show_tools),
            highlight_peers: saved.highlight_peers.unwrap_or(default.highlight_peers),
            highlight_digits: saved.highlight_digits.unwrap_or(default.highlight_digits),
            show_mistakes: saved.show_mistakes.unwrap_or(default.show_mistakes),
            show_clock: saved.show_clock.unwrap_or(default.show_clock),
            uniqueness: saved.uniqueness.unwrap_or(default.uniqueness),
            notation: saved.notation.unwrap_or(default.notation),
            theme: theme.copied().unwrap_or(default.theme),
        })
    }

    /// As JSON.
    pub fn encode(&self) -> String {
        let saved = v1::Settings {
            level: Some(self.level.id().to_owned()),
            auto_candidates: Some(self.auto_candidates),
            digit_first: Some(self.digit_first),
            show_tools: Some(self.show_tools),
            highlight_peers: Some(self.highlight_peers),
            highlight_digits: Some(self.highlight_digits),
            show_mistakes: Some(self.show_mistakes),
            show_clock: Some(self.show_clock),
            uniqueness: Some(self.uniqueness),
            notation: self.notation.then_some(true),
            size: Some(self.variety.size().side()).filter(|_| self.variety != Variety::CLASSIC),
            rules: Some(self.variety.rule_ids()).filter(|rules| !rules.is_empty()),
            shapes: self.shapes.then_some(true),
            theme: Some(self.theme.id().to_owned()),
        };
        serde_json::to_string(&saved).unwrap_or_default()
    }
}

/// Whether a fresh game should open with its rules: it has its setter's own, or it is the first of its
/// kind on this device. This notes the kind as seen.
pub fn needs_rules(store: &dyn KeyValueStore, puzzle: &Puzzle) -> bool {
    if puzzle.is_classic() || puzzle.drawn().is_some() || !puzzle.details().rules.is_empty() {
        return !puzzle.is_classic();
    }
    let kind = format!("{} {}", puzzle.size().side(), puzzle.layout().rules().join(","));
    let mut seen: std::collections::BTreeSet<String> = store.load(KINDS_SEEN).unwrap_or_default();
    let is_first = seen.insert(kind);
    store.save(KINDS_SEEN, &seen);
    is_first
}

/// Which game to come back to. It holds the clock too, because a closing page's last write of the
/// game itself may not finish.
pub struct LastGame {
    pub id: String,
    pub elapsed: Millis,
    pub paused: bool,
}

impl LastGame {
    pub fn load(store: &dyn KeyValueStore) -> Option<Self> {
        let v1::Bookmark { id, elapsed, paused } = store.load(BOOKMARK)?;
        Some(Self { id, elapsed, paused })
    }

    pub fn save(&self, store: &dyn KeyValueStore) {
        let Self { ref id, elapsed, paused } = *self;
        store.save(BOOKMARK, &v1::Bookmark { id: id.clone(), elapsed, paused });
    }
}

/// Whole games under one key, in the format of a backup.
#[derive(Clone, Copy)]
pub struct RecordsList(&'static str);

impl RecordsList {
    pub const UNSAVED: Self = Self("nonet.unsaved");
    pub const DELETED: Self = Self("nonet.deleted");

    pub fn load(self, store: &dyn KeyValueStore) -> Vec<Records> {
        store.get(self.0).and_then(|text| backup::decode(&text).ok()).unwrap_or_default()
    }

    pub fn save(self, store: &dyn KeyValueStore, games: &[Records]) {
        if games.is_empty() {
            store.remove(self.0)
        } else {
            store.set(self.0, &backup::encode(games))
        }
    }
}
