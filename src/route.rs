//! Addresses. Everything is in the fragment, which browsers never send to a server.

use nonet_grid::{Grid, ParseError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// `#/play`, with the puzzle that `?p=` names. Unknown addresses lead here too.
    Play(Option<Result<Grid, ParseError>>),
}

impl Route {
    pub const PLAY: &str = "#/play";

    pub fn parse(fragment: &str) -> Self {
        let query = fragment.split_once('?').map_or("", |(_, query)| query);
        let puzzle = query.split('&').find_map(|pair| pair.strip_prefix("p="));
        Self::Play(puzzle.map(|text| decoded(text).trim().parse()))
    }
}

fn decoded(text: &str) -> String {
    js_sys::decode_uri_component(text).map_or_else(|_| text.to_owned(), String::from)
}
