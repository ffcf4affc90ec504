//! The views of a game in play: its board, and the buttons around it. Each takes the
//! [`PlayHandle`] from context.

mod handle;
mod hint_panel;
mod keypad;
mod messages;
mod play_board;
mod rules_panel;
mod sums;
mod toolbar;
mod tools;
mod walk;

pub use handle::{PlayHandle, Setting, apply_theme, use_play};
pub use hint_panel::{HintPanel, HintTitle, HintWords};
pub use keypad::Keypad;
pub use messages::Messages;
pub use play_board::{PlayBoard, keep_focus_on_board};
pub use rules_panel::RulesPanel;
pub use sums::Sums;
pub use toolbar::{Actions, ZoomToggle, extra_commands};
pub use tools::Tools;
pub use walk::{HintWalk, WalkButtons};
