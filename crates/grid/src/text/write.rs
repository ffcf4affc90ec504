//! Text for people to paste elsewhere. The reader takes all of it back.

use crate::{Cell, CellSet, Digit, DigitSet, Grid, SharedPosition, Snapshot};

/// A way to write a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A link to Nonet.
    Link,
    /// 81 cells on one line, with a `+` before each entry.
    Line,
    /// Nine rows in a frame.
    Grid,
    /// Each cell's digit or candidates, in a frame.
    Candidates,
}

impl Form {
    /// Every form.
    pub const ALL: &[Self] = &[Self::Link, Self::Line, Self::Grid, Self::Candidates];

    /// Writes a position so that it reads back the same. If the form cannot hold all of it, a link to
    /// the Nonet at `site` goes on the line before.
    pub fn write(self, position: &SharedPosition, site: &str) -> String {
        let link = format!("{site}#/play?{}", position.to_query());
        let Some(text) = self.draw(&position.snapshot) else { return link };
        let Snapshot { givens, digits, .. } = position.snapshot;
        let is_whole = match self {
            Self::Line => *position == Snapshot { digits, ..givens.into() }.into(),
            Self::Grid => !position.has_progress(),
            // A cell with one candidate looks just like a given.
            Self::Link | Self::Candidates => false,
        };
        if is_whole { text } else { format!("{link}\n{text}") }
    }

    pub(super) fn draw(self, snapshot: &Snapshot) -> Option<String> {
        let Snapshot { givens, digits, ruled_out, .. } = snapshot;
        Some(match self {
            Self::Link => return None,
            Self::Line => with_entries(digits, digits.filled() - givens.filled()),
            Self::Grid => boxed(digits),
            Self::Candidates => {
                pencil_marks(digits, |cell| digits.candidates(cell) - ruled_out[cell.index()])
            }
        })
    }
}

fn with_entries(digits: &Grid, entries: CellSet) -> String {
    let text = |cell| {
        let mark = entries.contains(cell).then_some('+');
        mark.into_iter().chain([digits[cell].map_or('.', Digit::to_char)])
    };
    Cell::all().flat_map(text).collect()
}

/// Nine rows in a frame.
pub fn boxed(grid: &Grid) -> String {
    framed(|cell| grid[cell].map_or('.', Digit::to_char).into())
}

/// As forums write a position: each cell's digit, or else its candidates.
pub fn pencil_marks(digits: &Grid, candidates: impl Fn(Cell) -> DigitSet) -> String {
    framed(|cell| {
        digits[cell]
            .map_or_else(|| candidates(cell), DigitSet::of)
            .iter()
            .map(Digit::to_char)
            .collect()
    })
}

fn framed(text: impl Fn(Cell) -> String) -> String {
    let cells = Vec::from_iter(Cell::all().map(text));
    let width =
        |column: usize| cells.iter().skip(column).step_by(9).map(String::len).max().unwrap_or(1);
    let stack_width = |stack: usize| (3 * stack..3 * stack + 3).map(width).sum::<usize>() + 4;
    let rule = format!("+{}+\n", [0, 1, 2].map(|stack| "-".repeat(stack_width(stack))).join("+"));
    let mut text = rule.clone();
    for (row, cells) in cells.chunks(9).enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            text += if column % 3 == 0 { "| " } else { "" };
            text += &format!("{cell:<0$} ", width(column));
        }
        text += "|\n";
        text += if row % 3 == 2 { &rule } else { "" };
    }
    text
}
