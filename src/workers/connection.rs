//! The page's end of the protocol in `assets/workers/envelope.js`. It sends one job at a time, and
//! gives each a second try on a new worker if the first fails.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use futures_channel::oneshot;
use gloo_events::EventListener;
use js_sys::Array;
use nonet_text::Language;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use super::WorkerError;
use crate::platform::build_id;

#[wasm_bindgen]
extern "C" {
    /// From `assets/page/head-start.js`, on the pages where that ran.
    #[wasm_bindgen(catch, js_name = nonetStartedWorker)]
    fn started_worker(address: &str) -> Result<Option<web_sys::Worker>, JsValue>;
}

/// A reply's JSON, and its files.
type Reply = Result<(String, Array), WorkerError>;

pub struct Connection {
    script: &'static str,
    on_progress: Box<dyn Fn(Option<u64>)>,
    running: RefCell<Option<Running>>,
    /// The first is the one being worked on.
    jobs: RefCell<VecDeque<QueuedJob>>,
}

struct Running {
    worker: web_sys::Worker,
    /// A job that is sent before the worker is ready would be lost.
    is_ready: bool,
    /// The one that it answers in.
    language: Language,
    _listeners: [EventListener; 2],
}

impl Running {
    fn send(&mut self, request: &Array) -> Result<(), JsValue> {
        let language = Language::current();
        if std::mem::replace(&mut self.language, language) != language {
            let source = Language::current_source().unwrap_or_default();
            self.worker.post_message(&Array::of3(
                &"language".into(),
                &language.tag().into(),
                &(*source).into(),
            ))?;
        }
        self.worker.post_message(request)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct QueuedJob {
    request: Array,
    reply: oneshot::Sender<Reply>,
    is_second_try: bool,
}

impl Connection {
    /// `on_progress` hears each report, and then `None` when that work is over.
    pub fn new(script: &'static str, on_progress: impl Fn(Option<u64>) + 'static) -> Rc<Self> {
        let on_progress = Box::new(on_progress);
        Rc::new(Self { script, on_progress, running: RefCell::default(), jobs: RefCell::default() })
    }

    /// The future does not keep the connection alive: dropping that cancels the job.
    pub fn send(self: &Rc<Self>, request: Array) -> impl Future<Output = Reply> + use<> {
        let (reply, receiver) = oneshot::channel();
        self.jobs.borrow_mut().push_back(QueuedJob { request, reply, is_second_try: false });
        if self.jobs.borrow().len() == 1 {
            self.send_next();
        }
        async { receiver.await.unwrap_or(Err(WorkerError::Cancelled)) }
    }

    pub fn cancel(&self) {
        if !self.jobs.borrow().is_empty() {
            self.fail_all(&WorkerError::Cancelled);
        }
    }

    pub fn start(self: &Rc<Self>) {
        if self.running.borrow().is_some() {
            return;
        }
        // Workers' files have no hashes in their names, so the build id keeps stale copies out.
        let address = format!("{}?v={}", self.script, build_id());
        let started = started_worker(&address).unwrap_or_default();
        let Some(worker) = started.or_else(|| web_sys::Worker::new(&address).ok()) else {
            return self.fail_all(&WorkerError::DidNotLoad);
        };
        let listen = |name, react: fn(&Rc<Self>, &Event)| {
            let weak = Rc::downgrade(self);
            EventListener::new(&worker, name, move |event| {
                weak.upgrade().iter().for_each(|this| react(this, event))
            })
        };
        let _listeners =
            [listen("message", Self::on_message), listen("error", |this, _| this.on_failure())];
        self.running.replace(Some(Running {
            worker,
            is_ready: false,
            language: Language::ENGLISH,
            _listeners,
        }));
    }

    fn is_ready(&self) -> bool {
        self.running.borrow().as_ref().is_some_and(|running| running.is_ready)
    }

    fn send_next(self: &Rc<Self>) {
        let Some(request) = self.jobs.borrow().front().map(|job| job.request.clone()) else {
            return;
        };
        self.start();
        let sent = self
            .running
            .borrow_mut()
            .as_mut()
            .filter(|own| own.is_ready)
            .map(|own| own.send(&request));
        if sent.is_some_and(|sent| sent.is_err()) {
            self.on_failure();
        }
    }

    fn on_message(self: &Rc<Self>, event: &Event) {
        let message: Array =
            event.unchecked_ref::<MessageEvent>().data().dyn_into().unwrap_or_default();
        let (kind, value) = (message.shift().as_string().unwrap_or_default(), message.shift());
        (self.on_progress)(
            value.as_f64().filter(|_| kind == "progress").map(|amount| amount as u64),
        );
        match (&*kind, value.as_string(), self.is_ready()) {
            ("progress", ..) => {}
            ("failed", ..) => {
                web_sys::console::error_1(&value);
                self.on_failure();
            }
            ("ready", Some(build), false) if build == build_id() => {
                self.running.borrow_mut().iter_mut().for_each(|running| running.is_ready = true);
                self.send_next();
            }
            (.., false) => self.fail_all(&WorkerError::Outdated),
            ("reply", Some(json), true) => self.finish_job(Ok((json, message))),
            (.., true) => self.finish_job(Err(WorkerError::BadReply(format!("{kind:?}")))),
        }
    }

    fn on_failure(self: &Rc<Self>) {
        let error = if self.is_ready() { WorkerError::Crashed } else { WorkerError::DidNotLoad };
        self.stop();
        let was_second_try = self
            .jobs
            .borrow_mut()
            .front_mut()
            .map(|job| std::mem::replace(&mut job.is_second_try, true));
        if was_second_try == Some(true) { self.finish_job(Err(error)) } else { self.send_next() }
    }

    fn finish_job(self: &Rc<Self>, reply: Reply) {
        if let Some(job) = self.jobs.borrow_mut().pop_front() {
            _ = job.reply.send(reply);
        }
        self.send_next();
    }

    fn fail_all(&self, error: &WorkerError) {
        self.stop();
        for job in self.jobs.take() {
            _ = job.reply.send(Err(error.clone()));
        }
    }

    fn stop(&self) {
        self.running.take();
        (self.on_progress)(None);
    }
}
