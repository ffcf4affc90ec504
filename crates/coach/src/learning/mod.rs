//! The player's record: lessons, reviewed games, and the positions to practise again.

mod drills;
mod v1;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use nonet_game::Millis;
use nonet_game::general::Summary;
use nonet_logic::{Effort, Technique};
use nonet_play::storage::KeyValueStore;

pub use drills::Drill;

use crate::{Review, Round, median};

const KEY: &str = "nonet.learning";
/// A record that cannot be read is moved here, so that starting afresh does not destroy it.
const UNREADABLE_KEY: &str = "nonet.learning.unreadable";
const RULES: &str = "rules";
/// Older games leave the record, with their drills.
const MOST_GAMES: usize = 200;
/// The expected time needs this many timed games, and draws on at most this many.
const PACE_GAMES: [usize; 2] = [3, 20];

/// What the player has learned, and what they should practise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learning(v1::Record);

/// How far the player has got with a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LessonState {
    /// It has never been opened.
    New,
    /// It has been opened, but no round has been finished.
    Started,
    /// Its best round had this score, which is short of [`Round::PASS`].
    Practised(usize),
    /// A round was passed. The rules are learned by reading them.
    Learned,
}

/// How a technique has gone in the player's recent games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TechniqueRecord {
    /// The times that they found it unaided.
    pub found: u32,
    /// The times that it was the step at a mistake, a long pause or a hint.
    pub missed: u32,
}

impl Learning {
    /// How many of the latest games make up each technique's record.
    pub const RECENT_GAMES: usize = 50;

    /// The stored record, or an empty one.
    pub fn load(store: &dyn KeyValueStore) -> Self {
        store.get(KEY).and_then(|json| Self::decode(&json)).unwrap_or_default()
    }

    /// Changes the stored record, and returns it. It is read afresh, as another tab may have written.
    pub fn update(store: &dyn KeyValueStore, change: impl FnOnce(&mut Self)) -> Self {
        if let Some(unreadable) = store.get(KEY).filter(|json| Self::decode(json).is_none()) {
            store.set(UNREADABLE_KEY, &unreadable);
        }
        let mut learning = Self::load(store);
        change(&mut learning);
        store.set(KEY, &learning.encode());
        learning
    }

    /// Reads its JSON, as storage and backups hold it.
    pub fn decode(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().map(Self)
    }

    /// As JSON.
    pub fn encode(&self) -> String {
        serde_json::to_string(&self.0).unwrap_or_default()
    }

    /// Adds a backup's record. Of two versions of a lesson or a drill, the further one stays.
    pub fn merge(&mut self, other: Self) {
        for (id, score) in other.0.lessons {
            let best = self.0.lessons.entry(id).or_default();
            *best = score.max(*best);
        }
        for (id, game) in other.0.games {
            let own = self.0.games.entry(id).or_insert_with(|| game.clone());
            for (own, theirs) in own.drills.iter_mut().zip(game.drills) {
                if theirs.tries > own.tries {
                    *own = theirs;
                }
            }
        }
        self.forget_old_games();
    }

    /// The state of a technique's lesson, or with none, of the rules.
    pub fn lesson(&self, technique: Option<Technique>) -> LessonState {
        match self.0.lessons.get(technique.map_or(RULES, Technique::id)) {
            None => LessonState::New,
            Some(None) if technique.is_some() => LessonState::Started,
            Some(&Some(score)) if score < Round::PASS => LessonState::Practised(score),
            Some(_) => LessonState::Learned,
        }
    }

    /// The first classic technique after the last one that is learned, or else the first that is not.
    pub fn next_lesson(&self) -> Option<Technique> {
        let is_learned =
            |&technique: &Technique| self.lesson(Some(technique)) == LessonState::Learned;
        let start = Technique::ALL.iter().rposition(is_learned).unwrap_or(0);
        Technique::ALL[start..].iter().chain(Technique::every()).copied().find(|t| !is_learned(t))
    }

    /// Notes that a technique's lesson was opened, or with none, the rules.
    pub fn open_lesson(&mut self, technique: Option<Technique>) {
        self.0.lessons.entry(technique.map_or(RULES, Technique::id).to_owned()).or_default();
    }

    /// Keeps a finished round's score, if it is the lesson's best.
    pub fn finish_round(&mut self, technique: Technique, round: &Round) {
        let best = self.0.lessons.entry(technique.id().to_owned()).or_default();
        *best = round.is_over().then(|| round.score()).max(*best);
    }

    /// Whether the game with this id is in the record.
    pub fn has_game(&self, id: &str) -> bool {
        self.0.games.contains_key(id)
    }

    /// Adds a finished game, once. `is_timed` says whether its time counts.
    pub fn add_game(&mut self, id: &str, game: &Summary, is_timed: bool, review: &Review) {
        let mut missed = BTreeMap::new();
        for moment in &review.moments {
            *missed.entry(moment.step.technique.id().to_owned()).or_default() += 1;
        }
        let effort = review.effort.filter(|_| is_timed && game.help.reveals == 0);
        self.0.games.entry(id.to_owned()).or_insert(v1::ReviewedGame {
            played_at: game.label.played_at,
            pace: effort.map(|effort| game.elapsed / Millis::from(effort.hundredths())),
            found: review.found.iter().map(|(t, &count)| (t.id().to_owned(), count)).collect(),
            missed,
            drills: drills::from_review(game, review),
        });
        self.forget_old_games();
    }

    /// Over the last [`Self::RECENT_GAMES`].
    pub fn technique(&self, technique: Technique) -> TechniqueRecord {
        let count =
            |counts: &BTreeMap<String, u32>| counts.get(technique.id()).copied().unwrap_or(0);
        let games = self.latest_games().take(Self::RECENT_GAMES);
        games.fold(TechniqueRecord::default(), |sum, (_, game)| TechniqueRecord {
            found: sum.found.saturating_add(count(&game.found)),
            missed: sum.missed.saturating_add(count(&game.missed)),
        })
    }

    /// Whether there have been enough timed games for an [`Self::expected_time`].
    pub fn knows_pace(&self) -> bool {
        self.0.games.values().filter(|game| game.pace.is_some()).count() >= PACE_GAMES[0]
    }

    /// How long a puzzle of this effort takes at the player's recent pace, leaving out one game.
    pub fn expected_time(&self, effort: Effort, without: Option<&str>) -> Option<Millis> {
        let [fewest, most] = PACE_GAMES;
        let others = self.latest_games().filter(|&(id, _)| Some(&**id) != without);
        let paces = Vec::from_iter(others.filter_map(|(_, game)| game.pace).take(most));
        let pace = (paces.len() >= fewest).then(|| median(paces))??;
        Some(pace.saturating_mul(effort.hundredths().into()))
    }

    fn latest_games(&self) -> impl Iterator<Item = (&String, &v1::ReviewedGame)> {
        let mut games = Vec::from_iter(&self.0.games);
        games.sort_by_key(|(_, game)| Reverse(game.played_at));
        games.into_iter()
    }

    fn forget_old_games(&mut self) {
        let old = Vec::from_iter(self.latest_games().skip(MOST_GAMES).map(|(id, _)| id.clone()));
        old.iter().for_each(|id| _ = self.0.games.remove(id));
    }
}
