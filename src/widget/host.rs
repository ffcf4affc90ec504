//! What the widget tells the page around it. `assets/page/widget.d.ts` has the same types.

use leptos::prelude::*;
use nonet_logic::Level;
use serde::Serialize;
use web_sys::Element;

use crate::platform::events::on_resize;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Ready { level: Option<Level> },
    Resize { height: i32 },
    Progress { filled: usize, total: usize },
    Solved { seconds: u64, hints: u32 },
}

#[derive(Serialize)]
struct Envelope<'a> {
    nonet: u8,
    #[serde(flatten)]
    message: &'a Message,
}

/// It goes to any origin: any page may embed the widget, and no message holds a puzzle's digits.
pub fn post(message: &Message) {
    let json = serde_json::to_string(&Envelope { nonet: 1, message }).unwrap_or_default();
    if let (Ok(Some(parent)), Ok(message)) = (window().parent(), js_sys::JSON::parse(&json)) {
        _ = parent.post_message(&message, "*");
    }
}

/// Reports the element's height now, and whenever its size changes.
pub fn report_height(element: &Element) {
    let measured = element.clone();
    on_resize(element, move || {
        post(&Message::Resize {
            height: measured.get_bounding_client_rect().height().ceil() as i32,
        });
    });
}
