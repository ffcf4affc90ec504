//! The programs that benchmarks compare Nonet with.

use anyhow::Result;
use xshell::Shell;

use super::install::{Source, Tool, find};

pub fn qqwing(sh: &Shell) -> Result<()> {
    Tool {
        name: "qqwing",
        purpose: "to compare its generator with",
        works: &|| find(sh, "qqwing").is_some(),
        sources: &[Source::Apt(&["qqwing"])],
        advice: "Install QQWing, so that `qqwing` is on your PATH.",
    }
    .ensure(sh)
}

/// Debian puts it among the games, which are not on every PATH.
pub fn solo(sh: &Shell) -> Result<()> {
    let found = || {
        find(sh, "sgt-solo")
            .or_else(|| Some("/usr/games/sgt-solo".into()).filter(|path| sh.path_exists(path)))
    };
    Tool {
        name: "Solo",
        purpose: "to compare its generator with",
        works: &|| found().is_some(),
        sources: &[Source::Apt(&["sgt-puzzles"])],
        advice: "Install Simon Tatham's puzzles, so that `sgt-solo` is on your PATH.",
    }
    .ensure(sh)?;
    sh.set_var("SOLO", found().unwrap_or_default());
    Ok(())
}
