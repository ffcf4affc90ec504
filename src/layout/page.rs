use leptos::prelude::*;
use nonet_text::t;

use super::Navigation;
use crate::context::use_problem;
use crate::ui::{Banner, autofocus};

/// What every page but Play has: the navigation, and a banner for its problem.
#[component]
pub fn Page(
    class: &'static str,
    /// More for the header.
    #[prop(into, optional)]
    actions: ViewFn,
    children: Children,
) -> impl IntoView {
    let problem = use_problem();
    window().scroll_to_with_x_and_y(0.0, 0.0);
    on_cleanup(move || problem.clear());

    view! {
        <div class=format!("page {class}")>
            <header>
                <Navigation />
                {actions.run()}
            </header>
            <main>
                <div class="banners" role="alert">
                    <Banner text=move || problem.get() on_dismiss=move |()| problem.clear() />
                </div>
                {children()}
            </main>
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
