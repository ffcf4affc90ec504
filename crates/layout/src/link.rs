//! A puzzle in the query of an address.

use nonet_grid::query_value;
use nonet_grid::text::internal::unpack;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::line::DRAWN_END;
use crate::{Details, LineError, Puzzle};

/// Why a link's query is not a puzzle, or not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It is not in the one-line form, nor 81 cells.
    #[error(transparent)]
    Classic(#[from] nonet_grid::ParseError),
    /// It starts in the one-line form.
    #[error(transparent)]
    Line(#[from] LineError),
    /// The puzzle needs its drawing.
    #[error("its drawing is damaged or cut short")]
    Drawing,
    /// The entries or notes are damaged.
    #[error("its entries or notes are damaged or cut short")]
    Progress,
}

impl Puzzle {
    /// What follows `p=` in a link: 81 digits if it is classic, and otherwise the one-line form.
    pub fn to_link_text(&self) -> String {
        if self.is_classic() { self.grid().to_link_text() } else { self.to_line() }
    }

    /// The reverse of [`Self::to_link_text`], given the details that it leaves out.
    pub fn from_link_text(text: &str, mut details: Details) -> Result<Self, LinkError> {
        let understood = text.strip_suffix(DRAWN_END).map(|start| format!("{start}.end"));
        let puzzle = match Self::from_line(understood.as_deref().unwrap_or(text)) {
            Some(read) => read?,
            None => text.parse::<nonet_grid::Grid>()?.into(),
        };
        details.drawn.take_if(|drawn| {
            let mut sizes =
                drawn.solution.iter().map(|grid| grid.size()).chain([drawn.sketch.size()]);
            understood.is_none() || sizes.any(|size| size != puzzle.size())
        });
        if understood.is_some() && details.drawn.is_none() {
            return Err(LinkError::Drawing);
        }
        Ok(puzzle.with_details(details))
    }

    /// `p=` and the puzzle, and then any details as `a`: JSON, packed by lz-string.
    pub fn to_query(&self) -> String {
        let query = format!("p={}", self.to_link_text());
        if *self.details() == Details::default() {
            return query;
        }
        let json = serde_json::to_string(self.details()).unwrap_or_default();
        format!("{query}&a={}", lz_str::compress_to_base64(&json).trim_end_matches('='))
    }

    /// Reads a query as it stands in an address, escapes included. None if it has no `p`. An `a`
    /// that cannot be read is taken for some other site's addition.
    pub fn from_query(query: &str) -> Option<Result<Self, LinkError>> {
        let read = |json| serde_json::from_value::<Details>(json).ok();
        // A length too large for a sketch is read as infinite, and JSON could not hold it again.
        let details = query_value(query, "a")
            .and_then(|packed| read(unpack(&packed).ok()?.into()))
            .and_then(|details| read(serde_json::to_value(details).ok()?));
        Some(Self::from_link_text(query_value(query, "p")?.trim(), details.unwrap_or_default()))
    }
}

/// As its link text and its details.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.to_link_text(), self.details()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (text, details) = <(String, Details)>::deserialize(deserializer)?;
        Self::from_link_text(&text, details).map_err(de::Error::custom)
    }
}
