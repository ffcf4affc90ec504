//! Words for the values of crates that have no catalogue of their own.

use nonet_grid::text::ReadErrorKind;
use nonet_grid::{Cell, Clash, LinkError, ParseError, Unit, UnitKind};
use nonet_layout::LineError;

use crate::{list, t};

/// A value that can be put into the catalogue's words: an error as a whole sentence, and anything
/// else as its name. `Display` is for programmers and the command line.
pub trait Describe {
    /// The words.
    fn describe(&self) -> String;
}

impl Describe for Cell {
    fn describe(&self) -> String {
        t!(cell_name, row = self.row() + 1, column = self.column() + 1)
    }
}

impl Describe for Unit {
    fn describe(&self) -> String {
        let number = self.position() + 1;
        match self.kind() {
            UnitKind::Row => t!(row_name, number),
            UnitKind::Column => t!(column_name, number),
            UnitKind::Box => t!(box_name, number),
        }
    }
}

impl Describe for ParseError {
    fn describe(&self) -> String {
        match *self {
            Self::Character { position, found } => {
                t!(puzzle_bad_character, number = position, character = format!("{found:?}"))
            }
            Self::Length(count) => t!(puzzle_wrong_length, count),
            _ => t!(puzzle_unreadable),
        }
    }
}

impl Describe for LinkError {
    fn describe(&self) -> String {
        match self {
            Self::Puzzle(error) => error.describe(),
            _ => t!(link_progress_damaged),
        }
    }
}

impl Describe for nonet_layout::LinkError {
    fn describe(&self) -> String {
        match self {
            Self::Classic(error) => error.describe(),
            Self::Line(LineError::Size(number)) => t!(puzzle_wrong_size, number = *number),
            Self::Line(LineError::UnknownRule(name)) => t!(link_unknown_rule, name),
            Self::Line(_) => t!(link_puzzle_damaged),
            Self::Drawing => t!(link_drawing_damaged),
            _ => t!(link_progress_damaged),
        }
    }
}

impl Describe for Clash {
    fn describe(&self) -> String {
        t!(unit_has_digit_twice, unit = self.unit, digit = self.digit)
    }
}

impl Describe for ReadErrorKind {
    fn describe(&self) -> String {
        match *self {
            Self::Nothing => t!(read_nothing),
            Self::Stray => t!(read_stray_line),
            Self::Length(count) => t!(puzzle_wrong_length, count),
            Self::Rows(count) => t!(read_wrong_rows, count),
            Self::Ragged(ref rows) => {
                let rows = rows.iter().map(|&(row, count)| t!(read_ragged_row, row, count));
                let and = |rows, next| t!(read_ragged_rows, rows, next);
                t!(read_ragged, rows = list::join(rows, and, and))
            }
            Self::Character { row, column, ref found } => {
                t!(read_bad_character, row, column, character = format!("{found:?}"))
            }
            Self::Rounded => t!(read_rounded),
            Self::ShortLink(site) => t!(read_short_link, site),
            Self::CutLink(count) => t!(read_cut_link, count),
            Self::Variant(ref variant) => t!(read_variant, variant),
            Self::Damaged(Self::LINK) => t!(read_damaged_link),
            Self::Damaged(Self::SAVED_GAME) => t!(read_damaged_game),
            Self::Damaged(Self::DELETED_CANDIDATES) => t!(read_damaged_candidates),
            Self::Damaged(format) => t!(read_damaged_format, format),
            Self::Unsupported(Self::SOLO_SEED) => t!(read_unsupported_seed),
            Self::Unsupported(Self::COACH_STATE) => t!(read_unsupported_state),
            Self::TooLong => t!(read_too_long),
            Self::NotText => t!(read_not_text),
            Self::NeedsCandidates => t!(read_needs_candidates),
            _ => t!(puzzle_unreadable),
        }
    }
}
