use leptos::prelude::*;
use nonet_text::t;

use super::{MenuButton, PageLinks};
use crate::context::use_problem;
use crate::route::Route;
use crate::ui::{Banner, Dialog, autofocus};

/// What every page but Play has: the way back to the game, the menu, and a banner for its problem.
#[component]
pub fn Page(
    class: &'static str,
    /// More for the header.
    #[prop(into, optional)]
    actions: ViewFn,
    children: Children,
) -> impl IntoView {
    let (problem, is_menu_open) = (use_problem(), RwSignal::new(false));
    let close_menu = Callback::new(move |()| is_menu_open.set(false));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    on_cleanup(move || problem.clear());

    view! {
        <div class=format!("page {class}")>
            <header>
                <h1>{t!(app_name)}</h1>
                {actions.run()}
                <a class="outline" href=Route::PLAY>
                    {t!(back_to_game)}
                </a>
                <MenuButton on_press=move |()| is_menu_open.set(true) />
            </header>
            <main>
                <div class="banners" role="alert">
                    <Banner text=move || problem.get() on_dismiss=move |()| problem.clear() />
                </div>
                {children()}
            </main>
            <Show when=move || is_menu_open.get()>
                <Dialog title=t!(menu) on_close=close_menu>
                    <PageLinks />
                </Dialog>
            </Show>
        </div>
    }
}

/// The page's heading, which also names the tab. It takes the focus, as on a page that has just loaded.
#[component]
pub fn PageTitle(text: String) -> impl IntoView {
    set_tab_title(&text);
    view! {
        <h2 class="title" tabindex="-1" node_ref=autofocus()>
            {text}
        </h2>
    }
}

pub fn set_tab_title(page: &str) {
    document().set_title(&t!(tab_title, page));
}
