//! A puzzle with a player's progress on it, and its form in a link.

use std::fmt::Write;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Cell, CellSet, Digit, DigitSet, Grid, ParseError, query_value};

/// Digits for each cell, by its index.
pub type Marks = [DigitSet; 81];

const NO_MARKS: Marks = [DigitSet::EMPTY; 81];

/// Marks in filled cells mean nothing, and links drop them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The puzzle.
    pub givens: Grid,
    /// The givens, and the player's entries.
    pub digits: Grid,
    /// Corner notes.
    pub corner: Marks,
    /// Centre notes.
    pub centre: Marks,
    /// Eliminations.
    pub ruled_out: Marks,
}

/// Why a link's query is not a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The `p` value is not a puzzle.
    #[error(transparent)]
    Puzzle(#[from] ParseError),
    /// The entries or notes are damaged.
    #[error("its entries or notes are damaged or cut short")]
    Progress,
}

impl From<Grid> for Snapshot {
    fn from(givens: Grid) -> Self {
        Self { givens, digits: givens, corner: NO_MARKS, centre: NO_MARKS, ruled_out: NO_MARKS }
    }
}

impl Snapshot {
    /// Whether it holds anything besides the givens.
    pub fn has_progress(&self) -> bool {
        *self != self.givens.into()
    }

    fn empty_cells(&self) -> CellSet {
        CellSet::ALL - self.digits.filled()
    }

    /// `p=` and the givens, then whichever of the entries (`e`) and the marks (`c`, `n`, `x`) there
    /// are. Marks are two base-32 digits for each empty cell.
    pub fn to_query(&self) -> String {
        let mut query = format!("p={}", self.givens.to_link_text());
        if self.digits != self.givens {
            let entries = self.digits.keeping(CellSet::ALL - self.givens.filled());
            _ = write!(query, "&e={}", entries.to_link_text());
        }
        for (name, marks) in
            [("&c=", &self.corner), ("&n=", &self.centre), ("&x=", &self.ruled_out)]
        {
            let masks =
                || self.empty_cells().iter().map(|cell| u32::from(marks[cell.index()].bits()));
            if masks().any(|mask| mask != 0) {
                query += name;
                query.extend(
                    masks()
                        .flat_map(|mask| [mask / 32, mask % 32])
                        .filter_map(|d| char::from_digit(d, 32)),
                );
            }
        }
        query
    }

    /// Reads a query as it stands in an address, escapes included. None if it has no `p`.
    /// Other names than a snapshot's are ignored.
    pub fn from_query(query: &str) -> Option<Result<Self, LinkError>> {
        // A name with no `=` is some other site's addition, even if it is one of Nonet's letters.
        let query = Vec::from_iter(query.split('&').filter(|pair| pair.contains('='))).join("&");
        let value = |name| query_value(&query, name).map(|text| text.trim().to_owned());
        let read = |givens: String| {
            let mut snapshot = Self::from(givens.parse::<Grid>()?);
            let entries = value("e")
                .map_or(Ok(Grid::EMPTY), |text| text.parse())
                .map_err(|_| LinkError::Progress)?;
            snapshot.digits = Grid::from_fn(|cell| snapshot.givens[cell].or(entries[cell]));
            let empty = snapshot.empty_cells();
            let marks = |name| {
                value(name)
                    .map_or(Some(NO_MARKS), |text| read_marks(&text, empty))
                    .ok_or(LinkError::Progress)
            };
            Ok(Self {
                corner: marks("c")?,
                centre: marks("n")?,
                ruled_out: marks("x")?,
                ..snapshot
            })
        };
        value("p").map(read)
    }

    /// Takes these as all that is left in an empty cell: they are noted, and the rest ruled out.
    pub(crate) fn set_candidates(&mut self, cell: Cell, candidates: DigitSet) {
        self.centre[cell.index()] = candidates;
        self.ruled_out[cell.index()] = self.digits.candidates(cell) - candidates;
    }
}

fn read_marks(text: &str, cells: CellSet) -> Option<Marks> {
    let (mut marks, mut values) = (NO_MARKS, text.chars().map(|character| character.to_digit(32)));
    for cell in cells {
        marks[cell.index()] = digits_of_mask(values.next()?? * 32 + values.next()??)?;
    }
    values.next().is_none().then_some(marks)
}

/// Bit 0 is the digit 1.
pub(crate) fn digits_of_mask(mask: u32) -> Option<DigitSet> {
    (mask < 512).then(|| Digit::all().filter(|digit| mask >> digit.index() & 1 == 1).collect())
}

/// As its query.
impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_query())
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = Self::from_query(&String::deserialize(deserializer)?);
        read.unwrap_or(Err(ParseError::Length(0).into())).map_err(de::Error::custom)
    }
}
