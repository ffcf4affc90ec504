//! `cargo xtask bench`: each part, with what it needs.

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::setup::{self, TARGET};
use crate::site;

/// The race against another solver is a package of its own, since that solver is AGPL.
pub const PEER: &str = "benches/peer/Cargo.toml";

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Bench {
    /// The solver beside the `sudoku` crate, natively and in a browser
    Solver,
    /// The general solver on each set of variants, beside another's published times, and the links
    Variants,
    /// The solver's counts of solutions
    Counts,
    /// `nonet` generating beside qqwing, streaming a million puzzles, and the textbook solvers
    Command,
    /// Generating each level, in a browser
    Generator,
    /// Grading and hints, in a browser
    Logic,
    /// Reading a photo, in a browser
    Scanner,
    /// The first board and a key press, on a slow phone's CPU and link
    Startup,
    /// 5,000 saved games, a 5,000-move history and 50 scans, in a browser
    Scale,
    /// Making a PDF, in a browser
    Print,
    /// The npm package generating and solving in Node, beside sudoku-gen and sudoku-core
    Npm,
    /// The Transformer's time for a puzzle, in a browser
    Transformer,
    /// The Transformer's accuracy, guesses and ablations
    Neural,
    /// Every step of public and generated puzzles, checked
    Soundness,
    /// Ratings against Sukaku Explainer's
    Ratings,
    /// Effort against real players' times
    Effort,
    /// Every step of each set of variants, checked and timed
    VariantSteps,
    /// Effort against the levels that the variants' sources give
    VariantEffort,
    /// A hint and a new puzzle of every size and rule, in a browser
    VariantWaits,
    /// Generating variants, beside Simon Tatham's Solo
    Solo,
    /// The moves of HoDoKu's regression library
    Library,
}

pub fn bench(sh: &Shell, data: &str, chosen: &[Bench]) -> Result<()> {
    let benches = if chosen.is_empty() { Bench::value_variants() } else { chosen };
    let data = sh.current_dir().join(data);
    let mut has_site = false;
    for bench in benches {
        let name =
            bench.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
        let command = match bench {
            Bench::Solver => {
                cmd!(
                    sh,
                    "cargo run --release --locked --manifest-path {PEER} --bin race -- {data}"
                )
                .run()?;
                build_peer_for_browser(sh)?;
                cmd!(sh, "node tests/e2e/bench-solver.js")
            }
            Bench::Variants => {
                cmd!(sh, "cargo bench --locked --package nonet-formats --bench links -- {data}")
                    .run()?;
                cmd!(
                    sh,
                    "cargo run --release --locked --manifest-path {PEER} --bin variants -- {data}"
                )
                .run()?;
                build_peer_for_browser(sh)?;
                cmd!(sh, "node tests/e2e/bench-variants.js")
            }
            Bench::VariantWaits => {
                build_peer_for_browser(sh)?;
                cmd!(sh, "node tests/e2e/bench-variant-waits.js")
            }
            Bench::Solo => {
                setup::solo(sh)?;
                cmd!(sh, "cargo bench --locked --package nonet-generator --bench engine -- solo")
            }
            Bench::Command => {
                setup::qqwing(sh)?;
                cmd!(sh, "cargo bench --locked --package nonet-cli --bench command --")
            }
            Bench::Generator
            | Bench::Logic
            | Bench::Scanner
            | Bench::Startup
            | Bench::Scale
            | Bench::Print
            | Bench::Npm
            | Bench::Transformer => {
                if !std::mem::replace(&mut has_site, true) {
                    setup::node_packages(sh)?;
                    setup::chromium(sh)?;
                    site::dist(sh)?;
                }
                cmd!(sh, "node tests/e2e/bench-{name}.js")
            }
            Bench::Neural => cmd!(
                sh,
                "cargo bench --locked --package nonet-neural --features model --bench table --"
            ),
            Bench::Counts
            | Bench::Soundness
            | Bench::Ratings
            | Bench::Effort
            | Bench::Library
            | Bench::VariantSteps
            | Bench::VariantEffort => {
                cmd!(sh, "cargo bench --locked --package nonet-generator --bench engine -- {name}")
            }
        };
        // Its arguments are other builds to compare with.
        command.args((*bench != Bench::Startup).then_some(&data)).run()?;
    }
    Ok(())
}

fn build_peer_for_browser(sh: &Shell) -> Result<()> {
    setup::wasm_target(sh)?;
    setup::wasm_bindgen(sh)?;
    setup::node_packages(sh)?;
    setup::chromium(sh)?;
    cmd!(sh, "cargo build --release --locked --lib --manifest-path {PEER} --target {TARGET} --target-dir target/peer").run()?;
    Ok(cmd!(sh, "wasm-bindgen --target web --out-dir target/peer/site target/peer/{TARGET}/release/nonet_peer.wasm").run()?)
}
