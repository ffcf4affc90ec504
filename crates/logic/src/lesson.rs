//! A short lesson for each technique, with its words from the catalogue.

use nonet_grid::Grid;

use crate::Technique;

/// Each line has a technique's id, a tab and a puzzle.
const EXAMPLES: &str = include_str!("examples.tsv");

/// A technique's lesson, in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// A puzzle, made by Nonet, whose hardest step is the technique.
    pub example: Grid,
    /// One line.
    pub summary: &'static str,
    /// Why it works.
    pub idea: &'static str,
    /// How to find one.
    pub spotting: &'static str,
}

impl Technique {
    /// A puzzle, made by Nonet, whose hardest step is this technique. It is empty unless that
    /// [is classic](Self::is_classic).
    pub fn example(self) -> Grid {
        let line =
            EXAMPLES.lines().find_map(|line| line.strip_prefix(self.id())?.strip_prefix('\t'));
        line.and_then(|puzzle| puzzle.parse().ok()).unwrap_or_default()
    }
}
