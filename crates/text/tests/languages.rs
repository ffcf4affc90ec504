//! Each language has every message, and each renders with any arguments. `ONLY=es` checks one.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::panic::catch_unwind;

use fluent_syntax::ast::Entry;
use nonet_text::Language;
use nonet_text::messages::samples;
use regex::Regex;

/// What a message has, with what the messages that it refers to have.
#[derive(Clone, Default)]
struct Outline {
    attributes: BTreeSet<String>,
    arguments: BTreeSet<String>,
    /// The keys that it chooses by, other than numbers and plurals.
    keys: BTreeSet<String>,
    references: BTreeSet<String>,
}

fn outlines(source: &str, faults: &mut Vec<String>) -> BTreeMap<String, Outline> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(resource, errors)| {
        let line = |at: usize| source[..at].lines().last().unwrap_or_default();
        faults.extend(
            errors.iter().map(|error| format!("{error}, after: {}", line(error.pos.start))),
        );
        resource
    });
    // The tree's debug form lists every name in it, however deep.
    let [arguments, keys, references] =
        ["VariableReference \\{ id: ", "key: ", "MessageReference \\{ id: "].map(|start| {
            Regex::new(&format!(r#"{start}Identifier \{{ name: "([\w-]+)""#)).unwrap()
        });
    let mut all = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?}", message.value);
        let names = |pattern: &Regex| {
            BTreeSet::from_iter(pattern.captures_iter(&tree).map(|found| found[1].to_owned()))
        };
        let plurals =
            BTreeSet::from(["zero", "one", "two", "few", "many", "other"].map(String::from));
        let attributes = message.attributes.iter().map(|own| own.id.name.to_owned()).collect();
        let outline = Outline {
            attributes,
            arguments: names(&arguments),
            keys: &names(&keys) - &plurals,
            references: names(&references),
        };
        if all.insert(message.id.name.to_owned(), outline).is_some() {
            faults.push(format!("{} stands twice", message.id.name));
        }
    }
    for _depth in 0..4 {
        let before = all.clone();
        for outline in all.values_mut() {
            for other in outline.references.clone().iter().filter_map(|id| before.get(id)) {
                outline.arguments.extend(other.arguments.iter().cloned());
                outline.keys.extend(other.keys.iter().cloned());
            }
        }
    }
    all
}

/// English needs these to choose a word's form, and another language may not.
fn is_only_grammar(id: &str, argument: &str, english: &str) -> bool {
    let start = english.find(&format!("\n{id} =")).unwrap_or_default() + 1;
    let mut lines = english[start..]
        .lines()
        .enumerate()
        .take_while(|(at, line)| *at == 0 || line.starts_with(' '));
    let shown = Regex::new(&format!(r"\${argument}\)? \}}")).unwrap();
    !lines.any(|(_, line)| shown.is_match(line))
}

fn faults_of(language: Language) -> Vec<String> {
    let (mut faults, english, own) = (Vec::new(), Language::ENGLISH.source(), language.source());
    let (wanted, found) = (outlines(&english, &mut faults), outlines(&own, &mut faults));
    for (id, model) in &wanted {
        let Some(outline) = found.get(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let left_out = model.arguments.difference(&outline.arguments);
        let left_out = left_out.filter(|name| !is_only_grammar(id, name, &english));
        let lost_keys =
            model.keys.difference(&outline.keys).filter(|_| model.references.is_empty());
        faults.extend(left_out.map(|name| format!("{id} leaves out ${name}")));
        faults.extend(lost_keys.map(|key| format!("{id} lacks [{key}]")));
        faults.extend(
            outline
                .arguments
                .difference(&model.arguments)
                .map(|name| format!("{id} is not given ${name}")),
        );
        faults.extend(
            model
                .attributes
                .difference(&outline.attributes)
                .map(|name| format!("{id} lacks .{name}")),
        );
    }
    let references = BTreeSet::from_iter(found.values().flat_map(|outline| &outline.references));
    let is_unused = |id: &&String| {
        let is_table =
            id.strip_prefix("form-").is_some_and(|name| own.contains(&format!(", \"{name}\")")));
        !wanted.contains_key(*id) && !references.contains(id) && !is_table
    };
    faults.extend(found.keys().filter(is_unused).map(|id| format!("{id} is not used")));
    faults.extend(
        references
            .iter()
            .filter(|id| !found.contains_key(**id))
            .map(|id| format!("{id} is referred to, and missing")),
    );
    let tables = Regex::new(r#"FORM\(.*?, "([\w-]+)"\)"#).unwrap();
    let tables =
        BTreeSet::from_iter(tables.captures_iter(&own).map(|call| format!("form-{}", &call[1])));
    faults.extend(
        tables.iter().filter(|id| !found.contains_key(*id)).map(|id| format!("{id} is missing")),
    );

    language.activate(&own);
    for number in 0..=16 {
        let Ok(rendered) = catch_unwind(|| samples(number)) else {
            return [faults, vec![format!("a message does not render with the number {number}")]]
                .concat();
        };
        let is_broken =
            |(id, text): &(&str, String)| text.is_empty() || text == id || text.contains('{');
        faults.extend(
            rendered.into_iter().filter(is_broken).map(|(id, text)| format!("{id} reads {text:?}")),
        );
    }
    faults
}

// One test, because the language is the whole program's.
#[test]
fn every_message_renders_in_every_language() {
    let is_wanted =
        |language: &Language| env::var("ONLY").ok().is_none_or(|tag| tag == language.tag());
    let faults = Language::all().filter(is_wanted).flat_map(|language| {
        faults_of(language).into_iter().map(move |fault| format!("{}: {fault}\n", language.tag()))
    });
    let faults = String::from_iter(faults);
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn a_region_or_a_script_falls_back_to_its_language() {
    let found = ["pt-BR", "DE_at", "zh-Hans-CN", "nl", ""]
        .map(|tag| Language::matching(tag).map(Language::tag));
    assert_eq!(found, [Some("pt"), Some("de"), Some("zh"), None, None]);
}
