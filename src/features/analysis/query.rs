use std::mem::take;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_text::{Describe, t};
use nonet_workers::Job;
use nonet_workers::engine::EngineWorker;

use crate::context::use_problem;
use crate::workers::{Worker, WorkerError};

/// The engine's reply to a job that may change. Unlike a resource, which would wait for the earlier
/// job, it cancels that work: some of these jobs take seconds.
pub struct EngineQuery<J: Job + Send + Sync + 'static> {
    job: Memo<Option<J>>,
    reply: RwSignal<Option<(J, J::Reply)>>,
}

impl<J: Job + Send + Sync> Clone for EngineQuery<J> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J: Job + Send + Sync> Copy for EngineQuery<J> {}

impl<J> EngineQuery<J>
where
    J: Job<Worker = EngineWorker, Reply: Send + Sync> + Clone + PartialEq + Send + Sync,
{
    /// A failure is shown as the page's problem, and dismissing that asks again.
    pub fn new(job: impl Fn() -> Option<J> + Send + Sync + 'static) -> Self {
        let (job, reply) = (Memo::new(move |_| job()), RwSignal::new(None));
        let (worker, problem) = (Worker::new(), use_problem());
        let (has_failed, retry) = (StoredValue::new(false), Trigger::new());
        Effect::new(move || {
            if problem.get().is_none() && take(&mut *has_failed.write_value()) {
                retry.notify();
            }
        });
        Effect::new(move || {
            retry.track();
            worker.cancel();
            let Some(job) = job.get() else { return };
            spawn_local(async move {
                match worker.run(job.clone()).await {
                    Ok(found) => _ = reply.try_set(Some((job, found))),
                    Err(WorkerError::Cancelled) => {}
                    Err(error) => {
                        has_failed.try_set_value(true);
                        problem.show(t!(query_failed, reason = error.describe()));
                    }
                }
            });
        });
        Self { job, reply }
    }

    /// Reads the reply, if it is to the job as it now stands.
    pub fn with<R>(self, read: impl FnOnce(&J::Reply) -> R) -> Option<R> {
        let reply = self.reply.read();
        let (job, found) = reply.as_ref()?;
        (self.job.read().as_ref() == Some(job)).then(|| read(found))
    }

    /// Reads the latest reply, even to an earlier job. That avoids a flicker where replies come quickly.
    pub fn with_latest<R>(self, read: impl FnOnce(&J::Reply) -> R) -> Option<R> {
        self.reply.read().as_ref().map(|(_, found)| read(found))
    }
}
