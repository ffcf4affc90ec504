//! Turns each message of the English catalogue into a struct whose fields are its arguments, so
//! that a missing message or a wrong argument does not compile.

mod arguments;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Pattern, PatternElement};

use arguments::{Messages, arguments_of};

const ENGLISH: &str = "locales/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    // `include_dir!` does not notice a new file.
    if env::var_os("CARGO_FEATURE_TRANSLATIONS").is_some() {
        println!("cargo::rerun-if-changed=locales");
    }
    let mut paths: Vec<_> =
        fs::read_dir(ENGLISH)?.map(|entry| entry.map(|e| e.path())).collect::<Result<_, _>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();

    let (mut code, mut samples) = (String::new(), String::new());
    for path in paths {
        write_section(&path, &mut code, &mut samples)
            .map_err(|error| format!("{}: {error}", path.display()))?;
    }
    writeln!(
        code,
        "pub fn samples(number: u8) -> Vec<(&'static str, String)> {{ vec![{samples}] }}"
    )?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn write_section(
    path: &Path,
    code: &mut String,
    samples: &mut String,
) -> Result<(), Box<dyn Error>> {
    let source = fs::read_to_string(path)?;
    let resource = fluent_syntax::parser::parse(&*source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        format!("line {line}: {}", errors[0])
    })?;
    let entries = Vec::from_iter(resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    }));
    let mut messages: Messages = BTreeMap::new();
    for message in &entries {
        let id = message.id.name;
        let value = message.value.as_ref().ok_or(format!("{id} has no value"))?;
        if messages.insert(id, value).is_some() {
            Err(format!("{id} stands twice"))?;
        }
    }

    let section =
        snake_case(&path.file_stem().unwrap_or_default().to_string_lossy()).to_uppercase();
    writeln!(code, "static {section}: Section = Section::new({:?});", only_values(&source))?;
    for message in entries {
        let id = message.id.name;
        let (name, mut fields, mut values, mut sample) =
            (snake_case(id), String::new(), String::new(), String::new());
        for (argument, kind) in arguments_of(id, &messages)? {
            let field = format!("r#{}", snake_case(argument));
            write!(fields, "pub {field}: {kind}, ")?;
            write!(values, "({argument:?}, self.{field}.value()), ")?;
            write!(sample, "{field}: Argument::sample(number), ")?;
        }
        writeln!(code, "pub struct r#{name} {{ {fields}}}")?;
        writeln!(code, "impl r#{name} {{")?;
        writeln!(
            code,
            "    pub fn text(self) -> String {{ {section}.format({id:?}, &[{values}]) }}"
        )?;
        if let Some(text) = plain_text(messages[id]) {
            writeln!(code, "    pub const ENGLISH: &str = {text:?};")?;
        }
        for attribute in &message.attributes {
            let (key, function) = (attribute.id.name, snake_case(attribute.id.name));
            let text =
                plain_text(&attribute.value).ok_or(format!("{id}.{key} is not plain text"))?;
            let call = format!("attribute({id:?}, {key:?}, Self::{function}_in_english())");
            writeln!(code, "    pub fn {function}() -> String {{ {call} }}")?;
            writeln!(
                code,
                "    pub const fn {function}_in_english() -> &'static str {{ {text:?} }}"
            )?;
        }
        writeln!(code, "}}")?;
        writeln!(samples, "({id:?}, r#{name} {{ {sample}}}.text()),")?;
    }
    Ok(())
}

/// The text of a pattern that has no arguments or references.
fn plain_text<'a>(pattern: &Pattern<&'a str>) -> Option<&'a str> {
    match pattern.elements[..] {
        [PatternElement::TextElement { value }] => Some(value),
        _ => None,
    }
}

/// Comments are for translators, and attributes are constants that a program has only if it uses them.
fn only_values(source: &str) -> String {
    let is_needed =
        |line: &&str| !line.is_empty() && !line.starts_with('#') && !line.starts_with("    .");
    Vec::from_iter(source.lines().filter(is_needed)).join("\n")
}

fn snake_case(name: &str) -> String {
    name.replace('-', "_")
}
