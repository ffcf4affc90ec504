//! The page's modules depend one way.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// Each may use only those before it.
const LAYERS: [&str; 12] = [
    "platform", "workers", "route", "ui", "board", "controls", "widget", "context", "layout",
    "features", "pages", "app",
];

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|&layer| layer == name)
}

#[test]
fn no_module_of_the_page_uses_a_later_one_and_no_page_uses_another() {
    let (source, mut uses) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src"), 0);
    for file in WalkDir::new(&source)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
    {
        let module = file.strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap();
        let module = module.trim_end_matches(".rs");
        if ["bin", "lib"].contains(&module) {
            continue;
        }
        let own = layer(module).unwrap_or_else(|| panic!("give {module} a place in LAYERS"));
        for path in fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
            let used = path.split(|character: char| !character.is_alphanumeric()).next().unwrap();
            assert!(layer(used).is_some_and(|used| used < own), "{} uses {used}", file.display());
            uses += 1;
        }
    }
    assert!(uses > 100);
}
