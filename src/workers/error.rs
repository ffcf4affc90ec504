use nonet_play::platform::EngineError;
use nonet_text::{Describe, t};
use nonet_workers::JobError;

/// Why a job has no reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkerError {
    /// The worker ran, and said why it could not do the job.
    Job(JobError),
    /// The worker's files did not arrive whole.
    DidNotLoad,
    /// They could not arrive, because the device is offline. This holds the worker's own sentence.
    Offline(String),
    /// The worker had started, and then panicked or ran out of memory.
    Crashed,
    /// The worker sent something that is not the job's reply. This holds the detail.
    BadReply(String),
    /// The host now serves another release's worker.
    Outdated,
    Cancelled,
}

impl Describe for WorkerError {
    fn describe(&self) -> String {
        match self {
            Self::Job(error) => error.describe(),
            Self::DidNotLoad => t!(worker_did_not_load),
            Self::Offline(sentence) => sentence.clone(),
            Self::Crashed => t!(worker_crashed),
            Self::BadReply(detail) => t!(worker_bad_reply, detail),
            Self::Outdated => t!(worker_outdated),
            Self::Cancelled => t!(worker_cancelled),
        }
    }
}

impl From<WorkerError> for EngineError {
    fn from(error: WorkerError) -> Self {
        match error {
            WorkerError::Cancelled => Self::Cancelled,
            error => Self::Failed(error.describe()),
        }
    }
}
