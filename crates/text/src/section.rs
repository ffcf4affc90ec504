//! One file of the catalogue.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// A file is parsed when it is first used, and a program carries only the files that it uses.
pub struct Section {
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Section {
    pub const fn new(source: &'static str) -> Self {
        Self { source, bundle: OnceLock::new() }
    }

    /// The build script has checked that the message exists, and that these are its arguments.
    pub fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        arguments: &[(&str, FluentValue)],
    ) -> String {
        let bundle = self.bundle.get_or_init(|| parse(self.source));
        let pattern = bundle.get_message(id).and_then(|message| match attribute {
            Some(name) => Some(message.get_attribute(name)?.value()),
            None => message.value(),
        });
        let Some(pattern) = pattern else { return id.to_owned() };
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments.to_vec()), Vec::new());
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}

fn parse(source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("en".parse()));
    // Direction marks would end up in copied text and in PDFs.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(parsed, _)| parsed);
    bundle.add_resource_overriding(resource);
    for (name, change) in
        [("UPPER_FIRST", upper_first as fn(&str) -> _), ("LOWER_FIRST", lower_first)]
    {
        // This fails only for a name that is taken.
        _ = bundle.add_function(name, move |arguments, _| match arguments {
            [FluentValue::String(text)] => change(text).into(),
            _ => FluentValue::Error,
        });
    }
    bundle
}

fn upper_first(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// The product's name keeps its capital.
fn lower_first(text: &str) -> String {
    if text.starts_with("Nonet") {
        return text.to_owned();
    }
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_lowercase).chain(rest).collect()
}
