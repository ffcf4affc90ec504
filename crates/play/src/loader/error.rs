use nonet_game::save::SaveError;
use nonet_layout::LinkError;
use nonet_text::{Describe, t};

use crate::platform::EngineError;
use crate::storage::StorageError;

/// Why a game was not opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The player cancelled, or asked for another game meanwhile.
    #[error("it was cancelled")]
    Cancelled,
    /// The engine could not make the puzzle. This holds its sentence.
    #[error("{0}")]
    Engine(String),
    /// The link does not hold a puzzle.
    #[error(transparent)]
    BadLink(LinkError),
    /// The engine refused the link's puzzle, or could not check it. This holds its sentence.
    #[error("{0}")]
    LinkNotOpened(String),
    /// The game has been deleted.
    #[error("the game is no longer saved")]
    Missing,
    /// The game is damaged, or from a newer release.
    #[error(transparent)]
    Unreadable(SaveError),
    /// The saved games cannot be read.
    #[error(transparent)]
    Storage(#[from] StorageError),
}

impl From<EngineError> for LoadError {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::Cancelled => Self::Cancelled,
            EngineError::Failed(reason) => Self::Engine(reason),
        }
    }
}

impl Describe for LoadError {
    fn describe(&self) -> String {
        match self {
            Self::Cancelled => t!(load_cancelled),
            Self::Engine(reason) => reason.clone(),
            Self::BadLink(error) => t!(load_bad_link, reason = error.describe()),
            Self::LinkNotOpened(reason) => t!(load_bad_link, reason),
            Self::Missing => t!(load_missing),
            Self::Unreadable(error) => t!(load_unreadable, reason = error.describe()),
            Self::Storage(error) => t!(games_unreachable, reason = error.describe()),
        }
    }
}
