//! Spreadsheets and Markdown tables, where an empty field is an empty cell.

use super::Outcome;
use super::rows::{self, Row, is_numbering, is_row_label, is_rule};
use crate::line::EMPTY_MARKS;

/// What separates this line's fields, if it could be a row of a sheet.
pub fn separator(line: &str) -> Option<char> {
    [('\t', 1), (',', 4), (';', 4), ('|', 8)].into_iter().find_map(|(separator, least)| {
        let fields = fields(line, separator);
        let long = fields.iter().filter(|field| field.chars().count() > 1 && !is_row_label(field));
        let is_row =
            line.matches(separator).count() >= least && long.count() <= (fields.len() / 5).min(1);
        (is_row && (separator != '|' || fields.len() >= 7)).then_some(separator)
    })
}

fn fields(line: &str, separator: char) -> Row {
    let mut line = line.to_owned();
    if separator == '|' {
        // The outer bars of a table enclose its fields, and double ones may mark its boxes.
        let inner = line.trim();
        let inner =
            inner.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(inner);
        line = match inner.contains(' ') {
            true => inner.trim_matches('|').replace("||", "|"),
            false => inner.to_owned(),
        };
    }
    line.split(separator)
        .map(|field| field.trim_matches([' ', '"', '[', ']']).replace("**", ""))
        .collect()
}

/// `blanks_before` counts the blank lines above, which may be empty rows that lost their tabs.
pub fn read(lines: &[&str], separator: char, blanks_before: usize) -> Vec<Outcome> {
    let is_trimmed = separator == '\t';
    let is_row =
        |line: &&&str| if line.is_empty() { is_trimmed } else { !is_border(line, separator) };
    let mut rows = Vec::from_iter(lines.iter().filter(is_row).map(|line| fields(line, separator)));
    let has_header =
        rows.first().is_some_and(|first| is_header(first, separator)) && rows.len() > 9;
    if has_header && (rows.len() == 10 || lines.get(10).is_some_and(|line| line.is_empty())) {
        rows.remove(0);
    }
    let blanks_after = lines.iter().rev().take_while(|line| line.is_empty() && is_trimmed).count();
    let solid = rows.len() - blanks_after.min(rows.len());
    // Blank lines at an edge are rows only if there is one way to make nine.
    match 9usize.saturating_sub(solid) {
        missing if blanks_before == 0 || missing == 0 => rows.truncate(solid + missing),
        missing if is_trimmed && missing == blanks_before + blanks_after => {
            rows.splice(..0, vec![Row::new(); missing - blanks_after]);
        }
        _ => rows.truncate(solid),
    }
    drop_spacers(&mut rows, separator);
    drop_margins(&mut rows);
    // Only empty fields get trimmed, so a sheet that marks its empty cells has lost none.
    let has_marks = rows.iter().flatten().any(|field| field.starts_with(EMPTY_MARKS));
    if is_trimmed && !has_marks {
        rows.iter_mut().filter(|row| row.len() < 9).for_each(|row| row.resize(9, String::new()));
    }
    rows::assemble_all(&rows)
}

/// A rule, as against a row whose empty cells are dashes.
fn is_border(line: &str, separator: char) -> bool {
    is_rule(line)
        && (!line.contains(separator)
            || line.contains("|-|")
            || fields(line, separator).iter().any(|field| field.len() > 1))
}

/// Column numbers, letters or a title. A Markdown table must have a header, even a blank one.
fn is_header(row: &Row, separator: char) -> bool {
    let labels = Vec::from_iter(row.iter().filter(|field| !field.is_empty()));
    let is_lettered = !labels.is_empty()
        && labels.iter().all(|label| {
            label.starts_with(char::is_alphabetic) && !label.eq_ignore_ascii_case("x")
        });
    is_numbering(labels.iter().copied()) || is_lettered || labels.is_empty() && separator == '|'
}

/// Empty rows around and between grids, and titles above them, if whole grids are left without them.
fn drop_spacers(rows: &mut Vec<Row>, separator: char) {
    let is_spacer = |row: &Row| row.iter().all(String::is_empty) || is_header(row, separator);
    let start = rows.iter().position(|row| !is_spacer(row)).unwrap_or_default();
    let end = rows.iter().rposition(|row| !is_spacer(row)).map_or(0, |last| last + 1);
    if rows.len() > 9 && end == start + 9 {
        *rows = rows[start..end].to_vec();
    } else if rows.len() > 9
        && end > 0
        && rows.split(is_spacer).all(|run| matches!(run.len(), 0 | 9))
    {
        rows.retain(|row| !is_spacer(row));
    }
}

/// Labels down the left, and empty columns on either side.
fn drop_margins(rows: &mut [Row]) {
    let is_wide = |rows: &[Row]| rows.iter().any(|row| row.len() > 9);
    loop {
        let firsts = || rows.iter().filter_map(|row| row.first());
        let is_labels =
            firsts().all(|first| is_row_label(first)) || is_wide(rows) && is_numbering(firsts());
        let overflows = rows.iter().any(|row| row.iter().skip(9).any(|field| !field.is_empty()));
        let is_margin = overflows && firsts().all(String::is_empty);
        if firsts().next().is_none() || !is_labels && !is_margin {
            break;
        }
        rows::drop_first_column(rows);
    }
    for row in rows.iter_mut().filter(|row| row.iter().skip(9).all(String::is_empty)) {
        row.truncate(9);
    }
}
