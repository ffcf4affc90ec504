use nonet_grid::Grid;
use nonet_logic::Level;
use nonet_text::t;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{OrderError, Paper, font};

/// What to print.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Order {
    /// Several make a mix in equal shares, easiest first.
    pub levels: Vec<Level>,
    /// Puzzles to print in place of new ones.
    pub given: Vec<Grid>,
    /// How many new puzzles, or how many pupils.
    pub count: usize,
    /// The same seed gives the same new puzzles.
    pub seed: u64,
    /// One puzzle of each level, or each given one, transformed differently for each pupil.
    pub class_set: bool,
    /// One of [`Self::PER_PAGE`].
    pub per_page: usize,
    /// The paper's size.
    pub paper: Paper,
    /// The heading of each page. If it is blank, the heading is "Sudoku".
    pub title: String,
    /// Where the solutions go.
    pub solutions: Solutions,
    /// Nonet's address. With it, each puzzle gets a QR code that opens it there.
    pub site: Option<String>,
}

/// Where the solutions go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Solutions {
    /// After the puzzles, on sheets of their own.
    Sheets,
    /// In a PDF of their own.
    File,
    /// They are left out.
    None,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            levels: vec![Level::Easy],
            given: Vec::new(),
            count: 4,
            seed: 0,
            class_set: false,
            per_page: 4,
            paper: Paper::A4,
            title: String::new(),
            solutions: Solutions::Sheets,
            site: None,
        }
    }
}

impl Order {
    /// The most puzzles that one PDF holds.
    pub const MOST_PUZZLES: usize = 1000;
    /// The numbers of puzzles that a page can hold.
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
    pub(crate) const LONGEST_TITLE: usize = 80;

    /// How many puzzles it prints, repeats among those given included.
    pub fn size(&self) -> usize {
        if self.given.is_empty() || self.class_set { self.count } else { self.given.len() }
    }

    /// The level of the new puzzle that [`Self::pick`] makes for this index.
    pub fn level_at(&self, index: usize) -> Result<Level, OrderError> {
        let levels = self.sorted_levels();
        let count = if self.class_set { levels.len() } else { self.count }.max(1);
        levels.get(index % count * levels.len() / count).copied().ok_or(OrderError::NoLevel)
    }

    /// Easiest first, and each once.
    pub(crate) fn sorted_levels(&self) -> Vec<Level> {
        Level::ALL.iter().copied().filter(|level| self.levels.contains(level)).collect()
    }

    /// Finds what is wrong with the order, short of making its puzzles.
    pub fn check(&self) -> Result<(), OrderError> {
        self.check_with(if self.given.is_empty() {
            self.sorted_levels().len()
        } else {
            self.given.len()
        })
    }

    /// `sources` is how many levels or given puzzles it draws on.
    pub(crate) fn check_with(&self, sources: usize) -> Result<(), OrderError> {
        let is_address = |site: &String| {
            let host = site.strip_prefix("https://").or(site.strip_prefix("http://"));
            host.is_some_and(|host| !host.is_empty())
                && site.len() <= 100
                && !site.contains([' ', '?', '#'])
        };
        Err(match self.heading().chars().find(|&character| !font::has(character)) {
            _ if !Self::PER_PAGE.contains(&self.per_page) => OrderError::PerPage(self.per_page),
            _ if !(1..=Self::MOST_PUZZLES).contains(&self.size()) => OrderError::Count(self.size()),
            _ if sources == 0 => OrderError::NoLevel,
            _ if sources > self.count && self.class_set => OrderError::MixedClassSet,
            _ if !self.site.iter().all(is_address) => OrderError::Site,
            _ if self.heading().chars().count() > Self::LONGEST_TITLE => OrderError::LongTitle,
            Some(character) => OrderError::Character(character),
            None => return Ok(()),
        })
    }

    /// The title on one line, with each accent joined to its letter.
    pub(crate) fn heading(&self) -> String {
        let words = Vec::from_iter(self.title.split_whitespace());
        if words.is_empty() { t!(sheet_default_title) } else { words.join(" ").nfc().collect() }
    }
}
