//! Checks against the last release, and on the library crates as other people's programs get them.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::setup;

/// The commit of the last release.
const RELEASE: &str = "b5cb4c6";
const RELEASED_LIBRARIES: [&str; 8] =
    ["game", "generator", "grid", "logic", "neural", "print", "solver", "vision"];
const NEW_LIBRARIES: [&str; 6] = ["coach", "formats", "layout", "play", "report", "text"];
/// It is in no package of this tree, because it is written for the last release's crates.
pub const LATER_DATA: &str = "crates/xtask/released/read_later_data.rs";

/// Has the last release's own code read the saves and links that only later ones can open.
pub fn check_later_data(sh: &Shell) -> Result<()> {
    let tree = setup::target_folder(sh)?.join("released").join(RELEASE);
    let archive = cmd!(sh, "git archive {RELEASE} Cargo.toml Cargo.lock src crates")
        .output()
        .with_context(|| format!("this needs commit {RELEASE}: try `git fetch --unshallow`"))?;
    // The files get the commit's time, so Cargo finds nothing to build again.
    tar::Archive::new(&archive.stdout[..]).unpack(&tree)?;
    let (program, source) = (tree.join("crates/game/src/main.rs"), sh.read_file(LATER_DATA)?);
    if sh.read_file(&program).ok().as_ref() != Some(&source) {
        sh.write_file(program, source)?;
    }
    let manifest = tree.join("crates/game/Cargo.toml");
    // Its crates have the names and versions of this tree's, so they get a target folder of their own.
    Ok(cmd!(sh, "cargo run --quiet --locked --manifest-path {manifest}")
        .args(
            ["grid", "logic"]
                .map(|name| format!("--config=profile.dev.package.nonet-{name}.opt-level=0")),
        )
        .args(["--config=profile.dev.debug=false", "--", "tests/fixtures"])
        .env("CARGO_TARGET_DIR", tree.join("target"))
        .run()?)
}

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
