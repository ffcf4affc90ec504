//! One writer a game: a tab holds a Web Lock on the game that it plays, and gives it up when asked.

use std::cell::OnceCell;
use std::rc::Rc;

use async_trait::async_trait;
use futures_channel::mpsc;
use futures_util::StreamExt;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use js_sys::futures::JsFuture;
use js_sys::{Function, Object, Promise, Reflect};
use leptos::task::spawn_local;
use nonet_play::storage::{Claim, ClaimListener, GameLock, GameLocks};
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, BroadcastChannel, MessageEvent};

/// A tab that has not let go by then is frozen, and its lock is taken.
const HAND_OVER_MS: u32 = 1500;
/// Without locks, as on an insecure origin, how long another tab gets to finish writing.
const GRACE_MS: u32 = 100;

// web-sys has Web Locks only as an unstable API.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, hold: &JsValue) -> Result<Promise, JsValue>;
}

/// The right to write a game, until this is dropped.
struct HeldLock(Function);

impl Drop for HeldLock {
    fn drop(&mut self) {
        let _ = self.0.call0(&JsValue::UNDEFINED);
    }
}

pub struct WebLocks {
    /// Tabs ask each other for games on it. Some browsers have none.
    channel: Option<BroadcastChannel>,
    on_claim: OnceCell<ClaimListener>,
}

#[async_trait(?Send)]
impl GameLocks for WebLocks {
    fn on_claim(&self, listener: ClaimListener) {
        _ = self.on_claim.set(listener.clone());
        let Some(channel) = &self.channel else { return };
        let hear = move |event: &web_sys::Event| {
            if let Some(id) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                listener(&id, Claim::Asked);
            }
        };
        EventListener::new(channel, "message", hear).forget();
    }

    async fn acquire(&self, id: &str) -> Option<GameLock> {
        if let Some(channel) = &self.channel {
            let _ = channel.post_message(&id.into());
        }
        let timeout = AbortSignal::timeout_with_u32(HAND_OVER_MS).into();
        for (option, value) in [("signal", timeout), ("steal", JsValue::TRUE)] {
            if let Some(lock) = self.lock(id, option, &value).await {
                return Some(Rc::new(lock));
            }
        }
        TimeoutFuture::new(GRACE_MS).await;
        None
    }

    async fn is_free(&self, id: &str) -> bool {
        self.lock(id, "ifAvailable", &JsValue::TRUE).await.is_some()
    }
}

impl Default for WebLocks {
    fn default() -> Self {
        Self { channel: BroadcastChannel::new("nonet.claims").ok(), on_claim: OnceCell::new() }
    }
}

impl WebLocks {
    async fn lock(&self, id: &str, option: &str, value: &JsValue) -> Option<HeldLock> {
        let options = Object::new();
        Reflect::set(&options, &option.into(), value).ok()?;
        let (granted, mut outcome) = mpsc::unbounded();
        let refused = granted.clone();
        let hold = Closure::once_into_js(move |lock: JsValue| {
            // If only an available lock was wanted, there may be none. Dropping it ends the request.
            Promise::new(&mut |release, _| {
                _ = granted.unbounded_send(Some(HeldLock(release)).filter(|_| !lock.is_null()));
            })
        });
        let held = request_lock(&format!("nonet.game.{id}"), &options, &hold).ok()?;
        let (id, on_claim) = (id.to_owned(), self.on_claim.get().cloned());
        spawn_local(async move {
            // A rejection that nobody is waiting for came after the grant: the lock was stolen.
            if JsFuture::from(held).await.is_err() && refused.unbounded_send(None).is_err() {
                on_claim.inspect(|listener| listener(&id, Claim::Taken));
            }
        });
        outcome.next().await.flatten()
    }
}
