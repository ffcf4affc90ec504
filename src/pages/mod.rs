//! One module for each page. No page uses another.

mod lab;
mod learn;
mod more;
mod open;
mod play;
mod print;
mod progress;
mod review;
mod scan;
mod solve;

pub use lab::LabPage;
pub use learn::LearnPage;
pub use more::MorePage;
pub use open::{OpenInput, OpenPage};
pub use play::PlayPage;
pub use print::PrintPage;
pub use progress::ProgressPage;
pub use review::ReviewPage;
pub use scan::{ScanPage, ScanSession};
pub use solve::SolvePage;
