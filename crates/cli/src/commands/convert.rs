use std::fmt;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use nonet_formats::Entry;
use nonet_report::Described;
use serde::Serialize;

use crate::args::PuzzleArgs;
use crate::batch::{Report, Status, for_each_entry};

#[derive(Args)]
pub struct ConvertArgs {
    /// The form to write, one puzzle a line
    #[arg(long, value_enum, value_name = "FORM", ignore_case = true)]
    to: Form,
    /// Nonet's address, for --to link [default: none, so that links start at #]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    #[command(flatten)]
    puzzles: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// 81 cells for a classic puzzle, and otherwise Nonet's one-line form
    Line,
    /// f-puzzles JSON
    Fpuzzles,
    /// A link to Nonet
    Link,
    /// A link to SudokuPad
    Sudokupad,
}

#[derive(Default, Serialize)]
struct Converted {
    #[serde(flatten)]
    puzzle: Described,
    text: Option<String>,
}

pub fn run(args: &ConvertArgs) -> Result<Status> {
    if let Some(site) = &args.site {
        ensure!(args.to == Form::Link, "--site is only for --to link");
        let host = site.strip_prefix("https://").or(site.strip_prefix("http://"));
        let is_unfit = |c: char| c.is_whitespace() || c.is_control() || "?#".contains(c);
        ensure!(
            host.is_some_and(|host| !host.is_empty() && !host.contains(is_unfit)),
            "the site's address must start with https:// or http://, and have no space, ? or #"
        );
    }
    for_each_entry(&args.puzzles, |entry: &Entry| {
        // What is written has no prose, so a rule that was not understood would be lost for good.
        entry.check()?;
        let text = match args.to {
            Form::Line => entry.puzzle.to_string(),
            Form::Fpuzzles => entry.to_fpuzzles(),
            Form::Link => entry.puzzle.to_link(args.site.as_deref().unwrap_or_default()),
            Form::Sudokupad => entry.to_sudokupad(),
        };
        Ok(Converted { puzzle: entry.puzzle.clone().into(), text: Some(text) })
    })
}

impl Report for Converted {
    fn is_proper(&self) -> bool {
        true
    }
}

impl fmt::Display for Converted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.as_deref().unwrap_or_default())
    }
}
