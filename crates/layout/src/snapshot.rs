//! A puzzle of any size and rule with a player's progress on it, and its form in a link.

use nonet_grid::{SharedPosition, query_value};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Cell, Digit, DigitSet, Grid, LinkError, Puzzle};

type MarksOfKind = fn(&mut CellMarks) -> &mut DigitSet;

/// Each kind of mark, with its name in a query.
const MARKS: [(&str, MarksOfKind); 3] =
    [("c", |m| &mut m.corner), ("n", |m| &mut m.centre), ("x", |m| &mut m.ruled_out)];

/// All that a player sees on the board. For a classic puzzle, its link is a [`SharedPosition`]'s.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The givens, and the player's entries.
    pub digits: Grid,
    /// By cell index. Marks in filled cells mean nothing, and links drop them.
    pub marks: Vec<CellMarks>,
    /// The coloured cells and notes.
    pub colours: Vec<ColourMark>,
}

/// What is marked in an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellMarks {
    /// Corner notes.
    pub corner: DigitSet,
    /// Centre notes.
    pub centre: DigitSet,
    /// Eliminations.
    pub ruled_out: DigitSet,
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

impl Snapshot {
    /// Whether it holds anything besides the puzzle.
    pub fn has_progress(&self) -> bool {
        *self != self.puzzle.clone().into()
    }

    /// The same position, if its puzzle is classic.
    pub fn to_classic(&self) -> Option<SharedPosition> {
        self.puzzle.is_classic().then(|| SharedPosition::from_query(&self.to_query())?.ok())?
    }

    /// The puzzle's query, and then whichever of the entries (`e`), the marks (`c`, `n`, `x`) and the
    /// colours (`k`) there are. `docs/formats.md` describes them.
    pub fn to_query(&self) -> String {
        let (mut query, size) = (self.puzzle.to_query(), self.puzzle.size());
        let entries = self.digits.keeping(self.puzzle.grid().empty_cells());
        if !entries.filled().is_empty() {
            query += &format!("&e={}", entries.to_link_text());
        }
        for (name, of_kind) in MARKS {
            let cells = self.digits.empty_cells().iter();
            let masks = cells.map(|cell| of_kind(&mut { self.marks[cell.index()] }).bits());
            if masks.clone().any(|mask| mask != 0) {
                let places =
                    |mask| (0..self.mask_width()).rev().map(move |at| mask >> (5 * at) & 31);
                query += &format!("&{name}=");
                query.extend(masks.flat_map(places).filter_map(|d| char::from_digit(d.into(), 32)));
            }
        }
        let colour = |&ColourMark { cell, note, colour }: &ColourMark| {
            let (row, column) = size.place(cell);
            let symbols =
                [Digit::from_index(row), Digit::from_index(column), note, Digit::new(colour)];
            symbols.map(|digit| digit.map_or('0', Digit::symbol))
        };
        if !self.colours.is_empty() {
            query += &format!("&k={}", String::from_iter(self.colours.iter().flat_map(colour)));
        }
        query
    }

    /// Reads a query as it stands in an address, escapes included. None if it has no `p`.
    /// Other names than a snapshot's are ignored.
    pub fn from_query(query: &str) -> Option<Result<Self, LinkError>> {
        // A name with no `=` is some other site's addition, even if it is one of Nonet's letters.
        let query = Vec::from_iter(query.split('&').filter(|pair| pair.contains('='))).join("&");
        let read = |puzzle| Self::from(puzzle).with_progress(&query).ok_or(LinkError::Progress);
        Some(Puzzle::from_query(&query)?.and_then(read))
    }

    /// How many base-32 digits a cell's marks take.
    fn mask_width(&self) -> usize {
        self.puzzle.size().side().div_ceil(5)
    }

    fn with_progress(mut self, query: &str) -> Option<Self> {
        let (size, value) = (self.puzzle.size(), |name| query_value(query, name));
        if let Some(text) = value("e") {
            let entries = text.trim().parse::<nonet_grid::Grid>().ok().map(Grid::from);
            let entries =
                entries.or(Grid::parse(text.trim())).filter(|grid| grid.size() == size)?;
            self.digits = Grid::from_fn(size, |cell| self.digits[cell].or(entries[cell]));
        }
        for (name, of_kind) in MARKS {
            let Some(text) = value(name) else { continue };
            let mut places = text.trim().chars().map(|symbol| symbol.to_digit(32));
            for cell in self.digits.empty_cells() {
                let mask =
                    (0..self.mask_width()).try_fold(0, |m, _| Some(m * 32 + places.next()??))?;
                *of_kind(&mut self.marks[cell.index()]) =
                    (mask >> size.side() == 0).then(|| DigitSet::from_bits(mask as u16))?;
            }
            places.next().is_none().then_some(())?;
        }
        // A `k` with other characters is some other site's addition.
        let number =
            |symbol: char| symbol.to_digit(10.max(size.side() as u32 + 1)).map(|n| n as u8);
        let numbers = value("k").and_then(|text| text.trim().chars().map(number).collect());
        let numbers: Vec<u8> = numbers.unwrap_or_default();
        let (colours, []) = numbers.as_chunks() else { return None };
        for &[row, column, note, colour] in colours {
            let cell = size.cell(Digit::new(row)?.index(), Digit::new(column)?.index())?;
            (note <= size.highest()).then_some(())?;
            self.colours.push(ColourMark { cell, note: Digit::new(note), colour });
        }
        Some(self)
    }
}

impl From<Puzzle> for Snapshot {
    fn from(puzzle: Puzzle) -> Self {
        let marks = vec![CellMarks::default(); puzzle.size().area()];
        Self { digits: puzzle.grid(), puzzle, marks, colours: Vec::new() }
    }
}

impl From<SharedPosition> for Snapshot {
    fn from(SharedPosition { snapshot, colours }: SharedPosition) -> Self {
        let marks = |index: usize| CellMarks {
            corner: snapshot.corner[index].into(),
            centre: snapshot.centre[index].into(),
            ruled_out: snapshot.ruled_out[index].into(),
        };
        let colour = |nonet_grid::ColourMark { cell, note, colour }| ColourMark {
            cell: cell.into(),
            note: note.map(Digit::from),
            colour,
        };
        Self {
            puzzle: snapshot.givens.into(),
            digits: snapshot.digits.into(),
            marks: (0..snapshot.corner.len()).map(marks).collect(),
            colours: colours.into_iter().map(colour).collect(),
        }
    }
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
        read.unwrap_or(Err(LinkError::Progress)).map_err(de::Error::custom)
    }
}
