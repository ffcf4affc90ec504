//! A whole puzzle on one line, alone or among other fields.

use super::links::sudokuwiki;
use super::{Outcome, ReadError, ReadErrorKind, pencil, rows};
use crate::line::EMPTY_MARKS;
use crate::{Cell, Digit, Grid, Snapshot};

/// A run of cells this long was meant for a puzzle.
const NEAR_MISS: usize = 30;

/// The line's puzzles, and what is left of it for a title.
pub fn read(line: &str) -> (Vec<Outcome>, String) {
    let is_gap = |c: char| c.is_whitespace() || ",;|\"'=:#()[]{}".contains(c);
    let (mut found, mut rest) = (Vec::new(), line);
    for field in line.split(is_gap).filter(|field| field.len() >= 5) {
        if let Some(outcome) = read_field(field) {
            found.push(outcome);
            rest = &line[field.as_ptr().addr() - line.as_ptr().addr() + field.len()..];
        }
    }
    if !found.iter().any(Result::is_ok)
        && let Some(outcome) = read_spaced(line)
    {
        return (vec![outcome], String::new());
    }
    // Beside a puzzle, a bad field is a hash or a rating. A solution does not excuse one.
    let is_puzzle =
        |outcome: &Outcome| outcome.as_ref().is_ok_and(|read| read.givens.filled().len() < 81);
    match found.iter().position(Result::is_err) {
        Some(fault) if !found.iter().any(is_puzzle) => found = vec![found.swap_remove(fault)],
        _ => found.retain(Result::is_ok),
    }
    (found, rest.trim_matches(is_gap).to_owned())
}

fn read_field(field: &str) -> Option<Outcome> {
    if let Some(packed) = sudokuwiki::read_bare(field) {
        return Some(packed);
    }
    let emphasised = field.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let field = emphasised.filter(|inner| inner.len() == 81).unwrap_or(field);
    let exponent = field.rsplit_once("E+").or(field.rsplit_once("e+"));
    if exponent
        .is_some_and(|(_, power)| power.parse().is_ok_and(|power: u8| (50..=81).contains(&power)))
    {
        return Some(Err(ReadErrorKind::Rounded.into()));
    }
    let cells = field.chars().filter(|&c| is_cell(c)).count();
    let is_rule = !field.contains(|c: char| c.is_ascii_digit()) && field != ".".repeat(81);
    if cells < NEAR_MISS || cells * 10 < field.chars().filter(|&c| c != '+').count() * 9 || is_rule
    {
        return None;
    }
    Some(pencil::sukaku(field).unwrap_or_else(|| with_entries(field)))
}

/// 81 cells, where `+` marks the next digit as the player's.
pub fn with_entries(text: &str) -> Outcome {
    let text = if ends_a_sentence(text) { &text[..text.len() - 1] } else { text };
    let digits = cells(&text.replace('+', ""))?;
    let entered = text
        .match_indices('+')
        .enumerate()
        .filter_map(|(before, (at, _))| Cell::from_index(at - before));
    Ok(Snapshot { digits, ..digits.keeping(digits.filled() - entered.collect()).into() })
}

fn cells(text: &str) -> Result<Grid, ReadError> {
    let mut characters = text.chars();
    let draft = Grid::from_fn(|_| characters.next().and_then(Digit::from_char));
    match (text.chars().count(), text.chars().position(|c| !is_cell(c))) {
        (81, None) => Ok(draft),
        (81, Some(at)) => {
            let found = text.chars().skip(at).take(1).collect();
            Err(ReadErrorKind::Character { row: at / 9 + 1, column: at % 9 + 1, found }
                .with_draft(draft))
        }
        (length, _) => Err(ReadErrorKind::Length(length).with_draft(draft)),
    }
}

/// The cells in groups: one by one as in an array, or in threes, rows or bands.
fn read_spaced(line: &str) -> Option<Outcome> {
    let is_gap = |c: char| c.is_whitespace() || ",;|/\"'[](){}".contains(c);
    let fields = Vec::from_iter(line.split([',', ';', '\t']).map(str::trim));
    if fields.len() == 81 && fields.iter().all(|field| field.len() <= 1) {
        let marked: String =
            fields.iter().map(|field| if field.is_empty() { "." } else { field }).collect();
        return Some(with_entries(&marked));
    }
    let groups = Vec::from_iter(line.split(is_gap).filter(|group| !group.is_empty()));
    let joined = groups.concat();
    if groups.len() < 3
        || joined.len() < 60
        || !joined.chars().all(is_cell)
        || !joined.contains(|c: char| c.is_ascii_digit())
    {
        return None;
    }
    if groups.len() == 81 && joined.len() > 81 {
        return pencil::read(&Vec::from_iter(groups.chunks(9).map(|row| row.join(" "))));
    }
    // One row of candidates is as long, but its groups only ascend.
    if groups.iter().all(|group| group.as_bytes().is_sorted_by(|a, b| a < b))
        && groups.len() < 20
        && !joined.contains(['.', '0'])
    {
        return None;
    }
    if groups.len() == 9 {
        return Some(rows::assemble(
            groups.iter().map(|row| row.chars().map(String::from).collect()).collect(),
        ));
    }
    let is_even = groups.iter().all(|group| group.len() == groups[0].len());
    (is_even || joined.len() != 81).then(|| with_entries(&joined))
}

/// Where zeros mark the empty cells, a last dot is no cell.
pub fn ends_a_sentence(cells: &str) -> bool {
    cells.strip_suffix('.').is_some_and(|rest| rest.contains('0') && !rest.contains('.'))
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || EMPTY_MARKS.contains(&character)
}
