use nonet_game::Day;
use nonet_grid::query_value;
use nonet_layout::{LinkError, Snapshot};

/// What an address says to play, if it says anything.
pub type Link = Option<Result<Box<GameLink>, LinkError>>;

/// A puzzle or a position, as an address carries it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    /// What to put on the board.
    pub position: Snapshot,
    /// Set if this is that day's puzzle: a shared result's, or a go brought from a widget.
    pub daily: Option<Day>,
}

impl From<Snapshot> for GameLink {
    fn from(position: Snapshot) -> Self {
        Self { position, daily: None }
    }
}

impl GameLink {
    /// The position's query, and then any day as `d`.
    pub fn to_query(&self) -> String {
        let day = self.daily.map(|day| format!("&d={day}"));
        self.position.to_query() + &day.unwrap_or_default()
    }

    /// Reads a query as it stands in an address.
    pub fn from_query(query: &str) -> Link {
        let daily = query_value(query, "d").and_then(|day| day.parse().ok());
        Some(Snapshot::from_query(query)?.map(|position| Self { position, daily }.into()))
    }
}
