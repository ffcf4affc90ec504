//! Measures `nonet scan` on folders of labelled pictures.

mod groups;
mod splits;
mod synthetic;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use xshell::{Cmd, Shell, cmd};

#[derive(Args)]
pub struct EvalArgs {
    /// A folder with labels.tsv, in either layout. Its wild/ is measured too
    #[arg(default_value = "../shared/photos")]
    folder: PathBuf,
    /// The sub-folders to measure, a column each
    #[arg(long, value_delimiter = ',', default_value = "dev,test")]
    splits: Vec<String>,
    /// In the wild layout, only these groups
    #[arg(long, value_delimiter = ',')]
    groups: Vec<String>,
    /// Render hard pictures, with the handwriting in the folder's digits/, and measure those
    #[arg(long)]
    synthetic: bool,
    /// Leave out parts of the reader: corner-network, repair, writer, solution
    #[arg(long, value_delimiter = ',')]
    without: Vec<String>,
    /// List each misread image, except under test/, which is only ever measured
    #[arg(long)]
    failures: bool,
    /// Use the development build: the same readings, and quicker to rebuild
    #[arg(long)]
    debug: bool,
}

/// One object of `nonet scan --json`.
#[derive(Deserialize)]
struct Scanned {
    file: PathBuf,
    status: String,
    advice: Option<String>,
    givens: Option<String>,
    digits: Option<String>,
    solution: Option<String>,
    doubtful: Vec<usize>,
    repaired: Vec<usize>,
    marks: BTreeMap<usize, Vec<u32>>,
    unread_marks: Vec<usize>,
    corner_network: bool,
    network_corners: Option<[[f32; 2]; 4]>,
}

pub fn eval(sh: &Shell, args: &EvalArgs) -> Result<()> {
    if args.synthetic {
        return groups::measure(sh, args, &synthetic::render(sh, args)?);
    }
    if table(sh, &args.folder)?.headers()?.iter().any(|name| name == "group") {
        return groups::measure(sh, args, &args.folder);
    }
    splits::measure(sh, args)?;
    let wild = args.folder.join("wild");
    if sh.path_exists(wild.join("labels.tsv")) {
        println!();
        groups::measure(sh, args, &wild)?;
    }
    Ok(())
}

fn table(sh: &Shell, folder: &Path) -> Result<csv::Reader<std::fs::File>> {
    let file = sh.current_dir().join(folder).join("labels.tsv");
    let table = csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_path(&file);
    table.with_context(|| format!("{} is missing: name a labelled folder", file.display()))
}

fn labels<Label: DeserializeOwned>(sh: &Shell, folder: &Path) -> Result<Vec<Label>> {
    Ok(table(sh, folder)?.deserialize().collect::<Result<_, _>>()?)
}

impl EvalArgs {
    fn nonet<'a>(&self, sh: &'a Shell) -> Cmd<'a> {
        let profile = (!self.debug).then_some("--release");
        cmd!(sh, "cargo run --quiet {profile...} --package nonet-cli --")
    }

    fn scan(&self, sh: &Shell, option: Option<&str>, images: &[PathBuf]) -> Result<Vec<Scanned>> {
        ensure!(!images.is_empty(), "no image is labelled there");
        let without = self.without.iter().map(|part| format!("--without={part}"));
        let scan = self.nonet(sh).args(["scan", "--json"]).args(option).args(without).args(images);
        // Its exit status only says that some scan failed, which is what is being counted.
        let scans: Vec<Scanned> = objects(&scan.ignore_status().read()?)?;
        let is_finished = scans.last().map(|last| &last.file) == images.last();
        ensure!(is_finished, "`nonet scan` did not finish");
        Ok(scans)
    }
}

fn objects<T: DeserializeOwned>(lines: &str) -> Result<Vec<T>> {
    Ok(serde_json::Deserializer::from_str(lines).into_iter().collect::<Result<_, _>>()?)
}

fn print_header(columns: &[String]) {
    println!("| Measure | {} |\n|---{}|", columns.join(" | "), "|---".repeat(columns.len()));
}

/// How many cells differ, and the first few. A `?` in the label matches anything.
fn describe_slips(wanted: &str, read: Option<&str>) -> String {
    let pairs = wanted.chars().zip(read.unwrap_or_default().chars()).enumerate();
    let wrong = pairs.filter(|&(_, (a, b))| a != b && a != '?');
    let slips: Vec<_> = wrong.map(|(cell, (a, b))| format!("{cell}:{a}→{b}")).collect();
    format!("{} [{}]", slips.len(), slips[..slips.len().min(6)].join(" "))
}
