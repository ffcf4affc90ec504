//! Measures `nonet scan` on a folder of labelled photos.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde::Deserialize;
use xshell::{Shell, cmd};

#[derive(Args)]
pub struct EvalArgs {
    /// A folder with labels.tsv
    #[arg(default_value = "../shared/photos")]
    folder: PathBuf,
    /// The sub-folders to measure, a column each
    #[arg(long, value_delimiter = ',', default_value = "dev,test")]
    splits: Vec<String>,
    /// List each misread image, except under test/, which is only ever measured
    #[arg(long)]
    failures: bool,
    /// Use the development build: the same readings, and quicker to rebuild
    #[arg(long)]
    debug: bool,
}

#[derive(Clone, Deserialize)]
struct Label {
    path: String,
    kind: String,
    givens: String,
    digits: String,
    corners: String,
}

#[derive(Deserialize)]
struct Scanned {
    status: String,
    givens: Option<String>,
    digits: Option<String>,
    solution: Option<String>,
    doubtful: Vec<usize>,
    repaired: Vec<usize>,
    corner_network: bool,
    network_corners: Option<[[f32; 2]; 4]>,
}

struct Case(Label, Scanned);

type Test = fn(&Case) -> bool;

/// Each measure's name, the images that it covers, and what counts among them.
const MEASURES: [(&str, Test, Test); 9] = [
    ("Without handwriting: every digit right", Case::is_printed, Case::has_digits),
    ("Without handwriting: and given told from entry", Case::is_printed, Case::is_exact),
    ("Handwritten: every given right", Case::is_handwritten, Case::has_givens),
    ("Handwritten: every given and every entry right", Case::is_handwritten, Case::is_exact),
    ("`sure` with a wrong solution", |_| true, |case| case.is_sure() && !case.has_solution()),
    ("`sure`, without handwriting", Case::is_printed, Case::is_sure),
    ("`sure`, handwritten", Case::is_handwritten, Case::is_sure),
    ("Needed the corner network", |_| true, |case| case.1.corner_network),
    ("Needed the repair", |_| true, |case| !case.1.repaired.is_empty()),
];

pub fn eval(sh: &Shell, args: &EvalArgs) -> Result<()> {
    let file = sh.current_dir().join(&args.folder).join("labels.tsv");
    let mut table = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .quoting(false)
        .from_path(&file)
        .with_context(|| format!("{} is missing: name a labelled folder", file.display()))?;
    let labels: Vec<Label> = table.deserialize().collect::<Result<_, _>>()?;

    let mut columns = Vec::new();
    for split in &args.splits {
        let chosen = labels.iter().filter(|label| Path::new(&label.path).starts_with(split));
        let cases = scan(sh, args, chosen.cloned().collect()).with_context(|| split.clone())?;
        if args.failures {
            let misread = cases.iter().filter(|c| !c.is_exact() && !c.0.path.starts_with("test/"));
            misread.for_each(|case| println!("{}", case.describe()));
        }
        columns.push(cases);
    }
    let row = |name: &str, cell: &dyn Fn(&[Case]) -> String| {
        let cells: Vec<_> = columns.iter().map(|cases| cell(cases)).collect();
        println!("| {name} | {} |", cells.join(" | "));
    };
    println!("| Measure | {} |\n|---{}|", args.splits.join(" | "), "|---".repeat(columns.len()));
    for (name, covers, counts) in MEASURES {
        row(name, &|cases| {
            let covered = cases.iter().filter(|case| covers(case));
            let (all, good) =
                (covered.clone().count(), covered.filter(|case| counts(case)).count());
            format!("{good} of {all} ({:.1}%)", 100.0 * good as f32 / all.max(1) as f32)
        });
    }
    row("Corner network's median error, of the grid's side", &|cases| {
        let mut errors: Vec<_> = cases.iter().filter_map(Case::corner_error).collect();
        errors.sort_by(f32::total_cmp);
        errors
            .get(errors.len() / 2)
            .map_or("–".into(), |e| format!("{:.1}% of {}", e * 100.0, errors.len()))
    });
    Ok(())
}

fn scan(sh: &Shell, args: &EvalArgs, labels: Vec<Label>) -> Result<Vec<Case>> {
    ensure!(!labels.is_empty(), "no image is labelled there");
    let profile = (!args.debug).then_some("--release");
    let images = labels.iter().map(|label| args.folder.join(&label.path));
    let scan = cmd!(
        sh,
        "cargo run --quiet {profile...} --package nonet-cli -- scan --json --network-corners {images...}"
    );
    // Its exit status only says that some scan failed, which is what is being counted.
    let output = scan.ignore_status().read()?;
    let lines = serde_json::Deserializer::from_str(&output).into_iter();
    let scans: Vec<Scanned> = lines.collect::<Result<_, _>>()?;
    ensure!(scans.len() == labels.len(), "`nonet scan` did not finish");
    Ok(labels.into_iter().zip(scans).map(|(label, scanned)| Case(label, scanned)).collect())
}

impl Case {
    fn is_handwritten(&self) -> bool {
        self.0.kind == "handwritten"
    }

    fn is_printed(&self) -> bool {
        !self.is_handwritten()
    }

    fn is_sure(&self) -> bool {
        self.1.status == "sure"
    }

    fn has_digits(&self) -> bool {
        self.1.digits.as_ref() == Some(&self.0.digits)
    }

    fn has_givens(&self) -> bool {
        self.0.givens == "?" || self.1.givens.as_ref() == Some(&self.0.givens)
    }

    fn is_exact(&self) -> bool {
        self.has_digits() && self.has_givens()
    }

    /// A proper puzzle's solution is the one full grid that keeps its givens.
    fn has_solution(&self) -> bool {
        let known = if self.0.givens == "?" { &self.0.digits } else { &self.0.givens };
        let keeps = |solution: &String| {
            known.chars().zip(solution.chars()).all(|(a, b)| a == '.' || a == b)
        };
        self.1.solution.as_ref().is_some_and(keeps)
    }

    /// The mean distance from each labelled corner to the nearest found, over the mean side.
    fn corner_error(&self) -> Option<f32> {
        let numbers: Vec<f32> = self.0.corners.split(',').filter_map(|n| n.parse().ok()).collect();
        let labelled: [[f32; 2]; 4] = numbers.as_chunks().0.try_into().ok()?;
        let found = self.1.network_corners?;
        let distance = |a: [f32; 2], b: [f32; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
        let miss = |corner| found.map(|f| distance(corner, f)).into_iter().fold(f32::MAX, f32::min);
        let perimeter: f32 = (0..4).map(|i| distance(labelled[i], labelled[(i + 1) % 4])).sum();
        Some(labelled.map(miss).iter().sum::<f32>() / perimeter)
    }

    fn describe(&self) -> String {
        let slips = |wanted: &str, read: &Option<String>| {
            let pairs = wanted.chars().zip(read.as_deref().unwrap_or_default().chars()).enumerate();
            let wrong = pairs.filter(|(_, (a, b))| a != b);
            let slips: Vec<_> = wrong.map(|(cell, (a, b))| format!("{cell}:{a}→{b}")).collect();
            format!("{} [{}]", slips.len(), slips[..slips.len().min(6)].join(" "))
        };
        let Self(label, scanned) = self;
        let (digits, givens) =
            (slips(&label.digits, &scanned.digits), slips(&label.givens, &scanned.givens));
        let doubts = scanned.doubtful.len();
        format!(
            "{} {}, {doubts} doubtful; digits {digits}; givens {givens}",
            label.path, scanned.status
        )
    }
}
