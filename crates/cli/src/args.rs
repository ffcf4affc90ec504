use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use nonet_generator::{Rule, Variety};
use nonet_layout::Size;
use nonet_logic::{Level, Technique};

use crate::commands::bench::BenchArgs;
use crate::commands::convert::ConvertArgs;
use crate::commands::generate::GenerateArgs;
use crate::commands::hint::HintArgs;
#[cfg(feature = "tract")]
use crate::commands::neural::NeuralArgs;
use crate::commands::print::PrintArgs;
#[cfg(feature = "tract")]
use crate::commands::scan::ScanArgs;
use crate::commands::steps::StepsArgs;
use crate::commands::techniques::TechniquesArgs;

const OVERVIEW: &str = "\
Examples:
  nonet generate --level hard --count 10 > puzzles.txt
  nonet solve puzzles.txt
  nonet generate --level expert | nonet steps
  nonet generate --technique x-wing
  nonet generate --rules killer,x --level hard
  nonet convert --to sudokupad killer.json
  nonet scan photo.jpg
  nonet print --level hard --count 12 --output hard.pdf

Exit status:
  0  success
  1  a puzzle has no solution, or more than one, or a scan or the Transformer failed
  2  bad input or usage, or a rule that Nonet cannot follow, with the cause on standard error";

#[cfg(feature = "tract")]
const INPUT: &str = "\
Input:
  Lines of 81 cells, grids, forum boxes, .sdk, .sdm, .sdx, .ss, OpenSudoku,
  HoDoKu, spreadsheets and other apps' links, in UTF-8 or UTF-16. Only the
  givens count. A bad item is reported by its line, and the rest go on.
  This command takes only classic 9×9 Sudoku.";

const ANY_INPUT: &str = "\
Input:
  Classic 9×9: lines of 81 cells, grids, forum boxes, .sdk, .sdm, .sdx, .ss,
  OpenSudoku, HoDoKu, spreadsheets and other apps' links.
  Sides of 4, 6, 8, 12 and 16: lines or grids, in 1-16, 1-9 and A-G, 0-F or A-P.
  Variants: f-puzzles JSON, f-puzzles and SudokuPad links, Solo's game IDs and
  Nonet's one-line form. A rule that Nonet cannot follow is named, not ignored.
  Text is UTF-8 or UTF-16. Only the givens count. A bad item is reported by its
  line, and the rest go on.";

const HINT_INPUT: &str = "\
Input:
  Any puzzle that `nonet solve` reads. The entries and eliminations count too,
  if it is a link to a position, a forum box or another app's saved game.";

/// Solve, convert, generate, grade, explain, scan and print Sudoku puzzles.
#[derive(Parser)]
#[command(name = "nonet", version, after_help = OVERVIEW)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, or why it does not have exactly one
    #[command(after_help = ANY_INPUT)]
    Solve(PuzzleArgs),
    /// Write each puzzle as a line, f-puzzles JSON, or a Nonet or SudokuPad link
    #[command(after_help = ANY_INPUT)]
    Convert(ConvertArgs),
    /// Make puzzles that have one solution and exactly the level asked for
    Generate(GenerateArgs),
    /// Print each puzzle's level, rating and hardest technique
    #[command(after_help = ANY_INPUT)]
    Grade(PuzzleArgs),
    /// Explain each puzzle step by step, as a person would solve it
    #[command(after_help = ANY_INPUT)]
    Steps(StepsArgs),
    /// Give the next hint at each position, or name its mistake
    #[command(after_help = HINT_INPUT)]
    Hint(HintArgs),
    /// List the techniques, simplest first
    Techniques(TechniquesArgs),
    /// Read puzzles, handwriting included, from photos and screenshots
    #[cfg(feature = "tract")]
    Scan(ScanArgs),
    /// Make sheets, a booklet or images of puzzles, with their solutions
    Print(PrintArgs),
    /// Count the positions that three textbook solvers search, on classic 9×9 puzzles
    Bench(BenchArgs),
    /// Solve by trial and error with a small Transformer: classic 9×9 Sudoku, or 1-in-3 SAT
    #[command(after_help = INPUT)]
    #[cfg(feature = "tract")]
    Neural(NeuralArgs),
    /// Print a script that completes commands and options in a shell
    Completions { shell: Shell },
}

#[derive(Args)]
pub struct BatchArgs {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub threads: ThreadArgs,
}

#[derive(Args)]
pub struct ThreadArgs {
    /// How many threads to use; the output is the same for any number [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    pub fn start(&self) -> Result<()> {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get));
        pool.build_global().context("cannot start the threads")
    }
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// Files of puzzles, or puzzles or links themselves; standard input if there is none, or for -
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Args)]
pub struct KindArgs {
    /// The side of the grid: 4, 6, 8, 9, 12 or 16
    #[arg(long, value_name = "N", default_value = "9", value_parser = parse_size)]
    pub size: Size,
    /// One rule, or several with commas for a mix; each puzzle needs them all
    #[arg(long, value_delimiter = ',', value_parser = rule_parser(), ignore_case = true)]
    pub rules: Vec<Rule>,
}

impl KindArgs {
    pub fn variety(&self) -> Variety {
        Variety::new(self.size, &self.rules)
    }
}

fn parse_size(text: &str) -> Result<Size> {
    text.parse().ok().and_then(Size::new).context("the sizes are 4, 6, 8, 9, 12 and 16")
}

fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.id()))
        .try_map(|name| name.parse::<Rule>())
}

pub fn seed_or_random(seed: Option<u64>) -> Result<u64> {
    seed.map_or_else(getrandom::u64, Ok).context("cannot pick a random seed")
}

pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    let values = Level::ALL.iter().map(|l| PossibleValue::new(l.id()).help(l.description()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Level>())
}

pub fn technique_parser(known: &[Technique]) -> impl TypedValueParser<Value = Technique> + use<> {
    let ids = known.iter().map(|technique| technique.id());
    PossibleValuesParser::new(ids).try_map(|name| name.parse::<Technique>())
}
