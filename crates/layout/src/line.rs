//! Nonet's one-line form, as in `n4x4.b3m.anti-king.killer.11ev3-44dv7.end`.
//!
//! It has only letters, digits, `.` and `-`, which links and chat apps leave alone. The last word
//! shows that no clue was cut off. `docs/formats.md` describes the parts.

use itertools::Itertools;

use crate::{Cell, Clue, Digit, Kind, Layout, LayoutError, Puzzle, Size, kinds};

/// Ends the line of a [drawn](Puzzle::drawn) puzzle. It is no kind's name, so a reader that lacks the
/// drawing refuses the puzzle.
pub(crate) const DRAWN_END: &str = ".unknown-rules.end";
/// The letters `a` to `h` step to a cell's neighbours, in reading order.
const STEPS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Why a text in the one-line form is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// A part is missing or malformed.
    #[error("the one-line puzzle is damaged or cut short")]
    Damaged,
    /// The grid has this side.
    #[error("the grid's side is {0}, and Nonet takes 4, 6, 8, 9, 12 or 16")]
    Size(usize),
    /// It names this rule, which is no kind's.
    #[error("Nonet knows no rule called {0:?}")]
    UnknownRule(String),
    /// A clue cannot be read.
    #[error("{kind} {number}: {fault}")]
    Clue {
        /// Its kind's name.
        kind: &'static str,
        /// Which of its kind it is, from 1.
        number: usize,
        /// What is wrong.
        fault: String,
    },
    /// Its regions, clues or givens are malformed.
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

impl Puzzle {
    /// In the one-line form, which leaves out its details.
    pub fn to_line(&self) -> String {
        let (layout, size) = (self.layout(), self.size());
        let mut parts = vec![format!("n{0}x{0}", size.side()), write_givens(self.givens())];
        if layout.is_jigsaw() {
            let labels = layout.regions().iter().map(|&region| symbol(usize::from(region) + 1));
            parts.extend(["jigsaw".to_owned(), labels.collect()]);
        }
        for clues in layout.clues().chunk_by(|a, b| a.kind == b.kind) {
            parts.push(clues[0].kind.name.to_owned());
            if clues[0].kind.has_cells() {
                parts.push(clues.iter().map(|clue| write_clue(clue, size)).join("-"));
            }
        }
        parts.join(".") + if self.drawn().is_some() { DRAWN_END } else { ".end" }
    }

    /// None unless the word starts as the one-line form does.
    pub fn from_line(word: &str) -> Option<Result<Self, LineError>> {
        let (size, rest) = word.strip_prefix('n')?.split_once('.')?;
        let (side, _) = size.split_once('x').filter(|(rows, columns)| rows == columns)?;
        Some(read_parts(side.parse().ok()?, rest))
    }
}

fn symbol(number: usize) -> char {
    Digit::new(number as u8).map_or('?', Digit::symbol)
}

fn number_of(symbol: char) -> Option<u8> {
    Digit::from_symbol(symbol).map(u8::from)
}

/// As much of a damaged text as a message should show.
fn excerpt(text: &str) -> String {
    text.chars().take(100).collect()
}

fn write_givens(givens: &[u8]) -> String {
    let runs = givens.chunk_by(|&a, &b| a == 0 && b == 0).flat_map(|run| run.chunks(26));
    runs.map(|run| match run[0] {
        0 => char::from(b'a' + run.len() as u8 - 1),
        digit => symbol(digit.into()),
    })
    .collect()
}

fn write_clue(clue: &Clue, size: Size) -> String {
    let (mut text, mut last) = (String::new(), None);
    for &cell in &clue.cells {
        let leads_here = |&step| last.and_then(|last| size.step(last, step)) == Some(cell);
        let (row, column) = size.place(cell);
        match STEPS.iter().position(leads_here) {
            Some(index) => text.push(char::from(b'a' + index as u8)),
            None => text.extend([symbol(row + 1), symbol(column + 1)]),
        }
        last = Some(cell);
    }
    text.extend(clue.values.iter().map(|value| format!("v{value}")));
    text
}

fn read_parts(side: usize, text: &str) -> Result<Puzzle, LineError> {
    let size = Size::new(side).ok_or(LineError::Size(side))?;
    let mut parts = text.strip_suffix(".end").ok_or(LineError::Damaged)?.split('.');
    let givens = parts.next().and_then(read_givens).ok_or(LineError::Damaged)?;
    let (mut regions, mut clues) = (None::<Vec<u8>>, Vec::new());
    while let Some(name) = parts.next() {
        match kinds::ALL.iter().find(|kind| kind.name == name) {
            Some(kind) if kind.has_cells() => {
                for (number, text) in (1..).zip(parts.next().ok_or(LineError::Damaged)?.split('-'))
                {
                    let faulty = |fault| LineError::Clue { kind: kind.name, number, fault };
                    clues.push(read_clue(kind, text, size).map_err(faulty)?);
                }
            }
            Some(kind) => clues.push(Clue::global(kind)),
            None if name == "jigsaw" => {
                let labels = parts.next().and_then(|text| text.chars().map(number_of).collect());
                regions = Some(labels.ok_or(LineError::Damaged)?);
            }
            None => return Err(LineError::UnknownRule(excerpt(name))),
        }
    }
    Ok(Puzzle::new(Layout::new(size, regions.as_deref(), clues)?, givens)?)
}

fn read_givens(text: &str) -> Option<Vec<u8>> {
    let mut givens = Vec::new();
    for character in text.chars().take(1000) {
        match character {
            'a'..='z' => givens.extend((b'a'..=character as u8).map(|_| 0)),
            _ => givens.push(number_of(character)?),
        }
    }
    Some(givens)
}

fn read_clue(kind: &'static Kind, text: &str, size: Size) -> Result<Clue, String> {
    let unreadable = || format!("{:?} cannot be read", excerpt(text));
    let mut fields = text.split('v');
    let mut characters = fields.next().unwrap_or_default().chars();
    let mut cells = Vec::<Cell>::new();
    while let Some(character) = characters.next() {
        cells.push(match (character, cells.last()) {
            ('a'..='h', Some(&last)) => {
                size.step(last, STEPS[character as usize - 'a' as usize])
                    .ok_or_else(|| format!("it steps off the grid from {}", size.name(last)))?
            }
            _ => {
                let place = number_of(character).zip(characters.next().and_then(number_of));
                let (row, column) = place.ok_or_else(unreadable)?;
                size.cell(usize::from(row) - 1, usize::from(column) - 1)
                    .ok_or_else(|| format!("R{row}C{column} is off the grid"))?
            }
        });
    }
    let values: Vec<u16> = fields.map(str::parse).try_collect().map_err(|_| unreadable())?;
    Ok(Clue::new(kind, cells, values))
}
