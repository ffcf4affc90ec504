//! What the widget and the page around it tell each other. `assets/page/widget.d.ts` has the same types.

use leptos::prelude::*;
use nonet_logic::Level;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{Element, MessageEvent};

use crate::platform::events::{listen, on_resize};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Ready {
        level: Option<Level>,
    },
    Resize {
        height: i32,
    },
    Progress {
        filled: usize,
        total: usize,
    },
    Change,
    Solved {
        seconds: u64,
        hints: u32,
    },
    /// It answers the request that had this id.
    Reply {
        id: u32,
        error: Option<String>,
    },
}

/// Where the reader stands. Every message but `resize` has these fields, if there is a game.
#[derive(Serialize)]
pub struct Place {
    pub puzzle: String,
    pub progress: String,
    pub solved: bool,
    pub total_seconds: u64,
    pub total_hints: u32,
}

/// A message from the host. One struct serves every type, which takes less code than an enum.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Request {
    #[serde(rename = "type")]
    pub kind: String,
    pub id: u32,
    pub puzzle: Option<String>,
    pub progress: Option<String>,
    pub total_seconds: u32,
    pub total_hints: u32,
    /// For `style`: its options, as a query.
    pub style: String,
}

#[derive(Serialize)]
struct Envelope<'a> {
    nonet: u8,
    #[serde(flatten)]
    message: &'a Message,
    #[serde(flatten)]
    place: Option<Place>,
}

/// It goes to any origin: any page may embed the widget, and hears only of the game in its own frame.
pub fn post(message: &Message, place: Option<Place>) {
    let json = serde_json::to_string(&Envelope { nonet: 1, message, place }).unwrap_or_default();
    if let (Ok(Some(parent)), Ok(message)) = (window().parent(), js_sys::JSON::parse(&json)) {
        _ = parent.post_message(&message, "*");
    }
}

/// Reports the element's height now, and whenever its size changes.
pub fn report_height(element: &Element) {
    let measured = element.clone();
    on_resize(element, move || {
        let height = measured.get_bounding_client_rect().height().ceil() as i32;
        post(&Message::Resize { height }, None);
    });
}

/// Hears the parent's requests. One that is malformed comes with only its id.
pub fn on_request(listener: impl Fn(Request) + 'static) {
    listen(&window(), "message", move |event| {
        let event: &MessageEvent = event.unchecked_ref();
        let field = |name: &str| js_sys::Reflect::get(&event.data(), &name.into()).ok()?.as_f64();
        let is_from_parent = event.source() == window().parent().ok().flatten().map(Into::into);
        if is_from_parent && field("nonet") == Some(1.0) {
            let json = js_sys::JSON::stringify(&event.data()).map(String::from).unwrap_or_default();
            let only_id =
                |_| Request { id: field("id").unwrap_or_default() as u32, ..Request::default() };
            listener(serde_json::from_str(&json).unwrap_or_else(only_id));
        }
    });
}
