//! Compares Nonet's ratings with Sukaku Explainer's.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use nonet_logic::grade;
use rayon::prelude::*;

use crate::ranks::spearman;
use crate::read;

pub fn run(puzzles: &Path) -> Result<()> {
    for file in ["rated.tsv", "rated-hardest.tsv"] {
        let rows = read(&puzzles.join(file))?.into_par_iter();
        let pairs =
            rows.map(|(puzzle, fields)| Ok([grade(&puzzle).rating.value(), fields[0].parse()?]));
        let pairs: Vec<[f64; 2]> = pairs.collect::<Result<_>>()?;
        report(file, &pairs);
        if file == "rated.tsv" {
            // The scale was tuned with only the odd lines in view.
            report("  its even lines", &pairs.into_iter().skip(1).step_by(2).collect_vec());
        }
    }
    Ok(())
}

fn report(name: &str, pairs: &[[f64; 2]]) {
    let within = |gap: f64| {
        let close = pairs.iter().filter(|[a, b]| (a - b).abs() < gap + 0.05).count();
        100.0 * close as f64 / pairs.len() as f64
    };
    println!(
        "{name}: Spearman {:.4}; {:.1}% rated as listed, {:.1}% within 0.2",
        spearman(pairs),
        within(0.0),
        within(0.2)
    );
}
