//! What it takes to build and check the Rust code.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;
use xshell::{Shell, cmd};

use super::install::{Source, Tool, find, output};

pub const TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
/// A version for which conda-forge has both the compiler and the wasm standard library.
const CONDA_RUST: &str = "1.94.0";
/// Older releases do not know the wasm features that rustc now uses.
const OLDEST_WASM_OPT: u32 = 119;
/// With `Source::Cargo`'s lack of optimisation, wasm-bindgen would add many seconds to each rebuild
/// of the page. These crates do most of its work.
const HOT_CRATES: [&str; 2] = ["walrus", "wasmparser"];

pub fn site_builder(sh: &Shell) -> Result<()> {
    wasm_target(sh)?;
    trunk(sh)?;
    wasm_bindgen(sh)?;
    // Only a release needs it, and Trunk can download its own.
    if let Err(error) = wasm_opt(sh) {
        eprintln!("{error:#}");
    }
    Ok(())
}

pub fn wasm_target(sh: &Shell) -> Result<()> {
    Tool {
        name: &format!("rust-{CONDA_RUST}-with-wasm"),
        purpose: "to compile for the browser",
        works: &|| {
            let libraries = output(cmd!(sh, "rustc --print target-libdir --target {TARGET}"));
            libraries.is_some_and(|folder| Path::new(&folder).is_dir())
        },
        sources: &[
            Source::Rustup(&["target", "add", TARGET]),
            Source::Conda(&[
                &format!("rust={CONDA_RUST}"),
                &format!("rust-std-{TARGET}={CONDA_RUST}"),
            ]),
        ],
        advice: &format!("Install Rust with rustup, then run `rustup target add {TARGET}`."),
    }
    .ensure(sh)
}

pub fn rust_linters(sh: &Shell) -> Result<()> {
    Tool {
        name: "rustfmt-and-clippy",
        purpose: "to lint the Rust code",
        works: &|| {
            output(cmd!(sh, "cargo fmt --version"))
                .and(output(cmd!(sh, "cargo clippy -V")))
                .is_some()
        },
        sources: &[Source::Rustup(&["component", "add", "rustfmt", "clippy"])],
        advice: "Install both from where your Rust came from.",
    }
    .ensure(sh)?;
    crate_program(sh, "leptosfmt", "0.1.33", "to check the layout of the views")
}

pub fn licence_bundler(sh: &Shell) -> Result<()> {
    crate_program(
        sh,
        "cargo-bundle-licenses",
        "5.0.0",
        "to collect the licences that go with the site",
    )
}

pub fn semver_checks(sh: &Shell) -> Result<()> {
    crate_program(
        sh,
        "cargo-semver-checks",
        "0.51.0",
        "to compare the libraries with the last release",
    )
}

/// The command must match the crate's version exactly.
pub fn wasm_bindgen(sh: &Shell) -> Result<()> {
    let id = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let version = id.rsplit('@').next().unwrap_or_default();
    let package = format!("wasm-bindgen-cli@{version}");
    let [first, second] =
        HOT_CRATES.map(|name| format!("--config=profile.dev.package.{name}.opt-level=1"));
    Tool {
        name: &format!("wasm-bindgen-{version}"),
        purpose: "to connect its Rust code to the browser",
        works: &|| {
            has_version(sh, "wasm-bindgen", version)
                && find(sh, "wasm-bindgen-test-runner").is_some()
        },
        // Its default feature is TLS, which only a remote test browser needs.
        sources: &[Source::Cargo(&[&package, "--no-default-features", &first, &second])],
        advice: &format!("Run `cargo install {package}` and see why it fails."),
    }
    .ensure(sh)
}

pub fn wasm_opt(sh: &Shell) -> Result<()> {
    Tool {
        name: "binaryen",
        purpose: "to shrink the release's WebAssembly",
        works: &|| {
            let text = output(cmd!(sh, "wasm-opt --version")).unwrap_or_default();
            let version = text.split_whitespace().find_map(|word| word.parse::<u32>().ok());
            version.is_some_and(|version| version >= OLDEST_WASM_OPT)
        },
        sources: &[
            Source::Conda(&[&format!("binaryen>={OLDEST_WASM_OPT}")]),
            Source::Npm("binaryen"),
        ],
        advice: "Put Binaryen's wasm-opt on your PATH.",
    }
    .ensure(sh)
}

fn trunk(sh: &Shell) -> Result<()> {
    let package = format!("trunk@{TRUNK}");
    Tool {
        name: &format!("trunk-{TRUNK}"),
        purpose: "to build and serve the site",
        works: &|| has_version(sh, "trunk", TRUNK),
        sources: &[
            Source::Conda(&[&format!("trunk={TRUNK}")]),
            Source::Cargo(&[&package, "--locked"]),
            Source::Cargo(&[&package]),
        ],
        advice: &format!(
            "Put Trunk {TRUNK} on your PATH: https://github.com/trunk-rs/trunk/releases"
        ),
    }
    .ensure(sh)
}

/// A program from the crate of the same name.
fn crate_program(sh: &Shell, name: &str, version: &str, purpose: &str) -> Result<()> {
    let package = format!("{name}@{version}");
    Tool {
        name: &format!("{name}-{version}"),
        purpose,
        works: &|| has_version(sh, name, version),
        sources: &[Source::Cargo(&[&package, "--locked"])],
        advice: &format!("Run `cargo install --locked {package}` and see why it fails."),
    }
    .ensure(sh)
}

fn has_version(sh: &Shell, program: &str, version: &str) -> bool {
    output(cmd!(sh, "{program} --version"))
        .is_some_and(|text| text.split_whitespace().any(|word| word.ends_with(version)))
}

/// Where Cargo builds.
pub fn target_folder(sh: &Shell) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Metadata {
        target_directory: PathBuf,
    }
    let metadata = cmd!(sh, "cargo metadata --no-deps --format-version 1").read()?;
    Ok(serde_json::from_str::<Metadata>(&metadata)?.target_directory)
}
