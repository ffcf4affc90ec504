//! Sorts lines among the formats, and puts their puzzles in order.

use std::mem::take;

use super::block::Block;
use super::echo::{Echo, Match};
use super::line::{comment_in, pieces, puzzles_in};
use super::one_line::is_cell;
use super::tidy::tidy;
use super::{BYTE_LIMIT, Entry, ReadError, ReadErrorKind, Reading, Readings};
use super::{one_line, opensudoku, simple_sudoku};
use crate::{Grid, Snapshot};

const LONGEST_TITLE: usize = 80;
/// Lines of prose are forgotten past this many.
const MOST_STRAYS: usize = 1000;

#[derive(Default)]
pub struct Sorter {
    number: u64,
    blanks: usize,
    block: Block,
    /// An XML document so far, and its first line.
    xml: Option<(String, u64)>,
    section: Section,
    title: Option<String>,
    /// A grid that later lines may add to.
    held: Option<Entry>,
    /// The last puzzle, whose solution may follow.
    previous: Option<Grid>,
    echo: Option<Box<Echo>>,
    /// Lines that are faults if they turn out to stand in a list, each with whether it is prose.
    strays: Vec<(ReadError, bool)>,
    /// How many one-line puzzles in a row have come last.
    listed: usize,
    has_found: bool,
    is_binary: bool,
    pub ready: Readings,
}

/// The parts of an .sdk file.
#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Puzzle,
    State,
    Other,
}

impl Sorter {
    /// `span` is how many of the text's lines this one stands for.
    pub fn line(&mut self, line: Option<&str>, span: u64) {
        self.number += 1;
        match line {
            _ if self.is_binary => {}
            Some(line) if self.previous.is_none() && is_binary(line) => {
                *self = Self { is_binary: true, has_found: true, ..Self::default() };
                self.ready.push(Err(ReadErrorKind::NotText.into()));
            }
            Some(line) => self.text_line(line),
            None => self.list(vec![Err(ReadErrorKind::TooLong.into())]),
        }
        self.number += span - 1;
    }

    /// Another reader's puzzle: an item of a list if it takes one line, and otherwise like a grid.
    pub fn pass_over(&mut self, span: u64) {
        self.end_echo();
        self.end_block();
        if span == 1 {
            self.enter_list();
        } else {
            self.release();
            self.strays.clear();
            (self.listed, self.blanks) = (0, 0);
        }
        (self.has_found, self.title) = (true, None);
        self.number += span;
    }

    fn text_line(&mut self, line: &str) {
        match self.echo.as_mut().map(|echo| echo.offer(line)) {
            Some(Match::Partial) => return,
            Some(Match::Whole) => return self.echo = None,
            Some(Match::Failed) => self.end_echo(),
            None => {}
        }
        if self.xml.is_some() || opensudoku::starts(line) {
            return self.xml_line(line);
        }
        // Long lists spend their time here.
        if line.len() == 81
            && let Ok(grid) = line.parse::<Grid>()
            && grid != Grid::EMPTY
            && !one_line::ends_a_sentence(line)
        {
            return self.plain(grid);
        }
        for piece in pieces(line) {
            let line = tidy(piece);
            if line.trim_matches(' ').is_empty() {
                self.blank();
            } else {
                self.sort(&line, line.trim());
                self.blanks = 0;
            }
        }
    }

    fn sort(&mut self, line: &str, text: &str) {
        if let Some(comment) = comment_in(text) {
            return self.comment(comment);
        }
        if let Some(section) = Section::named(text) {
            self.end_block();
            self.section = section;
            return;
        }
        if self.section == Section::Other {
            return;
        }
        if let Some(change) = simple_sudoku::read(text) {
            self.end_block();
            if let Some(held) = &mut self.held {
                return change.apply(&mut held.snapshot);
            }
        }
        let (found, rest) = puzzles_in(line);
        if !found.is_empty() {
            self.end_block();
            self.title = titled(&rest).or(self.title.take());
            let linked = found.iter().flatten().next_back().filter(|_| text.contains("#/play?"));
            self.echo = linked.map(|entry| Echo::of(entry.snapshot.clone()).into());
            self.list(found);
        } else if self.block.takes(line) {
            if self.block.lines.is_empty() {
                self.block =
                    Block { start: self.number, blanks_before: self.blanks, lines: Vec::new() };
            }
            self.block.lines.push(line.to_owned());
            if self.block.is_full() {
                self.end_block();
            }
        } else {
            self.end_block();
            self.title = titled(text);
            self.stray(text, self.number);
        }
    }

    fn blank(&mut self) {
        self.blanks += 1;
        if self.block.lines.is_empty() || self.block.ends_at_blank() {
            self.end_block();
        } else {
            self.block.lines.push(String::new());
        }
    }

    /// In an .sdk file, a letter says what each comment is, and `D` is the description.
    fn comment(&mut self, comment: &str) {
        self.title = comment.strip_prefix(['D', ' ']).and_then(titled).or(self.title.take());
    }

    fn xml_line(&mut self, line: &str) {
        self.end_block();
        let (document, _) = self.xml.get_or_insert((String::new(), self.number));
        if document.len() <= BYTE_LIMIT {
            document.extend([line, "\n"]);
        }
        if opensudoku::ends(line) {
            self.end_xml();
        }
    }

