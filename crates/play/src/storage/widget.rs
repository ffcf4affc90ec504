//! What the widget remembers of its readers.

use nonet_game::Millis;
use nonet_layout::Snapshot;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{KeyValueStore, v1};

const PLACES: &str = "nonet.widget";
const TOTALS: &str = "nonet.widget-totals";
const MOST_PLACES: usize = 20;

/// A reader's place in each of the last few embedded puzzles. A widget is known by its options.
#[derive(Clone, Copy)]
pub struct WidgetPlaces<'a>(pub &'a dyn KeyValueStore);

/// What a puzzle has taken a reader over all their visits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WidgetTotals {
    /// The playing time.
    pub elapsed: Millis,
    /// How many hints.
    pub hints: u32,
}

impl WidgetPlaces<'_> {
    /// Where the reader had got to.
    pub fn get(self, widget: &str) -> Option<Snapshot> {
        Snapshot::from_query(&self.find::<String>(PLACES, widget)?)?.ok()
    }

    /// Remembers where the reader has got to, and forgets the oldest place if there are too many.
    pub fn set(self, widget: &str, reached: &Snapshot) {
        self.put(PLACES, widget, reached.to_query());
    }

    /// Those that go with its place. A place from a release that kept none has zeros.
    pub fn totals(self, widget: &str) -> WidgetTotals {
        self.find(TOTALS, widget).unwrap_or_default()
    }

    /// As [`Self::set`].
    pub fn set_totals(self, widget: &str, totals: WidgetTotals) {
        self.put(TOTALS, widget, totals);
    }

    /// The index of the one that was played last, if any was.
    pub fn latest(self, widgets: &[String]) -> Option<usize> {
        let places: v1::WidgetPlaces = self.0.load(PLACES)?;
        places.iter().find_map(|(known, _)| widgets.iter().position(|own| own == known))
    }

    fn find<T: DeserializeOwned>(self, key: &str, widget: &str) -> Option<T> {
        let all: Vec<(String, T)> = self.0.load(key)?;
        Some(all.into_iter().find(|(known, _)| known == widget)?.1)
    }

    fn put<T: Serialize + DeserializeOwned>(self, key: &str, widget: &str, value: T) {
        let mut all: Vec<(String, T)> = self.0.load(key).unwrap_or_default();
        all.retain(|(known, _)| known != widget);
        all.insert(0, (widget.to_owned(), value));
        all.truncate(MOST_PLACES);
        self.0.save(key, &all);
    }
}
