//! Sorts lines among the formats, and puts their puzzles in order.

use std::mem::take;

use super::block::Block;
use super::one_line::is_cell;
use super::tidy::tidy;
use super::{BYTE_LIMIT, Entry, Outcome, ReadError, ReadErrorKind, Reading};
use super::{hodoku, links, one_line, opensudoku, simple_sudoku, tatham};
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
    /// Lines that are faults if they turn out to stand in a list, each with whether it is prose.
    strays: Vec<(ReadError, bool)>,
    /// How many one-line puzzles in a row have come last.
    listed: usize,
    has_found: bool,
    pub ready: Vec<Reading>,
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
    pub fn line(&mut self, line: Option<&str>) {
        self.number += 1;
        let Some(line) = line else { return self.list(vec![Err(ReadErrorKind::TooLong.into())]) };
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
        let line = tidy(line);
        let text = line.trim();
        if line.trim_matches(' ').is_empty() {
            return self.blank();
        }
        self.sort(&line, text);
        self.blanks = 0;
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
        for (outcome, title, offset) in opensudoku::read(&document) {
            self.title = title.as_deref().and_then(titled);
            self.hold(outcome, start + offset);
        }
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
            self.hold(outcome, block.start + if block.lines.len() > 17 { 9 * index } else { 0 });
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
    fn list(&mut self, found: Vec<Outcome>) {
        self.enter_list();
        for outcome in found {
            self.hold(outcome, self.number);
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
            self.ready.push(Ok(Entry { snapshot: givens.into(), title, line: self.number }));
        }
    }

    fn enter_list(&mut self) {
        self.end_block();
        self.release();
        self.ready.extend(self.strays.drain(..).map(|(fault, _)| Err(fault)));
        (self.listed, self.blanks) = (self.listed + 1, 0);
    }

    fn hold(&mut self, outcome: Outcome, line: u64) {
        let title = self.title.take();
        self.has_found = true;
        if outcome.as_ref().is_ok_and(|snapshot| self.follows_from_previous(snapshot)) {
            return;
        }
        self.release();
        self.previous = outcome.as_ref().ok().map(|snapshot| snapshot.givens);
        match outcome {
            Ok(snapshot) => self.held = Some(Entry { snapshot, title, line }),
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
        if self.held.is_some() {
            self.ready.extend(self.held.take().map(Ok));
        }
    }

    pub fn finish(mut self) -> Vec<Reading> {
        self.end_xml();
        self.end_block();
        self.release();
        // After a lone puzzle, a sentence is a message and no fault.
        let strays = self.strays.drain(..).filter(|&(_, is_prose)| {
            self.listed > 1 || !is_prose && (self.listed == 1 || !self.has_found)
        });
        self.ready.extend(strays.map(|(fault, _)| Err(fault)));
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

/// `#/play` is a link, and `#12` before a puzzle is its number.
fn comment_in(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("//").or(text.strip_prefix('#'))?;
    let is_numbered = rest.split_once([' ', '\t']).is_some_and(|(number, puzzle)| {
        number.trim_end_matches([':', '.']).parse::<u32>().is_ok()
            && !puzzles_in(puzzle).0.is_empty()
    });
    (!rest.starts_with('/') && !is_numbered).then_some(rest)
}

/// What a line holds by itself, and the rest of it.
fn puzzles_in(line: &str) -> (Vec<Outcome>, String) {
    let text = line.trim();
    match links::read(text) {
        Some(linked) if linked.iter().any(Result::is_ok) => (linked, String::new()),
        // A link that cannot be read may only be the source of a puzzle beside it.
        Some(linked) => {
            let beside = Vec::from_iter(text.split_whitespace().filter(|word| !word.contains('/')));
            let found = one_line::read(&beside.join(" "));
            if found.0.iter().any(Result::is_ok) { found } else { (linked, String::new()) }
        }
        None => match hodoku::read(text).or(tatham::read(text)) {
            Some(found) => (vec![found], String::new()),
            None => one_line::read(line),
        },
    }
}

fn titled(text: &str) -> Option<String> {
    Some(text.trim())
        .filter(|text| !text.is_empty())
        .map(|text| text.chars().take(LONGEST_TITLE).collect())
}
