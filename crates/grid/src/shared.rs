//! A position with the player's colours, as Nonet's links carry it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Cell, Digit, Grid, LinkError, ParseError, Snapshot, query_value};

/// All that a player sees on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedPosition {
    /// The digits and notes.
    pub snapshot: Snapshot,
    /// The coloured cells and notes.
    pub colours: Vec<ColourMark>,
}

/// A colour on a cell, or on one of its notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourMark {
    /// The cell.
    pub cell: Cell,
    /// The note, if the colour is not the whole cell's.
    pub note: Option<Digit>,
    /// The colour's place in the palette, from 0 to 9.
    pub colour: u8,
}

impl From<Snapshot> for SharedPosition {
    fn from(snapshot: Snapshot) -> Self {
        Self { snapshot, colours: Vec::new() }
    }
}

impl From<Grid> for SharedPosition {
    fn from(givens: Grid) -> Self {
        Snapshot::from(givens).into()
    }
}

impl SharedPosition {
    /// Whether it holds anything besides the givens.
    pub fn has_progress(&self) -> bool {
        self.snapshot.has_progress() || !self.colours.is_empty()
    }

    /// The snapshot's query, and then any colours as `k`. Each is four digits: its row, its column,
    /// its note or 0, and its place in the palette.
    pub fn to_query(&self) -> String {
        let mark = |&ColourMark { cell, note, colour }: &ColourMark| {
            let note = note.map_or('0', Digit::to_char);
            format!("{}{}{note}{colour}", cell.row() + 1, cell.column() + 1)
        };
        match String::from_iter(self.colours.iter().map(mark)) {
            marks if marks.is_empty() => self.snapshot.to_query(),
            marks => format!("{}&k={marks}", self.snapshot.to_query()),
        }
    }

    /// Reads a query as [`Snapshot::from_query`] does.
    pub fn from_query(query: &str) -> Option<Result<Self, LinkError>> {
        Some(Snapshot::from_query(query)?.and_then(|snapshot| {
            // Any other `k` is some other site's addition.
            let is_marks = |text: &String| text.trim().bytes().all(|byte| byte.is_ascii_digit());
            let colours =
                read_colours(query_value(query, "k").filter(is_marks).unwrap_or_default().trim());
            Ok(Self { snapshot, colours: colours.ok_or(LinkError::Progress)? })
        }))
    }
}

fn read_colours(text: &str) -> Option<Vec<ColourMark>> {
    let digits = text.chars().map(|character| character.to_digit(10).map(|digit| digit as u8));
    let digits: Vec<u8> = digits.collect::<Option<_>>()?;
    let (marks, []) = digits.as_chunks() else { return None };
    let mark = |&[row, column, note, colour]: &[u8; 4]| {
        let cell = Cell::at(Digit::new(row)?.index(), Digit::new(column)?.index())?;
        Some(ColourMark { cell, note: Digit::new(note), colour })
    };
    marks.iter().map(mark).collect()
}

/// As its query.
impl Serialize for SharedPosition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_query())
    }
}

impl<'de> Deserialize<'de> for SharedPosition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = Self::from_query(&String::deserialize(deserializer)?);
        read.unwrap_or(Err(ParseError::Length(0).into())).map_err(de::Error::custom)
    }
}
