use nonet_print::LargeFont;
use nonet_text::{Describe, Language, t};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::scanner::ImageProblem;

/// A request to a worker. It travels as JSON, with any files beside it.
pub trait Job: Serialize + DeserializeOwned {
    /// Tells it from its worker's other jobs.
    const NAME: &str;
    type Worker: WorkerScript;
    type Reply: Serialize + DeserializeOwned;

    /// The script whose worker does it.
    fn script(&self) -> &'static str {
        Self::Worker::SCRIPT
    }
}

/// One kind of worker.
pub trait WorkerScript {
    /// The file in `assets/workers` that starts it.
    const SCRIPT: &str;

    /// For a worker that is not kept offline until it is used: what to say if the device is offline.
    fn offline_message() -> Option<String> {
        None
    }
}

/// Implements [`Job`] for each of a worker's jobs, from its name, its reply, and any
/// function that chooses its script.
macro_rules! jobs {
    ($worker:ty { $($job:ty: $name:literal => $reply:ty $(where $script:expr)?,)* }) => {$(
        impl $crate::Job for $job {
            const NAME: &str = $name;
            type Worker = $worker;
            type Reply = $reply;

            $(fn script(&self) -> &'static str {
                let choose: fn(&Self) -> &'static str = $script;
                choose(self)
            })?
        }
    )*};
}
pub(crate) use jobs;

pub type JobResult<J> = Result<<J as Job>::Reply, JobError>;

/// Why a worker that is running could not do a job.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JobError {
    /// What was asked for cannot be had. This holds the reason, as a sentence.
    Refused(String),
    /// The picture cannot be read.
    Image(ImageProblem),
    /// The sheets need this font. The page adds it, and asks again.
    MissingFont(LargeFont),
    /// The checker rejected a step that was about to be shown.
    UnprovenStep,
    /// A fault in Nonet, with its detail for a bug report.
    Internal(String),
}

impl JobError {
    pub fn refused(reason: impl Describe) -> Self {
        Self::Refused(reason.describe())
    }

    pub fn internal(detail: impl ToString) -> Self {
        Self::Internal(detail.to_string())
    }
}

impl Describe for JobError {
    fn describe(&self) -> String {
        match self {
            Self::Refused(reason) => reason.clone(),
            Self::Image(problem) => problem.describe(),
            Self::MissingFont(_) => t!(order_font_failed),
            Self::UnprovenStep => t!(step_failed_check),
            Self::Internal(detail) => t!(job_failed, detail),
        }
    }
}

/// Passes a request to the handler of the job that it names, and encodes the reply.
pub struct Dispatcher<'a> {
    name: &'a str,
    json: &'a str,
    reply: Option<String>,
}

impl<'a> Dispatcher<'a> {
    pub fn new(name: &'a str, json: &'a str) -> Self {
        Self { name, json, reply: None }
    }

    pub fn on<J: Job>(mut self, handler: impl FnOnce(J) -> JobResult<J>) -> Self {
        if self.name == J::NAME {
            let job = serde_json::from_str(self.json).map_err(JobError::internal);
            self.reply = Some(encode_reply(job.and_then(handler)));
        }
        self
    }

    pub fn finish(self) -> String {
        let unknown = || JobError::Internal(format!("no job is called {:?}", self.name));
        self.reply.unwrap_or_else(|| encode_reply::<()>(Err(unknown())))
    }
}

pub fn encode_reply<T: Serialize>(reply: Result<T, JobError>) -> String {
    serde_json::to_string(&reply).expect("no reply has a map whose keys are not strings")
}

/// From now on, replies are in the language with this tag. `source` is its catalogue.
pub fn set_language(tag: &str, source: &str) {
    Language::matching(tag).unwrap_or(Language::ENGLISH).activate(source);
}
