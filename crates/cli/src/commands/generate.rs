use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use nonet_generator::{Symmetry, Variety, daily};
use nonet_logic::{Level, Technique};
use nonet_report::{Made, Maker, Request};
use nonet_solver::solve;
use rayon::prelude::*;
use time::format_description::well_known::Iso8601;
use time::{Date, OffsetDateTime};

use crate::args::{BatchArgs, KindArgs, level_parser, seed_or_random, technique_parser};
use crate::batch::Status;
use crate::progress::ProgressDisplay;
use crate::rounds::Rounds;

#[derive(Args)]
pub struct GenerateArgs {
    /// The techniques that each puzzle needs [default: easy]
    #[arg(short, long, value_parser = level_parser(), ignore_case = true)]
    level: Option<Level>,
    #[command(flatten)]
    kind: KindArgs,
    /// The hardest technique that each puzzle needs; `nonet techniques` lists them
    #[arg(short, long, value_name = "NAME", value_parser = technique_parser(Technique::ALL), ignore_case = true, hide_possible_values = true)]
    technique: Option<Technique>,
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// The same seed gives the same puzzles within one release [default: random]
    #[arg(short, long)]
    pub seed: Option<u64>,
    /// The exact number of givens, 17 to 80 [default: about 45 easy, 34 medium, 28 hard]
    #[arg(short, long, value_name = "N")]
    givens: Option<usize>,
    /// The pattern that the givens follow [default: rotational; none for the rarest techniques]
    #[arg(long, value_enum)]
    symmetry: Option<SymmetryName>,
    /// The app's daily puzzle for this date, as in 2026-12-31; with --count, the next days' too
    #[arg(long, value_name = "DATE", value_parser = parse_day, conflicts_with_all = ["technique", "seed", "givens", "symmetry"])]
    daily: Option<i32>,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum SymmetryName {
    /// The same after a turn of 180°
    #[value(alias = "180")]
    Rotational,
    /// The same left and right
    Mirror,
    /// The same either side of the diagonal from the top left
    Diagonal,
    /// No pattern
    None,
}

impl GenerateArgs {
    fn maker(&self) -> Result<Maker> {
        let mut request = Request::default();
        request.symmetry = self.symmetry.map(|name| match name {
            SymmetryName::Rotational => Symmetry::Rotational,
            SymmetryName::Mirror => Symmetry::Mirror,
            SymmetryName::Diagonal => Symmetry::Diagonal,
            SymmetryName::None => Symmetry::None,
        });
        (request.variety, request.level) = (self.kind.variety(), self.level);
        (request.technique, request.givens) = (self.technique, self.givens);
        let is_classic = request.variety == Variety::CLASSIC;
        ensure!(is_classic || self.daily.is_none(), "--daily is for classic 9×9");
        Ok(request.maker()?)
    }
}

/// The days since 1 January 1970.
fn parse_day(text: &str) -> Result<i32> {
    let date = Date::parse(text, &Iso8601::DATE).ok().context("write a date as in 2026-12-31")?;
    Ok(date.to_julian_day() - OffsetDateTime::UNIX_EPOCH.to_julian_day())
}

/// The daily puzzle `index` days after `first`.
fn daily_after(first: i32, index: u64, level: Level) -> Result<Made> {
    let day = first.checked_add(index.try_into()?).context("that is too many days")?;
    let missing = || format!("there is no {level} daily puzzle; they go from easy to expert");
    let puzzle = daily(level, day).with_context(missing)?;
    Ok(Made::classic(puzzle, solve(&puzzle)?))
}

pub fn run(args: &GenerateArgs) -> Result<Status> {
    args.batch.threads.start()?;
    let seed = seed_or_random(args.seed)?;
    let maker = args.maker()?;
    let make = |index| -> Result<String> {
        let made = match args.daily {
            Some(first) => daily_after(first, index, args.level.unwrap_or(Level::Easy))?,
            None => maker.make(seed, index)?,
        };
        Ok(args.batch.line(&if args.batch.json { made.graded() } else { made })?)
    };

    let mut progress = ProgressDisplay::new(Some(args.count));
    let (mut rounds, mut done) = (Rounds::default(), 0);
    while done < args.count {
        let round = |size| (done..done + size).into_par_iter().map(make).collect::<Vec<_>>();
        let (lines, size) = rounds.run(args.count - done, round);
        let made: String = lines.iter().map_while(|line| line.as_deref().ok()).collect();
        progress.print(&made)?;
        if let Some(error) = lines.into_iter().find_map(Result::err) {
            return Err(error);
        }
        done += size;
        progress.update(done, done);
    }
    Ok(Status::Success)
}
