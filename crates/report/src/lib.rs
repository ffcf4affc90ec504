//! Nonet's answers about a Sudoku of any size and rule. `Display` gives each as the `nonet` command
//! prints it, and `Serialize` as its JSON, which is also what the npm package returns.
//!
//! ```
//! use nonet_report::Graded;
//!
//! let entry = nonet_formats::read(b"n4x4.a2b342b312b4a.end").remove(0)?;
//! assert_eq!(Graded::of(&entry)?.level, Some(nonet_logic::Level::Easy));
//! # Ok::<(), nonet_formats::ReadError>(())
//! ```

#![warn(missing_docs)]

mod described;
mod generate;
mod grade;
mod hint;
mod marks;
mod scan;
mod solve;
mod steps;

pub use described::Described;
pub use generate::{Made, Maker, Request, RequestError};
pub use grade::Graded;
pub use hint::{Advised, HintStatus, Hinted, PositionError, Progress};
pub use marks::Marks;
pub use scan::Scanned;
pub use solve::{Solution, Solved};
pub use steps::{Explained, Worded};
