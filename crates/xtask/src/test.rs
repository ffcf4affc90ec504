//! `cargo xtask test`.

use std::env;
use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::bench::PEER;
use crate::fuzz::FUZZ;
use crate::released::{self, LATER_DATA};
use crate::setup::{self, Python, TARGET};
use crate::site::{self, scanner::EarlyBuild};

/// The app only ever runs as wasm, so it is linted and tested as wasm.
const NATIVE: [&str; 4] = ["--locked", "--workspace", "--exclude=nonet-app", "--all-features"];

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Stage {
    /// rustfmt, leptosfmt, clippy, Prettier, ESLint, tsc, ruff and mypy
    Lint,
    /// The crates' tests, and the last release's reading of later saves and links
    Native,
    /// wasm-bindgen-test in headless Chromium
    Wasm,
    /// The release build, in Chromium, Firefox and WebKit
    E2e,
}

pub fn test(sh: &Shell, chosen: &[Stage]) -> Result<()> {
    // The scanner is the longest build, and the stages before its own often leave a core idle.
    let mut early = if chosen.is_empty() { EarlyBuild::start_idle(sh)? } else { None };
    for &stage in if chosen.is_empty() { Stage::value_variants() } else { chosen } {
        let started = Instant::now();
        match stage {
            Stage::Lint => lint(sh)?,
            Stage::Native => {
                cmd!(sh, "cargo test {NATIVE...}").run()?;
                released::check_later_data(sh)?
            }
            Stage::Wasm => test_wasm(sh)?,
            Stage::E2e => {
                drop(early.take());
                test_site(sh)?
            }
        }
        eprintln!("{stage:?} passed in {} s", started.elapsed().as_secs());
    }
    Ok(())
}

fn lint(sh: &Shell) -> Result<()> {
    setup::wasm_target(sh)?;
    setup::rust_linters(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "rustfmt --check --edition 2024 {LATER_DATA}").run()?;
    cmd!(sh, "leptosfmt --check --quiet src").run()?;
    let deny = ["--all-targets", "--", "--deny", "warnings"];
    cmd!(sh, "cargo clippy {NATIVE...} {deny...}").run()?;
    cmd!(sh, "cargo clippy --locked --package nonet-app --target {TARGET} {deny...}").run()?;
    for outside in [PEER, FUZZ] {
        cmd!(sh, "cargo fmt --manifest-path {outside} --check").run()?;
        cmd!(sh, "cargo clippy --manifest-path {outside} --locked {deny...}").run()?;
    }

    let npm = setup::node_packages(sh)?;
    cmd!(sh, "{npm} run lint").run()?;

    setup::python_packages(sh, Python::Linting)?;
    cmd!(sh, "ruff format --check models/train").run()?;
    cmd!(sh, "ruff check models/train").run()?;
    Ok(cmd!(sh, "mypy --config-file models/train/pyproject.toml models/train").run()?)
}

fn test_wasm(sh: &Shell) -> Result<()> {
    setup::wasm_target(sh)?;
    setup::wasm_bindgen(sh)?;
    setup::chromium(sh)?;
    setup::chromedriver(sh)?;
    sh.set_var("WASM_BINDGEN_TEST_TIMEOUT", "120");
    // The release site's profile, so that the two share one build of the page and its dependencies.
    Ok(cmd!(
        sh,
        "cargo test --locked --package nonet-app --test browser --target {TARGET} --profile page"
    )
    .run()?)
}

fn test_site(sh: &Shell) -> Result<()> {
    let npm = setup::node_packages(sh)?;
    let is_chosen = env::var_os("CHROMIUM").is_some();
    setup::chromium(sh)?;
    if !is_chosen && let Err(error) = setup::chromium_shell(sh) {
        eprintln!("{error:#} The tests will use Chromium itself.");
    }
    setup::firefox(sh)?;
    setup::webkit(sh)?;
    site::dist(sh)?;
    Ok(cmd!(sh, "{npm} run e2e").run()?)
}
