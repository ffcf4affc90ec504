//! Errors in the words of Nonet's catalogue.

use nonet_layout::{ClueFault, Layout, LayoutError};
use nonet_text::{Describe, t};

use crate::ReadErrorKind;

impl Describe for ReadErrorKind {
    fn describe(&self) -> String {
        match self {
            Self::Classic(cause) => cause.describe(),
            Self::Layout(error) => describe_layout(error),
            Self::UnknownRule(rule) => t!(read_unknown_rule, rule),
            Self::OtherSolution(place) => t!(read_other_solution, place),
            &Self::Clue { kind, number, .. } => t!(read_bad_clue, kind, number),
            &Self::Size(number) => t!(read_wrong_size, number),
            &Self::Row { row, found, needed } => {
                t!(read_wrong_row, row, count = found, total = needed)
            }
            Self::Symbol { place, found } => {
                t!(read_bad_symbol, place, symbol = format!("{found:?}"))
            }
            Self::AmbiguousZero => t!(read_ambiguous_zero),
            &Self::DAMAGED_LINK => t!(read_damaged_link),
            &Self::DAMAGED_LINE => t!(read_damaged_line),
            &Self::DAMAGED_JSON => t!(read_damaged_json),
            &Self::Damaged(format) => t!(read_damaged_format, format),
            Self::TooLarge => t!(read_too_large),
        }
    }
}

fn describe_layout(error: &LayoutError) -> String {
    match *error {
        LayoutError::Cells { needed, found } => t!(read_wrong_cells, count = found, total = needed),
        LayoutError::Region { ref place, needed, found } => {
            t!(read_wrong_region, place, count = found, total = needed)
        }
        LayoutError::Given { ref place, digit, highest } => {
            t!(read_high_given, place, number = digit, limit = highest)
        }
        LayoutError::TooManyClues => t!(read_too_many_clues, limit = Layout::MOST_CLUES),
        LayoutError::Clue { place: Some(ref place), fault: ClueFault::Overlap, .. } => {
            t!(read_cages_overlap, place)
        }
        LayoutError::Clue { kind, number, .. } => t!(read_bad_clue, kind, number),
        _ => t!(puzzle_unreadable),
    }
}
