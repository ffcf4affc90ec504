//! Looks into JSON that other programs wrote, where a number may come as a string.

use serde_json::{Map, Value as Json};

use crate::{Outcome, ReadErrorKind};

pub type Object = Map<String, Json>;

/// None if it is not a list.
pub fn items(value: &Json) -> &[Json] {
    value.as_array().map(Vec::as_slice).unwrap_or_default()
}

/// Empty for null.
pub fn text(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => text.trim().to_owned(),
        // Some programs write every whole number as `7.0`.
        Json::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        other => other.to_string(),
    }
}

pub fn number(value: &Json) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok()).filter(|number| number.is_finite())
}

pub fn is_true(value: &Json) -> bool {
    matches!(&*text(value), "true" | "1")
}

/// Whether it says nothing. Shortened JSON has `f` for false, and `[{}]` for an empty list.
pub fn is_blank(value: &Json) -> bool {
    match value {
        Json::Array(items) => items.iter().all(is_blank),
        Json::Object(fields) => fields.is_empty(),
        other => matches!(&*text(other), "" | "false" | "f"),
    }
}

/// From `10` or `A`.
pub fn digit(text: &str) -> Option<u8> {
    text.parse().or_else(|_| u8::from_str_radix(text, 17)).ok()
}

/// A solution: a string, a list, or a list of rows. What is no digit becomes 0.
pub fn digits(value: &Json) -> Option<Vec<u8>> {
    let digit = |text: &str| digit(text).unwrap_or(0);
    match value {
        Json::String(text) if text.contains(',') => {
            Some(text.split(',').map(|field| digit(field.trim())).collect())
        }
        Json::String(text) => Some(text.trim().matches(|_| true).map(digit).collect()),
        Json::Array(rows) => {
            let cells = rows.iter().flat_map(|row| match row {
                Json::Array(cells) => &cells[..],
                cell => std::slice::from_ref(cell),
            });
            Some(cells.map(|cell| digit(&text(cell))).collect())
        }
        _ => None,
    }
}

/// The cells of a square grid, row by row.
pub fn squares(rows: &Json) -> Outcome<Vec<&Json>> {
    let needed = items(rows).len();
    for (row, cells) in (1..).zip(items(rows)) {
        if items(cells).len() != needed {
            return Err(ReadErrorKind::Row { row, found: items(cells).len(), needed });
        }
    }
    Ok(items(rows).iter().flat_map(items).collect())
}
