//! Every sentence that a person reads in Nonet, from the [Fluent](https://projectfluent.org) files
//! in `locales/`. They are in English until another [`Language`] is activated.
//!
//! ```
//! use nonet_grid::Cell;
//! use nonet_text::t;
//!
//! let cell = Cell::at(3, 1).unwrap();
//! assert_eq!(t!(cell_name, row = cell.row() + 1, column = 2), "row 4, column 2");
//! ```
//!
//! # Writing a message
//!
//! A message is a whole sentence or a whole label, never a piece to be joined in Rust. The last word
//! of an argument's name gives its type:
//!
//! | Name ends in | Type | Shown as |
//! |---|---|---|
//! | `cell` | A classic `Cell`, or `(Size, Cell)` | `row 4, column 2` |
//! | `unit` | `Unit`, or its name | `row 4`, `the top-left box` |
//! | `digit` | `Digit`, of any size | `7` |
//! | `count`, `total`, `number`, `row`, `column`, `percent`, `limit` | An integer | `12`; it can choose a plural |
//! | Anything else | A string | As it is |
//!
//! `UPPER_FIRST($cell)` starts a sentence with a name. `LOWER_FIRST($reason)` puts one whole
//! sentence after another's colon.

#![warn(missing_docs)]

mod argument;
mod bundle;
mod describe;
mod form;
mod language;
pub mod list;
mod section;

pub use describe::Describe;
pub use language::Language;

/// One struct for each message. These follow the catalogue, and are not a stable interface.
#[doc(hidden)]
#[allow(missing_docs, non_camel_case_types, unused_imports)]
pub mod messages {
    use nonet_layout::Digit;

    use crate::argument::{Argument, Cell, Number, Text, Unit};
    use crate::section::{Section, attribute};

    /// Lets a caller give any integer for a number, and any string for a text.
    pub fn convert<T>(value: impl Into<T>) -> T {
        value.into()
    }

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message as a `String`: `t!(id)`, or `t!(id, name = value)` with each of its arguments.
///
/// Hyphens in ids and names are written as underscores. A lone `name` means `name = name`.
/// `t!(id.attribute)` is one of a message's attributes, which have no arguments.
#[macro_export]
macro_rules! t {
    ($id:ident.$attribute:ident) => {
        $crate::messages::$id::$attribute()
    };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::$id {
            $($name: $crate::messages::convert($crate::t!(@value $name $($value)?))),*
        }
        .text()
    };
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
}

/// The English of a message that has no arguments, as a constant. It is for released functions that
/// return a `&'static str`, and for the command line.
#[macro_export]
macro_rules! english {
    ($id:ident) => {
        $crate::messages::$id::ENGLISH
    };
}

/// A number as English writes it, such as `13,373` or `7.1`, with the marks of the language in use.
pub fn figure(english: impl std::fmt::Display) -> String {
    let mark = |character| match character {
        ',' => t!(number_group_mark),
        '.' => t!(number_decimal_mark),
        other => other.to_string(),
    };
    english.to_string().chars().map(mark).collect()
}
