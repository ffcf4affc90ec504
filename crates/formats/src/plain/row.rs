//! One line's cells: packed, spaced, boxed, or between commas or tabs.

use std::fmt;

/// No grid has shorter rows.
pub const NARROWEST: usize = 4;
/// 256 cells at their wordiest take less than this.
const LONGEST_LINE: usize = 2000;

/// What a cell holds, before the grid's alphabet is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Empty,
    Number(u8),
    /// `A` is 0.
    Letter(u8),
}

pub type Row = Vec<Symbol>;

impl Symbol {
    fn new(text: &str) -> Option<Self> {
        Some(match text.as_bytes() {
            [] | [b'.' | b'*' | b'_' | b'-' | b'x' | b'X'] | b".." | b"--" | b"__" => Self::Empty,
            [letter] if letter.is_ascii_alphabetic() => {
                Self::Letter(letter.to_ascii_uppercase() - b'A')
            }
            [b'0'..=b'9'] | [b'0' | b'1', b'0'..=b'9'] => Self::Number(text.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("."),
            Self::Number(number) => number.fmt(f),
            Self::Letter(index) => char::from(b'A' + index).fmt(f),
        }
    }
}

/// None if the line is not all cells.
pub fn read(text: &str) -> Option<Row> {
    if text.len() > LONGEST_LINE || text.contains("+-") {
        return None;
    }
    let row = fields(text).or_else(|| words(text))?;
    // Only large grids have letters, and their rows have none past P. Other letters spell a title.
    let letters = |from| row.iter().filter(move |s| matches!(s, Symbol::Letter(n) if *n >= from));
    let has_no_words = match row.len() {
        ..NARROWEST => false,
        NARROWEST..11 => letters(0).count() == 0,
        length => letters(16).count() <= length / 100,
    };
    has_no_words.then_some(row)
}

/// In a sheet or a table, an empty field is an empty cell.
fn fields(text: &str) -> Option<Row> {
    let separator = ['\t', ',', ';', '|'].into_iter().find(|&mark| text.contains(mark))?;
    let inner = match separator {
        '|' => text.strip_prefix('|')?.strip_suffix('|').filter(|inner| !inner.contains("||"))?,
        _ => text.strip_suffix("],").or(text.strip_suffix("},")).unwrap_or(text),
    };
    let fields = inner.split(separator).map(|field| field.trim_matches(|c| " \"'[]{}".contains(c)));
    let row: Row = fields.map(Symbol::new).collect::<Option<_>>()?;
    // `|12|..|` is two boxes of a small grid, and not two cells.
    (row.len() >= NARROWEST).then_some(row)
}

fn words(text: &str) -> Option<Row> {
    let is_gap = |c: char| c.is_whitespace() || "|!:+/,;[]{}\"".contains(c);
    let words = text.trim_end_matches('=').split(is_gap).filter(|word| !word.is_empty());
    let spaced: Option<Row> = words.clone().map(Symbol::new).collect();
    // Only the large grids have numbers of two digits.
    spaced
        .filter(|row| row.len() > 10)
        .or_else(|| words.flat_map(|word| word.matches(|_| true)).map(Symbol::new).collect())
}

/// The cells of a puzzle that starts a line, with its solution, a rating or a comment after it.
pub fn first_field(text: &str) -> Option<Row> {
    let mut fields = text.split([' ', '\t', ',', ';']).map(|field| field.trim_matches('"'));
    let first = fields.next().filter(|first| first.len() >= 16 && first.len() < text.len())?;
    // Before a classic puzzle or a link, it is only a serial number.
    let is_alone = fields.all(|field| field.len() < 30 || field.len() == first.len());
    read(first).filter(|_| is_alone)
}

/// A frame, or a line between bands. It may also be a row of empty cells.
pub fn is_rule(text: &str) -> bool {
    text.contains(['-', '=', '+', '_', '*']) && text.chars().all(|c| " \t-=+_*|!:.'~".contains(c))
}
