//! The page's language: the address's, or else the one in Settings, or else the browser's.

use leptos::prelude::*;
use nonet_grid::query_value;
use nonet_text::Language;

use crate::platform::web_storage::{DEVICE, TAB};
use crate::platform::{language, offline};

const KEY: &str = "nonet.language";
/// The address's language, once the player has chosen another in this tab. A reload leaves it out.
const OVERRULED: &str = "nonet.language-overruled";

/// The language in use. A page is made afresh when it changes.
#[derive(Clone, Copy)]
pub struct PageLanguage(pub RwSignal<Language>);

/// None if the browser decides.
pub fn chosen_language() -> Option<Language> {
    let linked = linked_language().filter(|tag| TAB.get(OVERRULED).as_ref() != Some(tag));
    linked.into_iter().chain(DEVICE.get(KEY)).find_map(|tag| Language::matching(&tag))
}

/// Call it before the page is made. If the language does not download, the page is in English.
pub async fn start_language() {
    activate(chosen_language()).await;
}

impl PageLanguage {
    /// False if it does not download, and then nothing changes.
    pub async fn choose(self, chosen: Option<Language>) -> bool {
        if activate(chosen).await.is_none() {
            return false;
        }
        match chosen {
            Some(language) => DEVICE.set(KEY, language.tag()),
            None => DEVICE.remove(KEY),
        }
        linked_language().inspect(|tag| TAB.set(OVERRULED, tag));
        self.0.set(Language::current());
        true
    }
}

async fn activate(chosen: Option<Language>) -> Option<()> {
    let wanted = chosen.unwrap_or_else(language::of_browser);
    language::activate(wanted).await?;
    if wanted != Language::ENGLISH {
        offline::keep_file(&language::file_of(wanted));
    }
    Some(())
}

fn linked_language() -> Option<String> {
    query_value(location().search().ok()?.trim_start_matches('?'), "lang")
}
