mod files;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use nonet_formats::Reader;
use nonet_layout::Puzzle;
use nonet_logic::{Level, Technique};
use nonet_print::{
    Binding, LargeFont, Order, OrderError, Paper, PuzzleSet, SetPuzzle, Solutions, Source, Style,
};
use rayon::prelude::*;

use crate::args::{KindArgs, ThreadArgs, level_parser, seed_or_random, technique_parser};
use crate::batch::Status;
use crate::input::{Input, fault, placed};
use crate::language::LanguageArgs;
use crate::terminal::warn;
use files::{Format, Target};

/// How many puzzles a booklet has unless it is told.
const BOOKLET_COUNT: usize = 24;

#[derive(Args)]
pub struct PrintArgs {
    /// Files of puzzles to print in place of new ones; - for standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["level", "size", "rules", "technique"])]
    files: Vec<PathBuf>,
    /// A .pdf, one image as .svg or .png with its answer in NAME-solution, or images in a .zip; - for standard output [default: nonet.pdf; nonet.zip for images]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format, where the output's name does not say it [default: pdf; png in a zip]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// One level, or several with commas for a mix
    #[arg(short, long, default_value = "easy", value_delimiter = ',', value_parser = level_parser(), ignore_case = true)]
    level: Vec<Level>,
    #[command(flatten)]
    kind: KindArgs,
    /// A worksheet: this technique's worked example, and puzzles that need it
    #[arg(short, long, value_name = "NAME", value_parser = technique_parser(Technique::every()), ignore_case = true, hide_possible_values = true, conflicts_with = "level")]
    technique: Option<Technique>,
    /// How many new puzzles, or pupils in a class set: up to 1,000 [default: one page's, or one a level; 24 in a booklet]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<usize>,
    /// 1, 2, 4 or 6 [default: 4; 1 in large print or on a booklet's paper]
    #[arg(long, value_name = "K")]
    per_page: Option<usize>,
    /// The size of a page [default: a4; a5 for a booklet]
    #[arg(long, value_parser = paper_parser(), ignore_case = true)]
    paper: Option<Paper>,
    /// With a cover, a page of rules, page numbers and inner margins
    #[arg(long)]
    booklet: bool,
    /// A booklet with two pages a side, to print on both sides, flipped on the short edge, and fold
    #[arg(long)]
    fold: bool,
    /// Larger digits and words, and heavier lines
    #[arg(long)]
    large_print: bool,
    /// The first puzzle's number
    #[arg(long, value_name = "N", default_value_t = 1)]
    start: u32,
    /// A line for a name on each page of puzzles
    #[arg(long)]
    name_line: bool,
    /// Leave out the credit and the set's code, and on sheets the page numbers
    #[arg(long)]
    no_footer: bool,
    /// The heading of every page [default: Sudoku]
    #[arg(long)]
    title: Option<String>,
    /// Where the solutions go
    #[arg(long, value_enum, default_value_t = SolutionsName::Sheets)]
    solutions: SolutionsName,
    /// Nonet's address; each puzzle gets a QR code that opens it there
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// One puzzle of each level, in a different disguise for each pupil
    #[arg(long)]
    class_set: bool,
    /// The same seed gives the same PDF within one release [default: random]
    #[arg(short, long)]
    seed: Option<u64>,
    /// Make a set again, from the code at the foot of its sheets, and the size, rules and technique beside it
    #[arg(long, value_name = "CODE", conflicts_with_all = ["level", "count", "seed", "class_set"])]
    set: Option<String>,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

fn paper_parser() -> impl TypedValueParser<Value = Paper> {
    let named = |name: String| {
        Paper::ALL.iter().copied().find(|paper| name.eq_ignore_ascii_case(paper.id()))
    };
    PossibleValuesParser::new(Paper::ALL.iter().map(|paper| paper.id()))
        .try_map(move |name| named(name).context("there is no such paper"))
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
    args.language.activate();
    add_fonts();
    let target = Target::check(args)?;
    let set = PuzzleSet::new(args.order(&target)?, args.source()?).with_style(args.style());
    let gathered = args.set.iter().try_fold(set, |set, code| set.with_code(code)).and_then(|set| {
        let puzzles = gather(&set)?;
        Ok((set, puzzles))
    });
    let (set, puzzles) = match gathered {
        Err(improper @ OrderError::Improper(..)) => {
            warn(improper);
            return Ok(Status::Improper);
        }
        gathered => gathered?,
    };
    target.write(&set, &puzzles)?;
    Ok(Status::Success)
}

fn add_fonts() {
    macro_rules! font {
        ($name:literal) => {
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), env!("FONTS"), $name))
        };
    }
    LargeFont::Japanese.install(font!("print-ja.otf"));
    LargeFont::Chinese.install(font!("print-zh.otf"));
}

fn gather(set: &PuzzleSet) -> Result<Vec<SetPuzzle>, OrderError> {
    let puzzles = set.gather(|indexes| indexes.into_par_iter().map(|at| set.pick(at)).collect())?;
    if puzzles.len() < set.size() {
        warn(format_args!("left out {} that came twice", set.size() - puzzles.len()));
    }
    Ok(puzzles)
}

impl PrintArgs {
    fn style(&self) -> Style {
        let mut style = Style::default();
        style.binding = match (self.fold, self.booklet) {
            (true, _) => Binding::Folded,
            (_, true) => Binding::Booklet,
            _ => Binding::Sheets,
        };
        (style.large_print, style.first_number) = (self.large_print, self.start);
        (style.name_line, style.footer) = (self.name_line, !self.no_footer);
        style
    }

    fn source(&self) -> Result<Source> {
        Ok(match self.technique {
            Some(technique) => Source::Needing(self.kind.variety(), technique),
            None if self.files.is_empty() => Source::New(self.kind.variety()),
            None => Source::Given(self.given()?),
        })
    }

    fn order(&self, target: &Target) -> Result<Order> {
        ensure!(
            self.files.is_empty() || self.count.is_none() || self.class_set,
            "--count is for new puzzles or a class set; every puzzle in a file is printed"
        );
        let is_booklet = self.booklet || self.fold;
        let paper = self.paper.unwrap_or(if is_booklet { Paper::A5 } else { Paper::A4 });
        let is_one_a_page = paper.is_small() || self.large_print || target.is_one_image();
        let per_page = self.per_page.unwrap_or(if is_one_a_page { 1 } else { 4 });
        Ok(Order {
            levels: self.level.clone(),
            given: Vec::new(),
            count: self.count.unwrap_or(if is_booklet {
                BOOKLET_COUNT
            } else {
                per_page.max(self.level.len())
            }),
            seed: self.seed.unwrap_or(seed_or_random(None)? % Order::SHORT_SEEDS),
            class_set: self.class_set,
            per_page,
            paper,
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
            let mut source = Input::open(path, Reader::default()).with_context(unreadable)?;
            while let more @ [_, ..] = &source.next_items().with_context(unreadable)?[..] {
                for entry in more {
                    let entry = entry.clone().map_err(|fault| anyhow!(fault))?;
                    entry.check().map_err(|error| anyhow!(placed(&source.name, fault(error))))?;
                    puzzles.push(entry.to_titled());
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
