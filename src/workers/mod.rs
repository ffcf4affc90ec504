//! The page's side of its web workers. The jobs themselves are in `nonet_workers`.

mod connection;
mod documents;
mod engine;
mod error;
mod recovery;
mod scanner;
mod worker;

pub use documents::{Documents, NamedFile};
pub use engine::Engine;
pub use error::WorkerError;
pub use recovery::WorkerRecovery;
pub use scanner::{Photo, Scanner};
pub use worker::Worker;
