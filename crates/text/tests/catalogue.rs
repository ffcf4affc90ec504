//! A missing message, or a wrong argument, does not compile. These tests find the other faults.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use nonet_grid::{Cell, UnitKind};
use nonet_text::messages::samples;
use nonet_text::{Describe, t};
use regex::Regex;
use walkdir::WalkDir;

/// What the pattern's first group matches in the product's files of one kind.
fn matches(pattern: &str, extension: &str) -> BTreeSet<String> {
    let (pattern, root) =
        (Regex::new(pattern).unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let entries = ["src", "crates", "assets", "index.html"].into_iter().flat_map(|folder| {
        WalkDir::new(root.join(folder)).into_iter().filter_entry(|entry| {
            let is_translation = entry.path().parent().is_some_and(|own| own.ends_with("locales"))
                && entry.file_name() != "en";
            entry.file_name() != "tests" && !is_translation
        })
    });
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let mut found = BTreeSet::new();
    for path in paths.filter(|path| path.extension().is_some_and(|found| found == extension)) {
        let source = fs::read_to_string(path).unwrap();
        found.extend(pattern.captures_iter(&source).map(|groups| groups[1].replace('_', "-")));
    }
    found
}

#[test]
fn every_message_is_used() {
    // Two macros in `nonet-logic` pass an id on to `t!`: `about!`, and the table of techniques.
    let uses = [r"\bt!\(\s*(\w+)", r"about!\(\s*\[.*?\],\s*(\w+)", r#"" +(technique_\w+)"#];
    let in_code = BTreeSet::from_iter(uses.into_iter().flat_map(|pattern| matches(pattern, "rs")));
    let in_messages = matches(r"[{(]\s*([a-z][\w-]*)\s*[})]", "ftl");
    let in_notices = ["js", "html"].map(|extension| matches(r#""(notice-[\w-]+)""#, extension));
    let mut unused = Vec::from_iter(samples(2).into_iter().map(|(id, _)| id));
    unused.retain(|&id| {
        [&in_code, &in_messages].into_iter().chain(&in_notices).all(|ids| !ids.contains(id))
    });
    assert_eq!(unused, [""; 0]);
}

#[test]
fn units_are_named_as_the_grid_crate_names_them() {
    let digit = nonet_grid::Digit::new(7).unwrap();
    for kind in [UnitKind::Row, UnitKind::Column, UnitKind::Box] {
        for clash in kind.units().iter().map(|unit| nonet_grid::Clash { unit, digit }) {
            assert_eq!(clash.describe().to_lowercase(), format!("{clash}."));
        }
    }
    assert_eq!(t!(cell_name, row = 1, column = 1), Cell::FIRST.to_string());
}
