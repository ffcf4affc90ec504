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
    /// A field of a sheet that is no cell, by its first character.
    Other(char),
}

pub type Row = Vec<Symbol>;

impl Symbol {
    fn new(text: &str) -> Option<Self> {
        const NOTHING: [&str; 5] = ["-1", "null", "none", "nan", "na"];
        Some(match text.as_bytes() {
            _ if text.len() > 1 && NOTHING.iter().any(|word| word.eq_ignore_ascii_case(text)) => {
                Self::Empty
            }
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
            Self::Other(first) => write!(f, "{first}…"),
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
    let symbol = |field: &str| {
        let number = field.strip_suffix(".0").filter(|number| number.parse::<u8>().is_ok());
        Symbol::new(number.unwrap_or(field))
            .unwrap_or_else(|| Symbol::Other(field.chars().next().unwrap_or('?')))
    };
    let mut row = Row::from_iter(fields.map(symbol));
    // Some programs end each row with a separator.
    if inner.ends_with(separator) && [5, 7, 13, 17].contains(&row.len()) {
        row.pop();
    }
    // One bad field among a large grid's numbers is a fault to be named. Otherwise this is no row.
    let has_numbers =
        row.len() > 10 && row.iter().any(|symbol| matches!(symbol, Symbol::Number(_)));
    if row.iter().filter(|symbol| matches!(symbol, Symbol::Other(_))).count()
        > usize::from(has_numbers)
    {
        return None;
    }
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
