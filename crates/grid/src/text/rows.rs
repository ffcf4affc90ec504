//! A grid as nine lines, with or without spaces, bars, rules and labels.

use super::one_line::is_cell;
use super::{Outcome, ReadErrorKind};
use crate::{Digit, Grid};

/// Each cell's text.
pub type Row = Vec<String>;

/// Marks that stand for an empty cell in some grids, and draw rules in others.
const RULE_MARKS: [char; 3] = ['-', '*', '_'];

/// A line's cells, without the spaces and bars between them, or a letter that labels the row.
pub fn cells(line: &str) -> Row {
    let is_gap = |c: char| c.is_whitespace() || "|!:+[]{}(),;\"'".contains(c);
    let line = line.trim_start();
    let labelled = line.split_once(is_gap).filter(|(label, _)| is_row_label(label));
    let line = labelled.map_or(line, |(_, rest)| rest);
    line.chars().filter(|&c| !is_gap(c)).map(String::from).collect()
}

/// `A` to `J`, or `r1`.
pub fn is_row_label(text: &str) -> bool {
    matches!(text.to_ascii_lowercase().as_bytes(), [b'a'..=b'j'] | [b'r', b'1'..=b'9'])
}

/// Only a frame or a rule, unless [`is_empty_row`] says otherwise.
pub fn is_rule(line: &str) -> bool {
    line.contains(['-', '=', '*', '_', '+']) && line.chars().all(|c| " \t-=*_+|!.:'~".contains(c))
}

/// Whether a rule is really a row, of the mark that other rows use for an empty cell.
fn is_empty_row(line: &str, rows: &[&str]) -> bool {
    let cells = cells(line).concat();
    let is_in_use = |mark| rows.iter().any(|row| !is_rule(row) && row.contains(mark));
    !line.contains('+')
        && RULE_MARKS.into_iter().any(|mark| cells == mark.to_string().repeat(9) && is_in_use(mark))
}

/// The lines that are rows.
pub fn without_rules<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_row =
        |line: &&str| !line.trim().is_empty() && (!is_rule(line) || is_empty_row(line, lines));
    let mut rows = Vec::from_iter(lines.iter().copied().filter(is_row));
    // The rules between bands may look just like empty rows.
    if rows.len() == 11 && is_rule(rows[3]) && is_rule(rows[7]) {
        rows.remove(7);
        rows.remove(3);
    }
    rows
}

/// One grid, or several with nothing between them.
pub fn read(lines: &[&str]) -> Vec<Outcome> {
    let mut rows = Vec::from_iter(lines.iter().map(|line| cells(line)));
    if rows.len() == 10 {
        // Column numbers, or a heading or footer that happens to be mostly digits.
        if is_numbering(&rows[0])
            || rows[0].len() != 9 && rows[1..].iter().all(|row| row.len() == 9)
        {
            rows.remove(0);
        } else if rows[9].len() != 9 && rows[..9].iter().all(|row| row.len() == 9) {
            rows.pop();
        }
    }
    if rows.iter().filter(|row| row.len() > 9).count() > 4
        && is_numbering(rows.iter().filter_map(|row| row.first()))
    {
        drop_first_column(&mut rows);
    }
    if rows.iter().all(|row| row.len() == 18) {
        return [0..9, 9..18]
            .map(|half| assemble(rows.iter().map(|row| row[half.clone()].to_vec()).collect()))
            .into();
    }
    assemble_all(&rows)
}

/// A grid for every nine rows, or one fault if they do not come in nines.
pub fn assemble_all(rows: &[Row]) -> Vec<Outcome> {
    let size = if rows.len().is_multiple_of(9) { 9 } else { rows.len() };
    rows.chunks(size).map(|grid| assemble(grid.to_vec())).collect()
}

/// A row may have no cells at all.
pub fn drop_first_column(rows: &mut [Row]) {
    rows.iter_mut().filter(|row| !row.is_empty()).for_each(|row| _ = row.remove(0));
}

/// 1 to 9 in order, or 0 to 8 as programs count.
pub fn is_numbering<'a>(cells: impl IntoIterator<Item = &'a String>) -> bool {
    let cells = Vec::from_iter(cells.into_iter().take(10).map(|cell| cell.parse::<u8>().ok()));
    [0..9, 1..10].into_iter().any(|numbers| numbers.map(Some).eq(cells.iter().copied()))
}

/// Nine rows of nine cells, each a digit, a mark for an empty cell, or nothing.
pub fn assemble(rows: Vec<Row>) -> Outcome {
    let draft =
        Grid::from_fn(|cell| Digit::new(rows.get(cell.row())?.get(cell.column())?.parse().ok()?));
    let lengths = (1..).zip(rows.iter().map(Vec::len));
    let ragged = Vec::from_iter(lengths.filter(|&(_, length)| length != 9).take(3));
    let mut cells = (1..)
        .zip(&rows)
        .flat_map(|(row, cells)| (1..).zip(cells).map(move |(column, text)| (row, column, text)));
    let foreign = cells.find(|(.., text)| text.len() > 1 || !text.chars().all(is_cell));
    let cause = match foreign {
        _ if rows.len() != 9 => ReadErrorKind::Rows(rows.len()),
        _ if !ragged.is_empty() => ReadErrorKind::Ragged(ragged),
        Some((row, column, text)) => {
            ReadErrorKind::Character { row, column, found: text.chars().take(20).collect() }
        }
        None => return Ok(draft.into()),
    };
    Err(cause.with_draft(draft))
}
