//! Packs the npm package, from `crates/npm` and the release site.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::archive::write_archive;
use super::wasm::{Bindings, Optimisation};
use crate::setup::{self, TARGET};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const MODELS: [&str; 3] = ["cells.onnx", "corners.onnx", "marks.onnx"];
/// All of the site that the widget can ask for, but its languages.
const WIDGET: [&str; 21] = [
    "widget.js",
    "widget.d.ts",
    "embed-loader.js",
    "notices.js",
    "embed.js",
    "embed_bg.wasm",
    "envelope.js",
    "engine-loader.js",
    "engine.js",
    "engine_bg.wasm",
    "variants-loader.js",
    "documents.js",
    "documents_bg.wasm",
    "icon.svg",
    "fonts/inter.woff2",
    "fonts/serif.woff2",
    "fonts/inter-accents.woff2",
    "fonts/serif-accents.woff2",
    "fonts/OFL.txt",
    "licences.txt",
    "embed.html",
];

/// Returns the tarball's path. The site must have been built, and with it the scanner's module.
pub fn pack(sh: &Shell) -> Result<String> {
    // Beside the workers, so that Cargo reuses their build of each library.
    let packages = ["--package=nonet-workers", "--package=nonet-npm"];
    cmd!(sh, "cargo build --locked --release --target {TARGET} {packages...} --bin=npm-engine")
        .run()?;
    let (built, temporary) = (setup::target_folder(sh)?.join(TARGET), sh.create_temp_dir()?);
    let package = temporary.path();
    let copy = |from: &Path, to: &str| -> Result<()> {
        sh.create_dir(package.join(to).with_file_name(""))?;
        Ok(sh.copy_file(from, package.join(to))?)
    };

    for (name, profile) in [("engine", "release"), ("scan", "scanner")] {
        let module = built.join(profile).join(format!("npm-{name}.wasm"));
        let bindings = Bindings { name, target: "web", optimisation: Some(Optimisation::Light) };
        let folder = sh.create_dir(package.join("wasm"))?;
        bindings.write(sh, &module)?.iter().try_for_each(|file| sh.copy_file(file, &folder))?;
    }
    for file in sh.read_dir("crates/npm/package")? {
        sh.copy_file(file, package)?;
    }
    for (folder, names) in [("models", &MODELS[..]), ("widget", &WIDGET)] {
        for name in names {
            copy(&Path::new("dist").join(name), &format!("{folder}/{name}"))?;
        }
    }
    for (from, to) in [
        ("docs/library.md", "README.md"),
        ("docs/embedding.md", "embedding.md"),
        ("LICENSE", "LICENSE"),
    ] {
        copy(Path::new(from), to)?;
    }
    let locales = sh.create_dir(package.join("widget/locales"))?;
    sh.read_dir("dist/locales")?.iter().try_for_each(|file| sh.copy_file(file, &locales))?;
    let page = package.join("widget/embed.html");
    sh.write_file(&page, sh.read_file(&page)?.replacen("<html ", "<html data-alone ", 1))?;

    let manifest: serde_json::Value =
        serde_json::from_str(&sh.read_file(package.join("package.json"))?)?;
    ensure!(
        manifest["version"] == VERSION,
        "crates/npm/package/package.json must have version {VERSION}"
    );
    write_archive(&sh.current_dir(), package, "package", &format!("nonet-sudoku-{VERSION}.tgz"))
}
