//! Parsed messages, with the functions that they may call.

use std::collections::BTreeMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::form::rewrite;

/// The start of the id of a message that is a table for `FORM`.
const FORM: &str = "form-";

pub struct Bundle(FluentBundle<FluentResource>);

impl Bundle {
    pub fn new(tag: &str, source: &str) -> Self {
        let mut bundle = Self(FluentBundle::new_concurrent(Vec::from_iter(tag.parse())));
        // Direction marks would end up in copied text and in PDFs.
        bundle.0.set_use_isolating(false);
        let resource =
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(parsed, _)| parsed);
        let forms = Vec::from_iter(resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => message.id.name.strip_prefix(FORM).map(str::to_owned),
            _ => None,
        }));
        bundle.0.add_resource_overriding(resource);
        let table = |name: String| {
            bundle.format(&format!("{FORM}{name}"), None, &[]).map(|rules| (name, rules))
        };
        let tables = BTreeMap::from_iter(forms.into_iter().filter_map(table));

        // Adding a function fails only for a name that is taken.
        for (name, change) in
            [("UPPER_FIRST", upper_first as fn(&str) -> _), ("LOWER_FIRST", lower_first)]
        {
            _ = bundle.0.add_function(name, move |arguments, _| match arguments {
                [FluentValue::String(text)] => change(text).into(),
                _ => FluentValue::Error,
            });
        }
        _ = bundle.0.add_function("FORM", move |arguments, _| match arguments {
            [FluentValue::String(text), FluentValue::String(name)] => {
                tables.get(&**name).map_or(FluentValue::Error, |rules| rewrite(text, rules).into())
            }
            _ => FluentValue::Error,
        });
        bundle
    }

    /// None if it lacks the message.
    pub fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        arguments: &[(&str, FluentValue)],
    ) -> Option<String> {
        let message = self.0.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments.to_vec()), Vec::new());
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }
}

/// Notation, such as `r3c9`, stays in lower case.
fn upper_first(text: &str) -> String {
    if matches!(text.as_bytes(), [b'r', b'0'..=b'9', ..]) {
        return text.to_owned();
    }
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
