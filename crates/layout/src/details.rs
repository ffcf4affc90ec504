use serde::{Deserialize, Serialize};

use crate::{Grid, Sketch};

/// What a puzzle's setter says about it. A text is empty if they said nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Details {
    /// Its title.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// Its setter.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// Its rules, in the setter's words.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub rules: String,
    /// Set if it has a rule that Nonet cannot follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawn: Option<Drawn>,
}

/// What stands in for the clues of a puzzle whose rules Nonet cannot follow. A person can play it
/// from its drawing. Its layout has only the rows, columns and regions, and cannot solve it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawn {
    /// The rule, key or drawing that was not understood, as the reader names it.
    pub unknown: String,
    /// The grid, with all that the setter drew.
    pub sketch: Sketch,
    /// The solution that came with it. It may leave cells open.
    pub solution: Option<Grid>,
}
