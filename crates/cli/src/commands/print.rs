use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use nonet_formats::{Entry, Reader};
use nonet_generator::Variety;
use nonet_layout::{Details, Puzzle};
use nonet_logic::Level;
use nonet_print::{Files, Order, OrderError, Paper, Printable, Solutions, VariantOrder};
use rayon::prelude::*;

use crate::args::{KindArgs, ThreadArgs, level_parser, seed_or_random};
use crate::batch::Status;
use crate::input::{Source, fault, placed};
use crate::output::Output;
use crate::terminal::warn;

#[derive(Args)]
pub struct PrintArgs {
    /// Files of puzzles to print in place of new ones; - for standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["level", "size", "rules"])]
    files: Vec<PathBuf>,
    /// The PDF to write; - for standard output
    #[arg(short, long, value_name = "F.pdf", default_value = "nonet.pdf")]
    output: PathBuf,
    /// One level, or several with commas for a mix
    #[arg(short, long, default_value = "easy", value_delimiter = ',', value_parser = level_parser(), ignore_case = true)]
    level: Vec<Level>,
    #[command(flatten)]
    kind: KindArgs,
    /// How many new puzzles, or pupils in a class set: up to 1,000 [default: one page's]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<usize>,
    /// 1, 2, 4 or 6
    #[arg(long, value_name = "K", default_value_t = 4)]
    per_page: usize,
    #[arg(long, value_enum, default_value_t = PaperName::A4, ignore_case = true)]
    paper: PaperName,
    /// The heading of every page [default: Sudoku]
    #[arg(long)]
    title: Option<String>,
    /// Where the solutions go
    #[arg(long, value_enum, default_value_t = SolutionsName::Sheets)]
    solutions: SolutionsName,
    /// Nonet's address; each puzzle gets a QR code that opens it there
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// One puzzle, in a different disguise for each pupil
    #[arg(long)]
    class_set: bool,
    /// The same seed gives the same PDF within one release [default: random]
    #[arg(short, long)]
    seed: Option<u64>,
    /// Make a set again, from the code at the foot of its sheets, and the size and rules beside it
    #[arg(long, value_name = "CODE", conflicts_with_all = ["level", "count", "seed", "class_set"])]
    set: Option<String>,
    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

#[derive(Clone, Copy, ValueEnum)]
enum SolutionsName {
    /// After the puzzles, on sheets of their own
    Sheets,
    /// In F-solutions.pdf
    File,
    /// Nowhere
    None,
}

pub fn run(args: &PrintArgs) -> Result<Status> {
    args.threads.start()?;
    let (outputs, order, given) = (args.outputs()?, args.order()?, args.given()?);
    let classic: Option<Vec<_>> = given.iter().map(Puzzle::to_classic).collect();
    let code = args.set.as_deref();
    let printed = match classic {
        Some(given) if args.kind.is_classic() => print(Order { given, ..order }, code),
        Some(_) => {
            print(VariantOrder::new(order, Variety::new(args.kind.size, &args.kind.rules)), code)
        }
        None => print(VariantOrder::of_puzzles(order, given), code),
    };
    let files = match printed {
        Err(improper @ OrderError::Improper(..)) => {
            warn(improper);
            return Ok(Status::Improper);
        }
        printed => printed?,
    };
    let contents = [files.puzzles].into_iter().chain(files.solutions);
    Output::write_all(&Vec::from_iter(outputs.into_iter().zip(contents)))?;
    Ok(Status::Success)
}

fn print<O: Printable>(order: O, code: Option<&str>) -> Result<Files, OrderError> {
    let order = code.into_iter().try_fold(order, O::with_code)?;
    let puzzles =
        order.gather(|indexes| indexes.into_par_iter().map(|at| order.pick(at)).collect())?;
    if puzzles.len() < order.size() {
        warn(format_args!("left out {} that came twice", order.size() - puzzles.len()));
    }
    Ok(order.print_with(&puzzles, None))
}

/// With its title and setter, for its caption.
fn with_names(entry: &Entry) -> Puzzle {
    let mut details = Details::default();
    details.title = entry.title().unwrap_or_default().to_owned();
    details.author = entry.author().unwrap_or_default().to_owned();
    entry.puzzle.to_puzzle().into_owned().with_details(details)
}

impl PrintArgs {
    /// Where the puzzles go, and then the solutions if they have their own file.
    fn outputs(&self) -> Result<Vec<Output>> {
        let puzzles = Output::check(&self.output, &self.files)?;
        if !matches!(self.solutions, SolutionsName::File) {
            return Ok(vec![puzzles]);
        }
        ensure!(
            !puzzles.is_stdout(),
            "--solutions file makes two files, so --output must be a name"
        );
        let mut name = self.output.file_stem().unwrap_or_default().to_owned();
        name.push("-solutions.pdf");
        Ok(vec![puzzles, Output::check(&self.output.with_file_name(name), &self.files)?])
    }

    fn order(&self) -> Result<Order> {
        ensure!(
            self.files.is_empty() || self.count.is_none() || self.class_set,
            "--count is for new puzzles or a class set; every puzzle in a file is printed"
        );
        Ok(Order {
            levels: self.level.clone(),
            given: Vec::new(),
            count: self.count.unwrap_or(self.per_page),
            seed: self.seed.unwrap_or(seed_or_random(None)? % Order::SHORT_SEEDS),
            class_set: self.class_set,
            per_page: self.per_page,
            paper: match self.paper {
                PaperName::A4 => Paper::A4,
                PaperName::Letter => Paper::Letter,
            },
            title: self.title.clone().unwrap_or_default(),
            solutions: match self.solutions {
                SolutionsName::Sheets => Solutions::Sheets,
                SolutionsName::File => Solutions::File,
                SolutionsName::None => Solutions::None,
            },
            site: self.site.clone(),
        })
    }

    fn given(&self) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        for path in &self.files {
            let unreadable = || format!("cannot read {}", path.display());
            let mut source = Source::open(path, Reader::default()).with_context(unreadable)?;
            while let more @ [_, ..] = &source.next_items().with_context(unreadable)?[..] {
                for entry in more {
                    let entry = entry.clone().map_err(|fault| anyhow!(fault))?;
                    entry.check().map_err(|error| anyhow!(placed(&source.name, fault(error))))?;
                    puzzles.push(with_names(&entry));
                }
                ensure!(
                    puzzles.len() <= Order::MOST_PUZZLES,
                    "one PDF holds at most 1,000 puzzles"
                );
            }
        }
        Ok(puzzles)
    }
}
