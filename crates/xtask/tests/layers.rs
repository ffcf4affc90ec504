//! The page's modules depend one way.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// Each may use only those before it. No page uses another, since `pages` is not before itself.
const LAYERS: &[&str] = &[
    "platform",
    "workers",
    "route",
    "ui",
    "board",
    "controls",
    "widget",
    "context",
    "layout",
    "features::editor",
    "features::export",
    "features::games",
    "features::practice",
    "features::settings",
    "features::photo",
    "features::print_list",
    "features::input",
    "features::analysis",
    "features::sharing",
    "pages",
    "app",
];
/// These only declare modules, or start a program.
const ROOTS: [&str; 3] = ["bin", "features::mod", "lib"];

fn layer(path: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| path.starts_with(layer))
}

#[test]
fn no_module_of_the_page_uses_a_later_one() {
    let (source, mut uses) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src"), 0);
    for file in WalkDir::new(&source).into_iter().map(|entry| entry.unwrap().into_path()) {
        let module =
            file.strip_prefix(&source).unwrap().to_str().unwrap().replace(['/', '\\'], "::");
        if file.is_dir() || ROOTS.iter().any(|root| module.starts_with(root)) {
            continue;
        }
        let own = layer(&module).unwrap_or_else(|| panic!("give {module} a place in LAYERS"));
        for path in fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
            let line = path.lines().next().unwrap();
            assert!(layer(path).is_some_and(|used| used < own), "{module} uses {line}");
            uses += 1;
        }
    }
    assert!(uses > 100);
}
