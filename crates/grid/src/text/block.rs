//! Gathers the lines of a grid, and hands them to the format that fits.

use super::one_line::is_cell;
use super::{Outcome, pencil, rows, spreadsheet};

/// Fewer rows than this were not meant for a grid, unless each has just nine cells.
const FEWEST_ROWS: usize = 5;
/// Grids with nothing between them are read this many lines at a time.
const MOST_LINES: usize = 900;
/// No row of any grid is wider.
const WIDEST: usize = 400;

#[derive(Default)]
pub struct Block {
    pub lines: Vec<String>,
    /// The number of the first line.
    pub start: u64,
    pub blanks_before: usize,
}

impl Block {
    /// Whether a line that is not blank belongs in a grid. Inside one, more is forgiven.
    pub fn takes(&self, line: &str) -> bool {
        if line.len() > WIDEST || is_date(line.trim()) {
            return false;
        }
        let cells = rows::cells(line);
        let foreign = cells.iter().filter(|cell| !cell.chars().all(is_cell)).count();
        let looks_like_a_row = match self.row_count() {
            1..=8 if self.separator().is_some() && cells.len() == 1 => true,
            1..=8 => (3..=20).contains(&cells.len()) && foreign * 3 <= cells.len(),
            _ => (6..=20).contains(&cells.len()) && foreign <= 1,
        };
        looks_like_a_row
            || rows::is_rule(line)
            || spreadsheet::separator(line).is_some()
            || pencil::groups(line).is_some()
    }

    /// Whether a blank line here ends the grid, rather than spacing it out or being an empty row.
    pub fn ends_at_blank(&self) -> bool {
        let run = self.lines.rsplit(String::is_empty).next().unwrap_or_default();
        let run = run.iter().filter(|line| !rows::is_rule(line)).count();
        let header =
            self.lines.first().is_some_and(|first| rows::is_numbering(&rows::cells(first)));
        match self.separator() {
            Some('\t') => self.lines.len() >= 9 + usize::from(header),
            _ => {
                run > 3 + usize::from(header)
                    || self.row_count() >= 9 + usize::from(header)
                    || self.row_count() == 0
            }
        }
    }

    pub fn is_full(&self) -> bool {
        self.lines.len() >= MOST_LINES
    }

    /// Nothing if the lines were not meant for a grid.
    pub fn read(&self) -> Vec<Outcome> {
        let lines = self.borrowed();
        let rows = rows::without_rules(&lines);
        let is_start_of_grid = rows.len() > 1 && rows.iter().all(|row| rows::cells(row).len() == 9);
        match self.separator() {
            Some(separator) if rows.len() >= FEWEST_ROWS || lines.len() >= 9 => {
                spreadsheet::read(&lines, separator, self.blanks_before)
            }
            _ if rows.len() < FEWEST_ROWS && !is_start_of_grid => Vec::new(),
            _ => pencil::read(&rows).map_or_else(|| rows::read(&rows), |outcome| vec![outcome]),
        }
    }

    fn borrowed(&self) -> Vec<&str> {
        self.lines.iter().map(String::as_str).collect()
    }

    /// Counted no further than a grid needs.
    fn row_count(&self) -> usize {
        rows::without_rules(&Vec::from_iter(self.lines.iter().take(40).map(String::as_str))).len()
    }

    /// What most rows separate their fields with, if this is a sheet.
    fn separator(&self) -> Option<char> {
        let rows =
            self.lines.iter().take(40).filter(|line| !line.is_empty() && !rows::is_rule(line));
        let separators = Vec::from_iter(rows.map(|line| spreadsheet::separator(line)));
        let first = separators.iter().flatten().next().copied();
        first.filter(|_| {
            separators.iter().filter(|&&other| other == first).count() * 2 >= separators.len()
        })
    }
}

/// `25.12.2026` or `2026-12-25`. No row has both a zero and another mark for an empty cell.
fn is_date(line: &str) -> bool {
    let parts = Vec::from_iter(line.split(['.', '-', '/']));
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    matches!(parts[..], [first, month, last] if (1..=2).contains(&month.len()) && (is_year(first) || is_year(last)))
}
