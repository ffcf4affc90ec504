use std::fmt;
use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, ValueEnum, value_parser};
use nonet_generator::experiment::{self, DEFAULT_SEED, GROUPS, Grouping, PUZZLES_PER_GROUP, Row};
use nonet_solver::textbook::{Method, POSITION_LIMIT};
use rayon::prelude::*;
use serde::Serialize;

use crate::args::BatchArgs;
use crate::batch::Status;
use crate::progress::ProgressDisplay;
use crate::rounds::Rounds;

#[derive(Args)]
pub struct BenchArgs {
    /// How the puzzles are grouped
    #[arg(long, value_enum, default_value = "level")]
    by: By,
    /// How many puzzles each group has
    #[arg(short = 'n', long, value_name = "N", default_value_t = PUZZLES_PER_GROUP, value_parser = value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The same seed gives the same table here and in the Lab, within one release
    #[arg(short, long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum By {
    /// Easy, medium, hard and expert
    Level,
    /// 45, 34, 28 and fewer givens
    #[value(alias = "clues")]
    Givens,
}

#[derive(Serialize)]
struct Line {
    group: &'static str,
    puzzles: u64,
    naive: f64,
    most_constrained: f64,
    singles: f64,
    gave_up: u64,
    #[serde(skip)]
    row: Row,
}

impl From<Row> for Line {
    fn from(row: Row) -> Self {
        let [naive, most_constrained, singles] = row.mean_tenths().map(|mean| mean as f64 / 10.0);
        let Row { group, puzzles, gave_up, .. } = row;
        Self { group, puzzles, naive, most_constrained, singles, gave_up, row }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&columns(self.group, self.row.means()))?;
        if self.gave_up > 0 {
            let limit = experiment::thousands(POSITION_LIMIT);
            write!(f, "  ({} stopped at {limit})", self.gave_up)?;
        }
        Ok(())
    }
}

fn columns(first: &str, [a, b, c]: [impl fmt::Display; 3]) -> String {
    format!("{first:<9} {a:>20} {b:>23} {c:>23}")
}

pub fn run(args: &BenchArgs) -> Result<Status> {
    args.batch.threads.start()?;
    let grouping = match args.by {
        By::Level => Grouping::Level,
        By::Givens => Grouping::Givens,
    };
    let count = u64::from(args.count) * GROUPS as u64;
    let (mut progress, mut rounds, mut trials) =
        (ProgressDisplay::new(Some(count)), Rounds::default(), Vec::new());
    while (trials.len() as u64) < count {
        let done = trials.len() as u64;
        let trial = |index| grouping.trial(args.seed, index);
        let round =
            |size| (done..done + size).into_par_iter().map(trial).collect::<Result<Vec<_>, _>>();
        trials.extend(rounds.run(count - done, round).0?);
        progress.update(done, done);
    }
    drop(progress);
    let mut out = io::stdout().lock();
    if !args.batch.json {
        writeln!(out, "Mean positions searched, with {} puzzles a group", args.count)?;
        writeln!(out, "{}", columns("", Method::ALL.map(Method::name)))?;
    }
    for row in experiment::table(grouping, &trials) {
        out.write_all(args.batch.line(&Line::from(row))?.as_bytes())?;
    }
    Ok(Status::Success)
}
