//! Checks on the library crates as other people's programs get them.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup;

/// The commit of the last release.
const RELEASE: &str = "b5cb4c6";
const RELEASED_LIBRARIES: [&str; 8] =
    ["game", "generator", "grid", "logic", "neural", "print", "solver", "vision"];
const NEW_LIBRARIES: [&str; 5] = ["coach", "formats", "layout", "play", "text"];

pub fn check_semver(sh: &Shell) -> Result<()> {
    setup::semver_checks(sh)?;
    let packages = package_flags(&RELEASED_LIBRARIES);
    // In a minor release, items may be added or deprecated, and nothing may break.
    Ok(cmd!(sh, "cargo semver-checks --baseline-rev {RELEASE} --release-type minor {packages...}")
        .run()?)
}

pub fn package(sh: &Shell) -> Result<()> {
    let packages = package_flags(&RELEASED_LIBRARIES).chain(package_flags(&NEW_LIBRARIES));
    Ok(cmd!(sh, "cargo package --locked --allow-dirty {packages...}").run()?)
}

fn package_flags(crates: &[&str]) -> impl Iterator<Item = String> {
    crates.iter().map(|name| format!("--package=nonet-{name}"))
}
