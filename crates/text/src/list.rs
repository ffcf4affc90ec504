//! Names in a list, and sentences in a paragraph.

use std::fmt::Display;

use crate::t;

/// `1`, `1 and 2`, `1, 2 and 3`.
pub fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, comma, |items, last| t!(list_and, items, last))
}

/// `1`, `1 or 2`, `1, 2 or 3`.
pub fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, comma, |items, last| t!(list_or, items, last))
}

/// `1, 2, 3`.
pub fn commas(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, comma, comma)
}

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = impl Display>) -> String {
    let follow = |text, sentence| t!(list_sentences, text, sentence);
    join(sentences, follow, follow)
}

/// Adds each item to those before it with `between`, and the last with `before_last`.
pub fn join(
    items: impl IntoIterator<Item = impl Display>,
    between: fn(String, String) -> String,
    before_last: fn(String, String) -> String,
) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(between) {
        Some(items) => before_last(items, last),
        None => last,
    }
}

fn comma(items: String, next: String) -> String {
    t!(list_comma, items, next)
}
