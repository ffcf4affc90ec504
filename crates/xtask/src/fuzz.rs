//! `cargo xtask fuzz`: libFuzzer on each reader, with the stable compiler's coverage pass.

use anyhow::Result;
use xshell::{Shell, cmd};

pub const FUZZ: &str = "fuzz/Cargo.toml";

const COVERAGE: &str = "-C passes=sancov-module -C llvm-args=-sanitizer-coverage-level=4 \
    -C llvm-args=-sanitizer-coverage-inline-8bit-counters -C llvm-args=-sanitizer-coverage-pc-table \
    -C llvm-args=-sanitizer-coverage-trace-compares";

/// Each target, and the folder of good input that it starts from.
const TARGETS: [(&str, &str); 5] = [
    ("formats", "fuzz/seeds"),
    ("text", "crates/grid/tests/text/samples"),
    ("link", "fuzz/seeds"),
    ("save", "tests/fixtures"),
    ("sat", "fuzz/seeds"),
];

pub fn fuzz(sh: &Shell, seconds: u32) -> Result<()> {
    for (target, seeds) in TARGETS {
        let corpus = format!("target/fuzz/{target}");
        sh.create_dir(&corpus)?;
        // Naming the target keeps the flags away from build scripts.
        cmd!(sh, "cargo run --release --locked --target host-tuple --manifest-path {FUZZ} --bin {target} --")
            .args([format!("-max_total_time={seconds}"), format!("-artifact_prefix={corpus}-")])
            .args(["-max_len=2048", "-timeout=5", "-verbosity=0", "-print_funcs=0", "-print_final_stats=1"])
            .args([&corpus, seeds])
            .env("RUSTFLAGS", COVERAGE)
            .run()?;
    }
    Ok(())
}
