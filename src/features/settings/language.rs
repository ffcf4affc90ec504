use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_text::{Language, t};
use web_sys::HtmlSelectElement;

use crate::context::{PageLanguage, chosen_language};

#[component]
pub fn LanguageMenu() -> impl IntoView {
    let (page, has_failed) = (expect_context::<PageLanguage>(), RwSignal::new(false));
    let option = |language: Language| {
        view! {
            <option
                value=language.tag()
                lang=language.tag()
                selected=chosen_language() == Some(language)
            >
                {language.name()}
            </option>
        }
    };
    let choose = move |event| {
        let menu: HtmlSelectElement = event_target(&event);
        spawn_local(async move {
            if !page.choose(Language::matching(&menu.value())).await {
                menu.set_value(chosen_language().map_or("", Language::tag));
                has_failed.try_set(true);
            }
        });
    };
    view! {
        <label class="field language">
            <span>{t!(setting_language)}</span>
            <select on:change=choose>
                <option value="">{t!(language_of_browser)}</option>
                {Language::all().map(option).collect_view()}
            </select>
        </label>
        <p class="refusal" role="alert">
            {move || has_failed.get().then(|| t!(language_failed))}
        </p>
    }
}
