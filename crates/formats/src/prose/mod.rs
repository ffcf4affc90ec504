//! A setter's rules in English.
//!
//! Nothing here parses grammar. A sentence counts as understood only if every word in it belongs to
//! the usual wording of a rule that the puzzle has, so the mistakes are on the side of doubt.

mod globals;
mod lines;
mod sentence;
mod wording;

use nonet_layout::{Kind, Layout};

use crate::Outcome;
use crate::error::{quoted, unknown};
pub use lines::LineRule;
use sentence::Sentence;

/// Rules longer than this are read no further, and the rest is a doubt.
const MOST_SENTENCES: usize = 200;

/// Names that only ever stand for a rule that Nonet lacks.
const FOREIGN: [&str; 14] = [
    "fog of war",
    "yin yang",
    "entropic",
    "modular",
    "nabner",
    "zipper",
    "skyscraper",
    "skyscrapers",
    "doubler",
    "doublers",
    "schrödinger",
    "wrogn",
    "star battle",
    "chaos construction",
];

pub struct Prose {
    sentences: Vec<Sentence>,
    /// The first sentence past the limit.
    unread: Option<Sentence>,
}

impl Prose {
    pub fn new(text: &str) -> Self {
        // Some links have had their line breaks escaped, once or more.
        let text =
            text.replace("\\n", "\n").replace('\\', "").replace("i.e.", "ie").replace("e.g.", "eg");
        // An example or an aside is a sentence of its own.
        let text = ["(eg", "(ie", "(for ", "(so ", "(but "]
            .iter()
            .fold(text, |text, aside| text.replace(aside, &format!(".{aside}")));
        let mut all = text.split(['.', '!', '?', '\n', '•']).filter_map(Sentence::new);
        Self { sentences: all.by_ref().take(MOST_SENTENCES).collect(), unread: all.next() }
    }

    /// Whether it says no more than that this is Sudoku.
    pub fn is_silent(&self) -> bool {
        self.sentences.iter().all(|sentence| wording::strange_words(sentence, &[], &[]) == 0)
    }

    /// Whether some sentence is about this kind of clue.
    pub fn mentions(&self, kind: &Kind) -> bool {
        self.sentences.iter().any(|sentence| wording::is_about(sentence, kind))
    }

    /// The rules for the whole grid that it states in plain words.
    pub fn global_rules(&self) -> Vec<&'static Kind> {
        self.sentences.iter().flat_map(|sentence| globals::stated(sentence, self)).collect()
    }

    /// What it says that lines mean.
    pub fn line_rules(&self) -> Vec<LineRule> {
        self.sentences.iter().flat_map(lines::stated).collect()
    }

    pub fn refuse_foreign_rules(&self) -> Outcome<()> {
        let is_foreign = |sentence: &&Sentence| FOREIGN.iter().any(|name| sentence.says(name));
        match self.sentences.iter().find(is_foreign) {
            Some(sentence) => unknown(stated_rule(&sentence.text)),
            None => Ok(()),
        }
    }

    /// The first sentence that may say more than the layout does.
    pub fn first_unexplained(&self, layout: &Layout) -> Option<&str> {
        if self.sentences.is_empty() {
            return None;
        }
        let mut kinds = Vec::from_iter(layout.clues().iter().map(|clue| clue.kind));
        kinds.dedup();
        let names = layout.rules();
        let is_explained = |sentence: &Sentence| {
            let about = kinds.iter().copied().filter(|kind| wording::is_about(sentence, kind));
            let about = Vec::from_iter(about);
            let lets_cages_repeat = sentence.says_all(&["cage|cages", "may repeat|can repeat"]);
            globals::stated(sentence, self).iter().all(|kind| kinds.contains(kind))
                && !lets_cages_repeat
                && wording::strange_words(
                    sentence,
                    if about.is_empty() { &kinds } else { &about },
                    &names,
                ) == 0
        };
        let found = self.sentences.iter().find(|sentence| !is_explained(sentence));
        found.or(self.unread.as_ref()).map(|sentence| &*sentence.text)
    }
}

/// How a refusal names a sentence that was not understood.
pub fn stated_rule(sentence: &str) -> String {
    format!("a rule stated in its text: {}", quoted(sentence))
}
