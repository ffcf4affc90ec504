use std::marker::PhantomData;
use std::rc::Rc;

use js_sys::Array;
use leptos::prelude::*;
use nonet_workers::{Job, JobResult, WorkerScript};
use wasm_bindgen::JsValue;

use super::connection::Connection;
use super::{WorkerError, WorkerRecovery};

/// A worker that takes `Script`'s jobs. It starts on first use, and ends with the component that
/// made it.
pub struct Worker<Script> {
    connection: StoredValue<Rc<Connection>, LocalStorage>,
    /// The worker's latest report, while it starts or does a job.
    pub progress: ReadSignal<Option<u64>>,
    recovery: Option<WorkerRecovery>,
    script: PhantomData<fn() -> Script>,
}

impl<Script> Clone for Worker<Script> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Script> Copy for Worker<Script> {}

impl<Script: WorkerScript> Worker<Script> {
    pub fn new() -> Self {
        let (progress, set_progress) = signal(None);
        let on_progress = move |amount| {
            set_progress.try_maybe_update(|old| (std::mem::replace(old, amount) != amount, ()));
        };
        let connection = StoredValue::new_local(Connection::new(Script::SCRIPT, on_progress));
        Self { connection, progress, recovery: use_context(), script: PhantomData }
    }

    pub async fn run<J: Job<Worker = Script>>(self, job: J) -> Result<J::Reply, WorkerError> {
        Ok(self.run_with_files(job, &[]).await?.0)
    }

    /// For a job that has files beside it, or beside its reply.
    pub async fn run_with_files<J: Job<Worker = Script>>(
        self,
        job: J,
        files: &[JsValue],
    ) -> Result<(J::Reply, Array), WorkerError> {
        let json =
            serde_json::to_string(&job).expect("no job has a map whose keys are not strings");
        let (reply, files) = self.send(J::NAME, json, files).await?;
        let reply: JobResult<J> = serde_json::from_str(&reply)
            .map_err(|error| WorkerError::BadReply(error.to_string()))?;
        Ok((reply.map_err(WorkerError::Job)?, files))
    }

    /// Starts the worker ahead of need.
    pub fn warm_up(self) {
        self.connection.try_with_value(Connection::start);
    }

    /// Ends every job, the running one included. An idle worker is left running.
    pub fn cancel(self) {
        self.connection.try_with_value(|connection| connection.cancel());
    }

    async fn send(
        self,
        name: &str,
        json: String,
        files: &[JsValue],
    ) -> Result<(String, Array), WorkerError> {
        let request = [name.into(), json.into()].iter().chain(files).collect();
        let reply = self.connection.try_with_value(|connection| connection.send(request));
        let reply = reply.ok_or(WorkerError::Cancelled)?.await;
        if let Some(recovery) =
            self.recovery.filter(|_| !matches!(reply, Err(WorkerError::Cancelled)))
        {
            recovery.record(Script::SCRIPT, reply.is_ok());
        }
        match reply {
            Err(WorkerError::DidNotLoad) if !window().navigator().on_line() => {
                Err(Script::offline_message().map_or(WorkerError::DidNotLoad, WorkerError::Offline))
            }
            reply => reply,
        }
    }
}
