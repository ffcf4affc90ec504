use std::collections::BTreeMap;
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
    /// One for each script that its jobs have asked for.
    connections: StoredValue<BTreeMap<&'static str, Rc<Connection>>, LocalStorage>,
    set_progress: WriteSignal<Option<u64>>,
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
        let connections = StoredValue::new_local(BTreeMap::new());
        Self { connections, set_progress, progress, recovery: use_context(), script: PhantomData }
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
        let (reply, files) = self.send(job.script(), J::NAME, json, files).await?;
        let reply: JobResult<J> = serde_json::from_str(&reply)
            .map_err(|error| WorkerError::BadReply(error.to_string()))?;
        Ok((reply.map_err(WorkerError::Job)?, files))
    }

    /// Starts the worker ahead of need.
    pub fn warm_up(self) {
        self.warm_up_script(Script::SCRIPT);
    }

    /// The same, for jobs that choose their script.
    pub fn warm_up_script(self, script: &'static str) {
        self.connection(script).inspect(|connection| connection.start());
    }

    /// Ends every job, the running one included. An idle worker is left running.
    pub fn cancel(self) {
        let connections = self.connections.try_get_value().unwrap_or_default();
        connections.values().for_each(|connection| connection.cancel());
    }

    fn connection(self, script: &'static str) -> Option<Rc<Connection>> {
        let set_progress = self.set_progress;
        let on_progress = move |amount| {
            set_progress.try_maybe_update(|old| (std::mem::replace(old, amount) != amount, ()));
        };
        self.connections.try_update_value(|all| {
            all.entry(script).or_insert_with(|| Connection::new(script, on_progress)).clone()
        })
    }

    async fn send(
        self,
        script: &'static str,
        name: &str,
        json: String,
        files: &[JsValue],
    ) -> Result<(String, Array), WorkerError> {
        let request = [name.into(), json.into()].iter().chain(files).collect();
        let reply = self.connection(script).map(|connection| connection.send(request));
        let reply = reply.ok_or(WorkerError::Cancelled)?.await;
        if let Some(recovery) =
            self.recovery.filter(|_| !matches!(reply, Err(WorkerError::Cancelled)))
        {
            recovery.record(script, reply.is_ok());
        }
        match reply {
            Err(WorkerError::DidNotLoad) if !window().navigator().on_line() => {
                Err(Script::offline_message().map_or(WorkerError::DidNotLoad, WorkerError::Offline))
            }
            reply => reply,
        }
    }
}
