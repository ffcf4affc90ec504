//! Runs a command over many puzzles: in parallel, printed in input order.

use std::fmt::{Display, Write};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;
use nonet_formats::{Entry, ReadError, Reader};
use nonet_report::{Explained, Graded, Hinted, Solved};
use rayon::prelude::*;
use serde::Serialize;

use crate::args::{BatchArgs, PuzzleArgs};
use crate::input::{Input, Parsed, Parser, fault, file_size, is_stdin, placed};
use crate::progress::ProgressDisplay;
use crate::rounds::Rounds;

/// The exit status. The worst one met is the run's.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    Improper = 1,
    BadInput = 2,
}

/// What a command says of one puzzle, in JSON or, through `Display`, for people.
pub trait Report: Serialize + Display + Default {
    /// Whether it leaves the exit status at 0.
    fn is_proper(&self) -> bool;
}

impl Report for Solved {
    fn is_proper(&self) -> bool {
        self.solution.is_some()
    }
}

impl Report for Graded {
    fn is_proper(&self) -> bool {
        self.error.is_none()
    }
}

impl Report for Explained {
    fn is_proper(&self) -> bool {
        self.error.is_none()
    }
}

impl Report for Hinted {
    fn is_proper(&self) -> bool {
        self.error.is_none()
    }
}

/// An item that is no puzzle: the command's fields, all null, and the cause.
#[derive(Serialize)]
struct Unreadable<'a, R> {
    #[serde(flatten)]
    unknown: R,
    error: &'a str,
}

/// The answers to a run of items, in one buffer.
#[derive(Default)]
struct Answers {
    text: String,
    status: Status,
    /// Each with its place in the text.
    complaints: Vec<(usize, String)>,
}

impl Answers {
    fn add<R: Report>(&mut self, item: Result<R, String>, args: &BatchArgs) -> Result<()> {
        match item {
            Ok(report) => {
                match args.json {
                    true => writeln!(self.text, "{}", serde_json::to_string(&report)?)?,
                    false => writeln!(self.text, "{report}")?,
                }
                if !report.is_proper() {
                    self.status = self.status.max(Status::Improper);
                }
            }
            Err(error) => {
                if args.json {
                    let unreadable = Unreadable { unknown: R::default(), error: &error };
                    writeln!(self.text, "{}", serde_json::to_string(&unreadable)?)?;
                }
                self.status = Status::BadInput;
                self.complaints.push((self.text.len(), error));
            }
        }
        Ok(())
    }
}

impl BatchArgs {
    pub fn line(&self, item: &(impl Serialize + Display)) -> serde_json::Result<String> {
        Ok(if self.json { serde_json::to_string(item)? } else { item.to_string() } + "\n")
    }
}

/// For a command that takes puzzles of every size and rule, and may still refuse one.
pub fn for_each_entry<R: Report>(
    args: &PuzzleArgs,
    report: impl Fn(&Entry) -> Result<R, ReadError> + Sync,
) -> Result<Status> {
    answer_each(args, Reader::default, |entry| report(entry).map_err(fault))
}

/// `parser` makes one for each file.
#[cfg(feature = "tract")]
pub fn for_each_item<P: Parser<Item: Sync>, R: Report>(
    args: &PuzzleArgs,
    parser: impl Fn() -> P + Sync,
    report: impl Fn(&P::Item) -> R + Sync,
) -> Result<Status> {
    answer_each(args, parser, |item| Ok(report(item)))
}

/// For a command whose own faults come with a line and a cause.
pub fn answer_each<P: Parser<Item: Sync>, R: Report>(
    args: &PuzzleArgs,
    parser: impl Fn() -> P + Sync,
    report: impl Fn(&P::Item) -> Parsed<R> + Sync,
) -> Result<Status> {
    args.batch.threads.start()?;
    let stdin = [PathBuf::from("-")];
    let paths = if args.files.is_empty() { &stdin[..] } else { &args.files };
    let typed = paths.iter().any(|path| is_stdin(path)) && io::stdin().is_terminal();
    let total_bytes = paths.iter().map(|path| file_size(path)).sum();
    let progress =
        if typed { ProgressDisplay::never_shown() } else { ProgressDisplay::new(total_bytes) };
    if typed {
        progress.warn("type or paste puzzles; Ctrl+D ends");
    }
    let mut run = Run {
        args: &args.batch,
        report: &report,
        progress,
        status: Status::Success,
        answered: 0,
        bytes: 0,
        puzzles: 0,
        rounds: Rounds::default(),
        unprinted: Vec::new(),
    };
    // On a thread of the pool, so that no hand-over to it comes between two reads.
    rayon::scope(|_| paths.iter().try_for_each(|path| run.read(path, parser())))?;
    Ok(run.status)
}

