//! One writer a game: a tab holds a Web Lock on the game that it plays, and gives it up when asked.

use std::rc::Rc;

use futures_channel::mpsc;
use futures_util::StreamExt;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use js_sys::futures::JsFuture;
use js_sys::{Function, Object, Promise, Reflect};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, BroadcastChannel, MessageEvent};

/// A tab that has not let go by then is frozen, and its lock is taken.
const PATIENCE_MS: u32 = 1500;
/// Without locks, as on an insecure origin, how long another tab gets to finish writing.
const GRACE_MS: u32 = 100;

// web-sys has Web Locks only as an unstable API.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, hold: &JsValue) -> Result<Promise, JsValue>;
}

/// The right to write a game, until this is dropped.
pub struct Lease(Function);

impl Drop for Lease {
    fn drop(&mut self) {
        let _ = self.0.call0(&JsValue::UNDEFINED);
    }
}

type OnClaim = dyn Fn(&str, Claim);

pub struct Tabs {
    channel: Option<(BroadcastChannel, EventListener)>,
    on_claim: Rc<OnClaim>,
}

/// How another tab is taking a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// It waits for this tab's last write.
    Asked,
    /// It already has the game.
    Taken,
}

impl Tabs {
    pub fn join(on_claim: impl Fn(&str, Claim) + 'static) -> Self {
        let on_claim = Rc::new(on_claim);
        let hear = on_claim.clone();
        let channel = BroadcastChannel::new("nonet.claims").ok().map(|channel| {
            let listener = EventListener::new(&channel, "message", move |event| {
                if let Some(id) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                    hear(&id, Claim::Asked);
                }
            });
            (channel, listener)
        });
        Self { channel, on_claim }
    }

    /// Returns once no other tab is writing the game. There is no lease where there are no locks.
    pub async fn claim(&self, id: &str) -> Option<Lease> {
        if let Some((channel, _)) = &self.channel {
            let _ = channel.post_message(&id.into());
        }
        let patient = AbortSignal::timeout_with_u32(PATIENCE_MS).into();
        for (option, value) in [("signal", patient), ("steal", JsValue::TRUE)] {
            if let Some(lease) = self.lock(id, option, &value).await {
                return Some(lease);
            }
        }
        TimeoutFuture::new(GRACE_MS).await;
        None
    }

    async fn lock(&self, id: &str, option: &str, value: &JsValue) -> Option<Lease> {
        let options = Object::new();
        Reflect::set(&options, &option.into(), value).ok()?;
        let (granted, mut outcome) = mpsc::unbounded();
        let refused = granted.clone();
        let hold = Closure::once_into_js(move || {
            Promise::new(&mut |release, _| _ = granted.unbounded_send(Some(Lease(release))))
        });
        let held = request_lock(&format!("nonet.game.{id}"), &options, &hold).ok()?;
        let (id, on_claim) = (id.to_owned(), self.on_claim.clone());
        spawn_local(async move {
            // A rejection that nobody is waiting for came after the grant: the lock was stolen.
            if JsFuture::from(held).await.is_err() && refused.unbounded_send(None).is_err() {
                on_claim(&id, Claim::Taken);
            }
        });
        outcome.next().await.flatten()
    }
}
