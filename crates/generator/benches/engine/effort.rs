//! Compares effort with real players' times.

use std::path::Path;

use anyhow::{Context, Result};
use itertools::{Itertools, iproduct};
use nonet_logic::{EffortWeights, grade};
use rayon::prelude::*;

use crate::ranks::spearman;
use crate::read;

const FOLDS: usize = 5;

pub fn run(puzzles: &Path) -> Result<()> {
    let rows = read(&puzzles.join("human-times.tsv"))?;
    let times: Vec<f64> = rows.iter().map(|(_, fields)| fields[0].parse()).try_collect()?;
    let paired = |weights: &EffortWeights| -> Result<Vec<[f64; 2]>> {
        let pair = |(puzzle, time)| {
            Ok([weights.effort(puzzle).context("a puzzle is improper")?.minutes().into(), time])
        };
        rows.iter().map(|(puzzle, _)| puzzle).zip(times.iter().copied()).map(pair).collect()
    };
    let rated = rows.iter().zip(&times).map(|((puzzle, _), &t)| [grade(puzzle).rating.value(), t]);
    println!("rating: Spearman {:.3}", spearman(&rated.collect_vec()));
    println!("effort as shipped: Spearman {:.3}", spearman(&paired(&EffortWeights::default())?));

    // Each fold is predicted by the weights that suit the other folds best.
    let tables: Vec<_> = choices().par_iter().map(paired).collect::<Result<_>>()?;
    let score = |table: &[[f64; 2]], fold, held_out| {
        let rows = table.iter().enumerate().filter(|(row, _)| (row % FOLDS == fold) == held_out);
        spearman(&rows.map(|(_, &pair)| pair).collect_vec())
    };
    let held_out = (0..FOLDS).filter_map(|fold| {
        let fit = |table: &Vec<_>| score(table, fold, false);
        Some(score(tables.iter().max_by(|a, b| fit(a).total_cmp(&fit(b)))?, fold, true))
    });
    let mean = held_out.sum::<f64>() / FOLDS as f64;
    println!(
        "effort, {FOLDS}-fold cross-validated over {} weightings: Spearman {mean:.3}",
        tables.len()
    );
    Ok(())
}

/// The model's three parameters, each over a wide range.
fn choices() -> Vec<EffortWeights> {
    let step = EffortWeights::default().step;
    iproduct!([0.0, 1.0, 2.0, 4.0, 8.0], [0.0, 0.25, 0.5, 1.0], [0.25, 0.5, 1.0, 2.0, 4.0])
        .map(|(digit, line_single, scale)| EffortWeights {
            digit,
            line_single,
            step: step.map(|weight| weight * scale),
        })
        .collect()
}
