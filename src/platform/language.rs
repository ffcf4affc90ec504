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

/// Its catalogue, which for English is empty. None if it does not download.
pub async fn download(language: Language) -> Option<String> {
    if language == Language::ENGLISH {
        return Some(String::new());
    }
    text_of(&fetch(&format!("{}?v={}", file_of(language), build_id())).await?, None).await
}

/// Makes it the language of every message from now on.
pub fn activate(language: Language, catalogue: &str) {
    language.activate(catalogue);
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", language.tag());
    }
}
