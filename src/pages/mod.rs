mod play;
mod scan;

use leptos::prelude::*;

use crate::route::Route;
use crate::settings::Theme;
use crate::ui::{live, piece};
use play::{Desk, PlayPage};
use scan::{ScanPage, ScanSession};

#[component]
pub fn App() -> impl IntoView {
    let (desk, session) = (Desk::start(), ScanSession::start());
    let is_scanning = RwSignal::new(false);
    let follow = move || {
        let route = Route::current();
        is_scanning.set(route == Route::Scan);
        desk.attend();
        if let Route::Play(link) = route {
            desk.follow(link);
        }
    };
    follow();
    window_event_listener(leptos::ev::hashchange, move |_| follow());
    Effect::new(move || apply_theme(desk.seat.settings().get().theme));

    let is_scanning = Memo::new(move |_| is_scanning.get());
    live(move || match is_scanning.get() {
        true => piece(view! { <ScanPage desk session /> }),
        false => piece(view! { <PlayPage desk /> }),
    })
}

fn apply_theme(theme: Theme) {
    let name = match theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    _ = document().document_element().map(|root| root.set_attribute("data-theme", name));
}
