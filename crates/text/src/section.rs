//! One file of the English catalogue.

use std::sync::OnceLock;

use fluent_bundle::FluentValue;

use crate::Language;
use crate::bundle::Bundle;
use crate::language::translation;

/// A file is parsed when it is first used, and a program carries only the files that it uses.
pub struct Section {
    source: &'static str,
    bundle: OnceLock<Bundle>,
}

impl Section {
    pub const fn new(source: &'static str) -> Self {
        Self { source, bundle: OnceLock::new() }
    }

    /// In the language in use. The build script has checked that the message exists in English, and
    /// that these are its arguments.
    pub fn format(&self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        let english =
            || self.bundle.get_or_init(|| Bundle::new(Language::ENGLISH.tag(), self.source));
        translation()
            .and_then(|own| own.bundle.format(id, None, arguments))
            .or_else(|| english().format(id, None, arguments))
            .unwrap_or_else(|| id.to_owned())
    }
}

/// A message's attribute, in the language in use.
pub fn attribute(id: &str, name: &str, english: &str) -> String {
    let translated = translation().and_then(|own| own.bundle.format(id, Some(name), &[]));
    translated.unwrap_or_else(|| english.to_owned())
}
