//! The page's language: the address's, or else the one in Settings, or else the browser's.

use leptos::prelude::*;
use nonet_grid::query_value;
use nonet_text::Language;

use crate::platform::web_storage::{DEVICE, TAB};
use crate::platform::{language, offline};

const KEY: &str = "nonet.language";
/// The address's language, once the player has chosen another in this tab. A reload leaves it out.
const OVERRULED: &str = "nonet.language-overruled";

#[derive(Clone, Copy)]
pub struct PageLanguage {
    /// A page is made afresh when it changes.
    pub current: RwSignal<Language>,
    /// Set while that happens, so that the new page opens Settings again.
    pub is_changing: StoredValue<bool>,
    /// Counts choices, so that a slow download cannot overrule a later one.
    latest_choice: StoredValue<u32>,
}

/// None if the browser decides.
pub fn chosen_language() -> Option<Language> {
    let linked = linked_language().filter(|tag| TAB.get(OVERRULED).as_ref() != Some(tag));
    linked.into_iter().chain(DEVICE.get(KEY)).find_map(|tag| Language::matching(&tag))
}

/// Call it before the page is made. If the language does not download, the page is in English.
pub async fn start_language() {
    let wanted = chosen_language().unwrap_or_else(language::of_browser);
    language::download(wanted).await.inspect(|catalogue| activate(wanted, catalogue));
}

impl PageLanguage {
    pub fn new() -> Self {
        let (is_changing, latest_choice) = Default::default();
        Self { current: RwSignal::new(Language::current()), is_changing, latest_choice }
    }

    /// False if it does not download, and then nothing changes.
    pub async fn choose(self, chosen: Option<Language>) -> bool {
        *self.latest_choice.write_value() += 1;
        let (choice, wanted) =
            (self.latest_choice.get_value(), chosen.unwrap_or_else(language::of_browser));
        match language::download(wanted).await {
            _ if choice != self.latest_choice.get_value() => return true,
            Some(catalogue) => activate(wanted, &catalogue),
            None => return false,
        }
        match chosen {
            Some(language) => DEVICE.set(KEY, language.tag()),
            None => DEVICE.remove(KEY),
        }
        linked_language().inspect(|tag| TAB.set(OVERRULED, tag));
        self.is_changing.set_value(true);
        self.current.set(wanted);
        request_animation_frame(move || self.is_changing.set_value(false));
        true
    }
}

fn activate(wanted: Language, catalogue: &str) {
    language::activate(wanted, catalogue);
    if wanted != Language::ENGLISH {
        offline::keep_file(&language::file_of(wanted));
    }
}

fn linked_language() -> Option<String> {
    query_value(location().search().ok()?.trim_start_matches('?'), "lang")
}
