//! Lets the newest tab to open a game tell the others to stop playing it.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

pub struct Tabs(Option<(BroadcastChannel, EventListener)>);

impl Tabs {
    /// `on_claim` hears the ids that other tabs claim.
    pub fn join(on_claim: impl Fn(String) + 'static) -> Self {
        Self(BroadcastChannel::new("nonet.claims").ok().map(|channel| {
            let listener = EventListener::new(&channel, "message", move |event| {
                if let Some(id) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                    on_claim(id);
                }
            });
            (channel, listener)
        }))
    }

    /// A claim that gets lost is harmless: the archive refuses a second writer.
    pub fn claim(&self, id: &str) {
        if let Some((channel, _)) = &self.0 {
            let _ = channel.post_message(&id.into());
        }
    }
}
