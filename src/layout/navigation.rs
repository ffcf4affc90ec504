use leptos::prelude::*;
use nonet_text::t;

use crate::route::Route;
use crate::ui::{Icon, icons};

/// The app's name and its five sections. On a phone, the sections are a bar along the bottom.
#[component]
pub fn Navigation() -> impl IntoView {
    let current = section_of(&Route::current());
    let sections = [
        (icons::GAMES, t!(play), Route::PLAY),
        (icons::CAMERA, t!(nav_scan), Route::SCAN),
        (icons::LEARN, t!(nav_learn), Route::LEARN),
        (icons::STATS, t!(nav_progress), Route::PROGRESS),
        (icons::MORE, t!(nav_more), Route::MORE),
    ];
    let link = move |(icon, name, address)| {
        view! {
            <a href=address aria-current=(address == current).then_some("page")>
                <Icon icon />
                {name}
            </a>
        }
    };
    view! {
        <h1>
            <span>{t!(app_name)}</span>
        </h1>
        <nav class="sections" aria-label=t!(nav_sections)>
            {sections.map(link)}
        </nav>
    }
}

fn section_of(route: &Route) -> &'static str {
    match route {
        Route::Play(_) => Route::PLAY,
        Route::Scan => Route::SCAN,
        Route::Learn(_) => Route::LEARN,
        Route::Progress(_) | Route::Review(_) => Route::PROGRESS,
        Route::More | Route::Open | Route::Print(_) | Route::Solve(_) | Route::Lab(..) => {
            Route::MORE
        }
    }
}
