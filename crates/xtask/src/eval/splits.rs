//! The layout of `dev/` and `test/`: sub-folders, under one `labels.tsv`.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use xshell::Shell;

use super::{EvalArgs, Scanned, describe_slips, labels, print_header};

#[derive(Clone, Deserialize)]
struct Label {
    path: String,
    kind: String,
    givens: String,
    digits: String,
    corners: String,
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

pub fn measure(sh: &Shell, args: &EvalArgs) -> Result<()> {
    let labels: Vec<Label> = labels(sh, &args.folder)?;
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
    print_header(&args.splits);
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
    let images = Vec::from_iter(labels.iter().map(|label| args.folder.join(&label.path)));
    let scans = args.scan(sh, Some("--network-corners"), &images)?;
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
        let Self(label, scanned) = self;
        let digits = describe_slips(&label.digits, scanned.digits.as_deref());
        let givens = describe_slips(&label.givens, scanned.givens.as_deref());
        let doubts = scanned.doubtful.len();
        format!(
            "{} {}, {doubts} doubtful; digits {digits}; givens {givens}",
            label.path, scanned.status
        )
    }
}
