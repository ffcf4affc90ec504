//! The language in which every message is given. It is one for the whole program.

use std::sync::{Arc, PoisonError, RwLock};

use crate::bundle::Bundle;

/// Each line has a tag, a tab and the language's name for itself.
const LANGUAGES: &str = include_str!("../locales/languages.tsv");

static TRANSLATION: RwLock<Option<Arc<Translation>>> = RwLock::new(None);

/// One of the languages that Nonet has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    tag: &'static str,
    name: &'static str,
}

pub(crate) struct Translation {
    language: Language,
    source: Arc<str>,
    pub bundle: Bundle,
}

impl Language {
    /// The language that is built in, and that stands in for any message that another lacks.
    pub const ENGLISH: Self = Self { tag: "en", name: "English" };

    /// English first.
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .map(|(tag, name)| Self { tag, name })
    }

    /// The one for a tag such as `pt-BR` or `de_AT`: that very one, or else the one with its first part.
    pub fn matching(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        let find = |wanted: &str| Self::all().find(|own| own.tag.eq_ignore_ascii_case(wanted));
        find(&tag).or_else(|| find(tag.split('-').next()?))
    }

    /// The one in use.
    pub fn current() -> Self {
        translation().map_or(Self::ENGLISH, |own| own.language)
    }

    /// The catalogue that it was given, unless the one in use is English.
    pub fn current_source() -> Option<Arc<str>> {
        Some(translation()?.source.clone())
    }

    /// Its BCP 47 tag, which is also its folder's name in `locales`.
    pub fn tag(self) -> &'static str {
        self.tag
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its Fluent files, one after another, for [`Self::activate`].
    #[cfg(feature = "translations")]
    pub fn source(self) -> String {
        static LOCALES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/locales");
        let files = LOCALES.get_dir(self.tag).into_iter().flat_map(include_dir::Dir::files);
        let catalogue =
            files.filter(|file| file.path().extension().is_some_and(|own| own == "ftl"));
        catalogue.filter_map(|file| file.contents_utf8()).flat_map(|text| [text, "\n"]).collect()
    }

    /// Makes it the one in use. `source` is its Fluent files, one after another. English needs none.
    pub fn activate(self, source: &str) {
        let translation = (self != Self::ENGLISH).then(|| {
            Arc::new(Translation {
                language: self,
                source: source.into(),
                bundle: Bundle::new(self.tag, source),
            })
        });
        *TRANSLATION.write().unwrap_or_else(PoisonError::into_inner) = translation;
    }
}

pub(crate) fn translation() -> Option<Arc<Translation>> {
    TRANSLATION.read().unwrap_or_else(PoisonError::into_inner).clone()
}