    fn end_xml(&mut self) {
        let Some((document, start)) = self.xml.take() else { return };
        opensudoku::read(&document, &mut |outcome, title, offset| {
            self.title = title.and_then(titled);
            self.hold(outcome.map(Entry::of), start + offset);
        });
    }

    /// Sorts the lines that began like a link's drawing, and were not.
    fn end_echo(&mut self) {
        let held = self.echo.take().map(|echo| echo.held).unwrap_or_default();
        held.iter().for_each(|line| self.text_line(line));
    }

    fn end_block(&mut self) {
        if self.block.lines.is_empty() {
            return;
        }
        let block = take(&mut self.block);
        let grids = block.read();
        if grids.is_empty() {
            return (block.start..)
                .zip(&block.lines)
                .for_each(|(number, line)| self.stray(line.trim(), number));
        }
        self.strays.clear();
        self.listed = 0;
        for (index, outcome) in (0..).zip(grids) {
            let offset = if block.lines.len() > 17 { 9 * index } else { 0 };
            self.hold(outcome.map(Entry::of), block.start + offset);
        }
    }

    /// Headings and statistics may stand in a list. Anything else is a puzzle gone wrong.
    fn stray(&mut self, text: &str, line: u64) {
        let words = text.split_whitespace().count();
        let is_heading =
            text.contains(':') || words > 1 && text.ends_with(|c: char| c.is_ascii_digit());
        let is_cells = text.chars().all(is_cell) && text.contains(|c: char| c.is_ascii_digit());
        let is_note = is_heading || !text.contains(|c: char| !c.is_ascii_punctuation() && c != ' ');
        if (is_cells || !is_note && self.listed > 0) && self.strays.len() < MOST_STRAYS {
            let cause =
                if is_cells { ReadErrorKind::Length(text.len()) } else { ReadErrorKind::Stray };
            self.strays.push((ReadError { line, ..cause.into() }, words > 1));
        }
    }

    /// Puzzles that each take one line.
    fn list(&mut self, found: Vec<Reading>) {
        self.enter_list();
        for reading in found {
            self.hold(reading, self.number);
            self.release();
        }
    }

    /// [`Self::list`] for bare givens, without moving a whole snapshot about.
    fn plain(&mut self, givens: Grid) {
        self.enter_list();
        self.has_found = true;
        let title = self.title.take();
        if !self.solves_previous(&givens) {
            self.previous = Some(givens);
            self.ready.push_givens(givens, title, self.number);
        }
    }

    fn enter_list(&mut self) {
        self.end_block();
        self.release();
        self.strays.drain(..).for_each(|(fault, _)| self.ready.push(Err(fault)));
        (self.listed, self.blanks) = (self.listed + 1, 0);
    }

    fn hold(&mut self, reading: Reading, line: u64) {
        let title = self.title.take();
        self.has_found = true;
        if reading.as_ref().is_ok_and(|entry| self.follows_from_previous(&entry.snapshot)) {
            return;
        }
        self.release();
        self.previous = reading.as_ref().ok().map(|entry| entry.snapshot.givens);
        match reading {
            Ok(entry) => {
                let title = entry.title.as_deref().and_then(titled).or(title);
                self.held = Some(Entry { title, line, ..entry });
            }
            Err(fault) => self.ready.push(Err(ReadError { line, ..fault })),
        }
    }

    /// Whether this is the last puzzle's solution, or progress on it, which is then kept with it.
    fn follows_from_previous(&mut self, next: &Snapshot) -> bool {
        let Some(givens) = self.previous else { return false };
        let is_progress =
            || self.section == Section::State || next.centre.iter().any(|notes| !notes.is_empty());
        match &mut self.held {
            Some(held)
                if is_progress()
                    && !held.snapshot.has_progress()
                    && next.digits.keeping(givens.filled()) == givens =>
            {
                held.snapshot = Snapshot { givens, ..next.clone() };
                true
            }
            _ => self.solves_previous(&next.givens),
        }
    }

    fn solves_previous(&self, grid: &Grid) -> bool {
        grid.is_full()
            && self.previous.is_some_and(|givens| *grid != givens && grid.solves(&givens))
    }

    fn release(&mut self) {
        if let Some(held) = self.held.take() {
            self.ready.push(Ok(held));
        }
    }

    pub fn finish(mut self) -> Readings {
        self.end_echo();
        self.end_xml();
        self.end_block();
        self.release();
        // After a lone puzzle, a sentence is a message and no fault.
        let strays = self.strays.drain(..).filter(|&(_, is_prose)| {
            self.listed > 1 || !is_prose && (self.listed == 1 || !self.has_found)
        });
        strays.for_each(|(fault, _)| self.ready.push(Err(fault)));
        if !self.has_found && self.ready.is_empty() {
            self.ready.push(Err(ReadErrorKind::Nothing.into()));
        }
        self.ready
    }
}

impl Section {
    fn named(line: &str) -> Option<Self> {
        match &*line.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" | "colours" | "colors" | "solution" => Some(Self::Other),
            _ => None,
        }
    }
}

/// A text may have a stray NUL, but not among other bytes that are no characters.
fn is_binary(line: &str) -> bool {
    let is_junk =
        |c: char| c == char::REPLACEMENT_CHARACTER || c.is_control() && !"\0\t".contains(c);
    line.contains('\0') && line.contains(is_junk)
}

fn titled(text: &str) -> Option<String> {
    Some(text.trim())
        .filter(|text| !text.is_empty())
        .map(|text| text.chars().take(LONGEST_TITLE).collect())
}
