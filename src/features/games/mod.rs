//! Ways to choose a game: its kind, the daily puzzles, and what opens one from a dialog or a page.

mod daily;
mod kinds;
mod opener;
mod techniques;
mod thumbnail;

pub use daily::{DailyButtons, SolvedDailies};
pub use kinds::{KindChooser, KindField};
pub use opener::{GameOpener, OpenerStatus};
pub use techniques::technique_options;
pub use thumbnail::{Thumbnail, squares};
