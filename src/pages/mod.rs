//! One module for each page. No page uses another.

mod lab;
mod learn;
mod open;
mod play;
mod print;
mod scan;
mod solve;

pub use lab::LabPage;
pub use learn::LearnPage;
pub use open::{OpenInput, OpenPage};
pub use play::PlayPage;
pub use print::PrintPage;
pub use scan::{ScanPage, ScanSession};
pub use solve::SolvePage;
