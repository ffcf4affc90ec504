//! Finds the reader's language, and fetches its catalogue.

use leptos::prelude::{document, window};
use nonet_text::Language;

use super::build_id;
use super::file::{fetch, text_of};

/// The first of the browser's languages that Nonet has.
pub fn of_browser() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::matching(&tag.as_string()?)).unwrap_or(Language::ENGLISH)
}

/// Its catalogue's address within the site.
pub fn file_of(language: Language) -> String {
    format!("locales/{}.txt", language.tag())
}

/// Makes it the language of every message from now on. If it does not download, nothing changes.
pub async fn activate(language: Language) -> Option<()> {
    let source = match language {
        Language::ENGLISH => String::new(),
        _ => {
            text_of(&fetch(&format!("{}?v={}", file_of(language), build_id())).await?, None).await?
        }
    };
    language.activate(&source);
    document().document_element()?.set_attribute("lang", language.tag()).ok()
}
