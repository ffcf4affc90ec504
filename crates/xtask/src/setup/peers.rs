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
