use nonet_generator::{GenerateError, VariantError};
use nonet_logic::Technique;
use nonet_solver::Improper;
use nonet_text::{Describe, t};

use crate::Order;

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
