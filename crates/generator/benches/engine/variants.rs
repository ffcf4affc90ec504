//! The techniques on puzzles of every size and rule.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use nonet_layout::Puzzle;
use nonet_logic::Position;
use rayon::prelude::*;
use serde::Deserialize;

use crate::ranks::spearman;
use crate::text;

const SETS: [&str; 8] = ["small", "large", "x", "windoku", "jigsaw", "killer", "lines", "mixed"];
/// A puzzle that takes longer counts as not finished.
const LIMIT: Duration = Duration::from_secs(30);
/// The sources' levels, each source's in order.
const RATINGS: [&str; 11] = [
    "Easy",
    "Medium",
    "Challenging",
    "Hard",
    "Fiendish",
    "Trivial",
    "Basic",
    "Intermediate",
    "Advanced",
    "Extreme",
    "Unreasonable",
];

#[derive(Deserialize)]
struct Row {
    id: String,
    solution: Vec<u8>,
    rating: Option<String>,
}

fn read(folder: &Path, set: &str) -> Result<Vec<(Row, Puzzle)>> {
    let row = |line: &str| {
        let entry = nonet_formats::read(line.as_bytes()).pop().context("a line is empty")??;
        Ok((serde_json::from_str(line)?, entry.puzzle.to_puzzle().into_owned()))
    };
    text(&folder.join(format!("{set}.jsonl")))?.lines().map(row).collect()
}

struct Walk {
    is_finished: bool,
    has_forcing: bool,
    steps: usize,
    /// For finding and wording the steps, and not for checking them.
    time: Duration,
}

pub fn steps(folder: &Path) -> Result<()> {
    println!("set      puzzles  finished  no forcing   steps  median s  slowest s");
    for set in SETS {
        let rows = read(folder, set)?;
        let walks = rows
            .par_iter()
            .with_max_len(1)
            .map(|(row, puzzle)| walk(row, puzzle).context(row.id.clone()));
        let walks: Vec<_> = walks.collect::<Result<_>>()?;
        let finished = walks.iter().filter(|walk| walk.is_finished).collect_vec();
        let [all, plain] =
            [finished.len(), finished.iter().filter(|walk| !walk.has_forcing).count()]
                .map(|count| 100.0 * count as f64 / rows.len() as f64);
        let times = finished
            .iter()
            .map(|walk| walk.time.as_secs_f64())
            .sorted_by(f64::total_cmp)
            .collect_vec();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        let steps: usize = walks.iter().map(|walk| walk.steps).sum();
        println!(
            "{set:<8}{:>8}{all:>9.1}%{plain:>11.1}%{steps:>8}{median:>10.3}{slowest:>11.1}",
            rows.len()
        );
        for ((row, _), walk) in rows.iter().zip(&walks).filter(|(_, walk)| !walk.is_finished) {
            println!("  {} is left after {} steps and {:.0?}", row.id, walk.steps, walk.time);
        }
    }
    println!("Every step passed the checker, and agreed with the solution.");
    Ok(())
}

fn walk(row: &Row, puzzle: &Puzzle) -> Result<Walk> {
    let mut position = Position::of_proper_puzzle(puzzle);
    let mut walk = Walk { is_finished: false, has_forcing: false, steps: 0, time: Duration::ZERO };
    while !position.is_full() && walk.time <= LIMIT {
        let started = Instant::now();
        let found = position.next_step().map(|step| (step.text(&position), step));
        walk.time += started.elapsed();
        let Some((_, step)) = found else { break };
        step.check(&position).with_context(|| format!("{step:?}"))?;
        let is_true = |c: &nonet_logic::CandidateOf<nonet_logic::Variant>| {
            row.solution[c.cell.index()] == u8::from(c.digit)
        };
        ensure!(
            step.place.iter().all(is_true) && !step.remove.iter().any(is_true),
            "{step:?} is false"
        );
        walk.has_forcing |= step.technique.is_forcing();
        walk.steps += 1;
        position.apply(&step);
    }
    Ok(Walk { is_finished: position.is_full() && walk.time <= LIMIT, ..walk })
}

pub fn effort(folder: &Path) -> Result<()> {
    for set in SETS {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (row, puzzle) in read(folder, set)? {
            let Some(rank) = RATINGS.iter().position(|&name| Some(name) == row.rating.as_deref())
            else {
                continue;
            };
            let source = row.id.split('-').next().unwrap_or_default().to_owned();
            groups.entry((source, puzzle.layout().size().side())).or_default().push((rank, puzzle));
        }
        for ((source, side), rated) in groups {
            let pair = |(rank, puzzle): &(usize, Puzzle)| {
                let effort = Position::of_proper_puzzle(puzzle).assess().effort;
                Ok([effort.context("a puzzle was not finished")?.minutes().into(), *rank as f64])
            };
            let pairs: Vec<_> = rated.par_iter().map(pair).collect::<Result<_>>()?;
            let figure = match rated.iter().map(|(rank, _)| rank).all_equal() {
                true => "one level only".to_owned(),
                false => format!("Spearman {:.2}", spearman(&pairs)),
            };
            println!("{set}, {source}, {side} × {side}, {} puzzles: {figure}", pairs.len());
        }
    }
    Ok(())
}
