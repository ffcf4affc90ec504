//! Format 1 of the small saved values. These types change only by gaining optional fields.

use serde::{Deserialize, Serialize};

/// A field that is missing takes its default.
#[derive(Default, Serialize, Deserialize)]
pub struct Settings {
    pub level: Option<String>,
    pub auto_candidates: Option<bool>,
    pub digit_first: Option<bool>,
    pub show_tools: Option<bool>,
    pub highlight_peers: Option<bool>,
    pub highlight_digits: Option<bool>,
    pub show_mistakes: Option<bool>,
    pub show_clock: Option<bool>,
    pub uniqueness: Option<bool>,
    pub theme: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notation: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shapes: Option<bool>,
}

#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    pub id: String,
    pub elapsed: u64,
    pub paused: bool,
}

/// The latest first: a widget's options, and the reader's position, both as link queries.
pub type WidgetPlaces = Vec<(String, String)>;
