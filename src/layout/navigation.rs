use leptos::prelude::*;
use nonet_text::t;

use crate::route::Route;
use crate::ui::form::Button;
use crate::ui::{Icon, icons};

/// The pages, as every menu lists them.
#[component]
pub fn PageLinks() -> impl IntoView {
    let pages = [
        (icons::CAMERA, t!(scan_title), Route::SCAN),
        (icons::OPEN, t!(nav_open), Route::OPEN),
        (icons::LEARN, t!(nav_learn), Route::LEARN),
        (icons::PRINT, t!(print), Route::PRINT),
        (icons::SOLVE, t!(nav_solve), Route::SOLVE),
        (icons::LAB, t!(nav_lab), Route::LAB),
    ];
    let link = move |(icon, name, address)| {
        view! {
            <a class="row" href=address>
                <Icon icon />
                {name}
            </a>
        }
    };
    view! { <div class="menu-group">{pages.map(link)}</div> }
}

#[component]
pub fn MenuButton(#[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <Button class="quiet square" label=t!(menu) on_press>
            <Icon icon=icons::MENU />
        </Button>
    }
}
