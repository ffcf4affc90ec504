//! The jobs that the page gives its web workers, and the code that does them.
//!
//! A job is a struct that implements [`Job`], which names its worker and its reply.
//! `assets/workers/envelope.js` carries every job and reply between the threads.

pub mod documents;
pub mod engine;
mod job;
pub mod scanner;
pub mod transformer;

pub use job::{Dispatcher, Job, JobError, JobResult, WorkerScript, encode_reply, set_language};