struct Run<'a, T, R> {
    args: &'a BatchArgs,
    report: &'a (dyn Fn(&T) -> Parsed<R> + Sync),
    progress: ProgressDisplay,
    status: Status,
    /// How far into the input the answers have got.
    answered: u64,
    /// The size of the files already read.
    bytes: u64,
    puzzles: u64,
    rounds: Rounds,
    unprinted: Vec<Answers>,
}

impl<T: Send + Sync, R: Report> Run<'_, T, R> {
    /// Fails only if the output does: trouble with a file is reported, and the run goes on.
    fn read(&mut self, path: &Path, parser: impl Parser<Item = T>) -> Result<()> {
        let mut source = match Input::open(path, parser) {
            Ok(source) => source,
            Err(error) => return self.give_up_on(&path.display(), &error),
        };
        let name = source.name.clone();
        let (mut next, may_wait) = (source.next_items(), file_size(path).is_none());
        loop {
            let puzzles = match next {
                Ok(puzzles) if puzzles.is_empty() => break,
                Ok(puzzles) => puzzles,
                Err(error) => return self.give_up_on(&source.name, &error),
            };
            // Reading cannot be shared out, so one thread reads ahead while the rest answer. Nor can
            // printing, so that goes beside the next read, unless the read may be waiting for someone
            // to see the answers.
            let position = self.bytes + source.bytes_read;
            let served;
            let serve = || {
                self.serve(&name, &puzzles, position)?;
                if may_wait { self.flush() } else { Ok(()) }
            };
            (served, next) = rayon::join(serve, || source.next_items());
            served?;
        }
        self.bytes += source.bytes_read;
        self.flush()
    }

    /// `end` is how far into the input these reach.
    fn serve(&mut self, source: &str, mut items: &[Result<T, String>], end: u64) -> Result<()> {
        while !items.is_empty() {
            self.flush()?;
            let (report, args) = (self.report, self.args);
            let (answers, size) = self.rounds.run(items.len() as u64, |size| {
                let add = |mut answers: Answers, item: &Result<T, String>| {
                    let answer = match item {
                        Ok(item) => report(item).map_err(|fault| placed(source, fault)),
                        Err(cause) => Err(cause.clone()),
                    };
                    answers.add(answer, args).map(|()| answers)
                };
                let round = items[..size as usize].par_iter().with_max_len(256);
                round.try_fold(Answers::default, add).collect::<Result<_>>()
            });
            self.unprinted = answers?;
            self.answered += end.saturating_sub(self.answered) * size / items.len() as u64;
            self.puzzles += size;
            self.progress.update(self.answered, self.puzzles);
            items = &items[size as usize..];
        }
        Ok(())
    }

    fn give_up_on(&mut self, source: &dyn Display, error: &io::Error) -> Result<()> {
        let mut answers = Answers::default();
        answers.add::<R>(Err(format!("cannot read {source}: {error}")), self.args)?;
        self.unprinted.push(answers);
        self.flush()
    }

    fn flush(&mut self) -> Result<()> {
        std::mem::take(&mut self.unprinted).into_iter().try_for_each(|answers| self.print(answers))
    }

    fn print(&mut self, answers: Answers) -> Result<()> {
        self.status = self.status.max(answers.status);
        let mut printed = 0;
        for (place, cause) in answers.complaints {
            self.progress.print(&answers.text[printed..place])?;
            self.progress.warn(&cause);
            printed = place;
        }
        Ok(self.progress.print(&answers.text[printed..])?)
    }
}
