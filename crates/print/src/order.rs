use nonet_generator::{GenerateError, VariantError};
use nonet_grid::Grid;
use nonet_logic::{Level, Technique};
use nonet_solver::Improper;
use nonet_text::{Describe, t};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::font;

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

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8.5 × 11 in.
    Letter,
    /// 148 × 210 mm, which is A4 folded.
    A5,
    /// 5.5 × 8.5 in, which is Letter folded.
    HalfLetter,
    /// 6 × 9 in, as of a paperback.
    SixByNine,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter, Self::A5, Self::HalfLetter, Self::SixByNine];

    /// Its name in addresses and on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
            Self::HalfLetter => "half-letter",
            Self::SixByNine => "6x9",
        }
    }

    /// Whether it is a booklet's size, which suits one puzzle a page.
    pub fn is_small(self) -> bool {
        !matches!(self, Self::A4 | Self::Letter)
    }

    /// Its width and height, in points.
    pub(crate) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
            Self::A5 => [420.94, 595.28],
            Self::HalfLetter => [396.0, 612.0],
            Self::SixByNine => [432.0, 648.0],
        }
    }
}

impl Describe for Paper {
    fn describe(&self) -> String {
        t!(paper_name, paper = self.id().replace("6x9", "six-by-nine"))
    }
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

/// Why an order cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// It asks for this many puzzles: none, or more than [`Order::MOST_PUZZLES`].
    #[error("one PDF holds 1 to 1,000 puzzles, not {0}")]
    Count(usize),
    /// It asks for this many a page, which is not in [`Order::PER_PAGE`].
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    /// It has no level and no puzzle.
    #[error("choose at least one level")]
    NoLevel,
    /// It is a class set with more levels or puzzles than pupils.
    #[error("a class set needs at least one pupil for each of its levels or puzzles")]
    MixedClassSet,
    /// Its title is too long.
    #[error("a title has at most {} characters", Order::LONGEST_TITLE)]
    LongTitle,
    /// Its title has this character, which the fonts lack. Kana, kanji and hanzi need a
    /// [`LargeFont`](crate::LargeFont).
    #[error(
        "the title has {0:?}, which the sheets' font lacks; it has Latin, Greek and Cyrillic letters, kana, and the common kanji and hanzi"
    )]
    Character(char),
    /// Its site is not an address that fits in a QR code.
    #[error(
        "the site's address must start with https:// or http://, have no space, ? or #, and be at most 100 characters"
    )]
    Site,
    /// The given puzzle with this number, from 1, does not have exactly one solution.
    #[error("puzzle {0} cannot be printed: {1}")]
    Improper(usize, Improper),
    /// A new puzzle could not be made.
    #[error(transparent)]
    Unmet(#[from] GenerateError),
    /// A set's code does not give the puzzles that it was printed with.
    #[error(
        "that set code is mistyped, is for another size, rule or technique, or is from a version of Nonet that made other puzzles"
    )]
    Code,
    /// A set's code is for new puzzles and the order has given ones, or the other way round.
    #[error(
        "a code that starts with 0 or C0 needs the puzzles that it was printed from, and any other takes none"
    )]
    CodeSource,
    /// A new puzzle of another size or rule could not be made.
    #[error(transparent)]
    Variant(#[from] VariantError),
    /// It is a class set of a puzzle whose rules Nonet cannot follow.
    #[error("Nonet cannot follow this puzzle's rules, so it cannot disguise it for a class set")]
    DrawnClassSet,
    /// The QR code of the puzzle with this number, from 1, does not fit beside it.
    #[error(
        "puzzle {0} has too long a link for its QR code to fit; print fewer a page, or leave out the codes"
    )]
    LongLink(usize),
    /// The rules of the puzzle with this number, from 1, do not fit below it.
    #[error("the rules of puzzle {0} are too long to fit; print fewer a page")]
    LongRules(usize),
    /// No puzzle of its size and rules was found that needs this technique.
    #[error(
        "no puzzle of that size and rule was found that needs {0}; choose another kind or technique"
    )]
    Technique(Technique),
}

impl Describe for OrderError {
    fn describe(&self) -> String {
        match *self {
            Self::Count(count) => t!(order_count, count),
            Self::PerPage(count) => t!(order_per_page, count),
            Self::NoLevel => t!(order_no_level),
            Self::MixedClassSet => t!(order_mixed_class_set),
            Self::LongTitle => t!(order_long_title, limit = Order::LONGEST_TITLE),
            Self::Character(found) => t!(order_character, character = format!("{found:?}")),
            Self::Site => t!(order_site),
            Self::Improper(number, why) => t!(order_improper, number, reason = why.describe()),
            Self::Code => t!(order_code),
            Self::CodeSource => t!(order_code_source),
            Self::Unmet(error) => error.describe(),
            Self::Variant(ref error) => error.describe(),
            Self::Technique(technique) => t!(order_technique, technique = technique.describe()),
            Self::DrawnClassSet => t!(order_drawn_class_set),
            Self::LongLink(number) => t!(order_long_link, number),
            Self::LongRules(number) => t!(order_long_rules, number),
        }
    }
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
    const LONGEST_TITLE: usize = 80;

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
            _ if !(1..=Self::MOST_PUZZLES).contains(&self.size()) => OrderError::Count(self.size()),
            _ if !Self::PER_PAGE.contains(&self.per_page) => OrderError::PerPage(self.per_page),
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
