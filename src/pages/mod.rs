mod play;

use leptos::prelude::*;

use crate::route::Route;
use play::PlayPage;

#[component]
pub fn App() -> impl IntoView {
    let current = || Route::parse(&location().hash().unwrap_or_default());
    let route = RwSignal::new(current());
    window_event_listener(leptos::ev::hashchange, move |_| route.set(current()));
    let link = Signal::derive(move || {
        let Route::Play(link) = route.get();
        link
    });
    view! { <PlayPage link /> }
}
