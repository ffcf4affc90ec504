//! What it takes to build and lint the Rust code for the browser.

use std::path::Path;

use anyhow::{Context, Result};

use super::install::{Source, Tool};
use crate::shell::Shell;

pub const TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
/// A version for which conda-forge has both the compiler and the wasm standard library.
const CONDA_RUST: &str = "1.94.0";
/// Older releases do not know the wasm features that rustc now uses.
const OLDEST_WASM_OPT: u32 = 119;

pub fn site_builder(shell: &mut Shell) -> Result<()> {
    wasm_target(shell)?;
    trunk(shell)?;
    wasm_bindgen(shell)?;
    if let Err(error) = wasm_opt(shell) {
        eprintln!("{error:#}");
    }
    Ok(())
}

pub fn wasm_target(shell: &mut Shell) -> Result<()> {
    Tool {
        name: &format!("rust-{CONDA_RUST}-with-wasm"),
        works: &|shell| {
            let libraries = shell.read(&format!("rustc --print target-libdir --target {TARGET}"));
            libraries.is_some_and(|folder| Path::new(&folder).is_dir())
        },
        sources: &[
            Source::Rustup(&format!("target add {TARGET}")),
            Source::Conda(&format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}")),
        ],
        advice: &format!("Install Rust with rustup, then run `rustup target add {TARGET}`."),
    }
    .ensure(shell)
}

pub fn linters(shell: &mut Shell) -> Result<()> {
    Tool {
        name: "rustfmt-and-clippy",
        works: &|shell| {
            shell.read("cargo fmt --version").and(shell.read("cargo clippy -V")).is_some()
        },
        sources: &[Source::Rustup("component add rustfmt clippy")],
        advice: "Install both from where your Rust came from.",
    }
    .ensure(shell)
}

/// The command must match the crate's version exactly.
pub fn wasm_bindgen(shell: &mut Shell) -> Result<()> {
    let id = shell.read("cargo pkgid wasm-bindgen").context("Cargo.lock has no wasm-bindgen")?;
    let version = id.rsplit('@').next().unwrap_or_default();
    let package = format!("wasm-bindgen-cli --version {version}");
    Tool {
        name: &format!("wasm-bindgen-{version}"),
        works: &|shell| {
            shell.read("wasm-bindgen --version").is_some_and(|text| has_word(&text, version))
                && shell.find("wasm-bindgen-test-runner").is_some()
        },
        // Unoptimised, it builds in a third of the time and is still quick enough.
        sources: &[Source::Cargo(&format!("{package} --debug"))],
        advice: &format!("Run `cargo install {package}` and see why it fails."),
    }
    .ensure(shell)
}

fn trunk(shell: &mut Shell) -> Result<()> {
    let package = format!("trunk --version {TRUNK} --debug");
    Tool {
        name: &format!("trunk-{TRUNK}"),
        works: &|shell| shell.read("trunk --version").is_some_and(|text| has_word(&text, TRUNK)),
        sources: &[
            Source::Conda(&format!("trunk={TRUNK}")),
            Source::Cargo(&format!("{package} --locked")),
            Source::Cargo(&package),
        ],
        advice: &format!(
            "Put Trunk {TRUNK} on your PATH: https://github.com/trunk-rs/trunk/releases"
        ),
    }
    .ensure(shell)
}

fn wasm_opt(shell: &mut Shell) -> Result<()> {
    Tool {
        name: "binaryen",
        works: &|shell| {
            let text = shell.read("wasm-opt --version").unwrap_or_default();
            let version = text.split_whitespace().find_map(|word| word.parse::<u32>().ok());
            version.is_some_and(|version| version >= OLDEST_WASM_OPT)
        },
        sources: &[Source::Conda(&format!("binaryen>={OLDEST_WASM_OPT}")), Source::Npm("binaryen")],
        advice: "Trunk will try to download it; if that fails, put Binaryen's wasm-opt on your PATH.",
    }
    .ensure(shell)
}

fn has_word(text: &str, word: &str) -> bool {
    text.split_whitespace().any(|found| found == word)
}
