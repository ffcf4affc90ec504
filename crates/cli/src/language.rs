use anyhow::{Context, Result};
use clap::Args;
use nonet_text::Language;

#[derive(Args)]
pub struct LanguageArgs {
    /// The language of the words, such as es or pt-BR; JSON fields and ids stay as they are
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = parse_language)]
    language: Language,
}

impl LanguageArgs {
    pub fn activate(&self) {
        self.language.activate(&self.language.source());
    }
}

fn parse_language(tag: &str) -> Result<Language> {
    let known = || Vec::from_iter(Language::all().map(Language::tag)).join(", ");
    Language::matching(tag).with_context(|| format!("the languages are {}", known()))
}
