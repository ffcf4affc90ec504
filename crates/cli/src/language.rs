use anyhow::{Context, Result};
use clap::Args;
use include_dir::{Dir, include_dir};
use nonet_text::Language;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR$LOCALES");

#[derive(Args)]
pub struct LanguageArgs {
    /// The language of the words, such as es or pt-BR; JSON fields and ids stay as they are
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = parse_language)]
    language: Language,
}

impl LanguageArgs {
    pub fn activate(&self) {
        let files = LOCALES.get_dir(self.language.tag()).into_iter().flat_map(Dir::files);
        let catalogue =
            files.filter(|file| file.path().extension().is_some_and(|own| own == "ftl"));
        self.language.activate(
            &Vec::from_iter(catalogue.filter_map(|file| file.contents_utf8())).join("\n"),
        );
    }
}

fn parse_language(tag: &str) -> Result<Language> {
    let known = || Vec::from_iter(Language::all().map(Language::tag)).join(", ");
    Language::matching(tag).with_context(|| format!("the languages are {}", known()))
}
