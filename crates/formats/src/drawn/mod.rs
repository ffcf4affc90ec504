//! Copies what a setter drew into a sketch, without asking what it means.

mod canvas;
mod path;
mod shape;

use itertools::Itertools;
use nonet_layout::Paint;
use serde_json::Value as Json;

use crate::colour::Colour;
pub use canvas::{Canvas, Layer};
pub use path::outlines;
pub use shape::Shape;

use crate::json::{self, is_blank, items};

/// The most items that are drawn from one list.
const MOST_ITEMS: usize = 2000;

/// A list's items, as far as the limit. Editors draw a shared circle once for each clue.
pub fn listed(list: &Json) -> impl Iterator<Item = &Json> {
    items(list).iter().filter(|item| !is_blank(item)).take(MOST_ITEMS).unique()
}

/// A finite number, or else the default.
pub fn number(value: &Json, default: f32) -> f32 {
    json::number(value).map(|n| n as f32).filter(|n| n.is_finite()).unwrap_or(default)
}

/// The paint of a line or a text, which is ink unless it says. None if nothing shows.
pub fn ink(colour: &Json) -> Option<Paint> {
    if colour.is_null() { Some(Paint::Ink) } else { Colour::of(colour).map(Colour::paint) }
}
