use leptos::html::Select;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_text::{Language, t};

use crate::context::{PageLanguage, chosen_language};

#[component]
pub fn LanguageMenu() -> impl IntoView {
    let (page, menu) = (expect_context::<PageLanguage>(), NodeRef::<Select>::new());
    // One that was chosen may have failed to download at the start.
    let in_use = || chosen_language().map(|_| Language::current());
    let has_failed = RwSignal::new(chosen_language() != in_use());
    if page.is_changing.get_value() {
        // After the dialog has opened, which moves the focus too.
        request_animation_frame(move || {
            _ = menu.try_get_untracked().flatten().map(|own| own.focus())
        });
    }
    let option = move |language: Language| {
        view! {
            <option value=language.tag() lang=language.tag() selected=in_use() == Some(language)>
                {language.name()}
            </option>
        }
    };
    let choose = move |_| {
        let Some(menu) = menu.get() else { return };
        spawn_local(async move {
            if !page.choose(Language::matching(&menu.value())).await {
                menu.set_value(in_use().map_or("", Language::tag));
                has_failed.try_set(true);
            }
        });
    };
    view! {
        <label class="field language">
            <span>{t!(setting_language)}</span>
            <select node_ref=menu on:change=choose>
                <option value="">{t!(language_of_browser)}</option>
                {Language::all().map(option).collect_view()}
            </select>
        </label>
        <p class="refusal" role="alert">
            {move || has_failed.get().then(|| t!(language_failed))}
        </p>
    }
}
