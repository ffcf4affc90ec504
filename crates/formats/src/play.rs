//! Reads puzzles for a person, who can follow rules that Nonet cannot.

use itertools::Itertools;
use nonet_layout::{Details, LayoutError, Puzzle, Sketch};

use crate::draft::Draft;
use crate::reader::read_for;
use crate::{Entry, Outcome, ReadError, ReadErrorKind, fpuzzles};

/// The most characters that are kept of a title or an author's name.
const LONGEST_NAME: usize = 200;
/// The same for the rules.
const LONGEST_RULES: usize = 10_000;

/// What a text is read for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    /// A puzzle with a rule that is not understood is refused.
    #[default]
    Solve,
    /// It is kept as a drawing.
    Play,
}

/// As [`read`](crate::read), but each puzzle has its [details](Puzzle::details), and an f-puzzles or
/// SudokuPad puzzle with a rule that Nonet cannot follow comes back [drawn](Puzzle::drawn).
///
/// It solves a puzzle if [`Entry::check`] would, so it may take as long as that.
pub fn read_to_play(bytes: &[u8]) -> Vec<Result<Puzzle, ReadError>> {
    read_for(Purpose::Play, bytes).into_iter().map(|reading| reading.map(to_puzzle)).collect()
}

impl Purpose {
    /// The outcome, unless a drawing is to stand in for it. `draw` reads all but the clues, and draws.
    pub fn or_drawn(
        self,
        outcome: Outcome,
        draw: impl FnOnce() -> Outcome<(Draft, Sketch)>,
    ) -> Outcome {
        if self == Self::Solve {
            return outcome;
        }
        let checked = outcome.and_then(|entry| entry.check().map(|()| entry).map_err(|e| e.cause));
        let entry = checked.or_else(|cause| {
            let unknown = unknown_rule(&cause).ok_or(cause)?;
            let (draft, sketch) = draw()?;
            draft.finish_as_drawn(unknown, sketch)
        });
        entry.map(tidied)
    }
}

/// What was not understood, unless the fault is one that no player could overcome either.
fn unknown_rule(cause: &ReadErrorKind) -> Option<String> {
    match cause {
        ReadErrorKind::UnknownRule(rule) => Some(rule.clone()),
        ReadErrorKind::OtherSolution(place) => {
            Some(format!("a stated solution that differs from Nonet's at {place}"))
        }
        ReadErrorKind::Layout(LayoutError::Cells { .. } | LayoutError::Given { .. }) => None,
        ReadErrorKind::Layout(_) | ReadErrorKind::Clue { .. } => Some(cause.to_string()),
        _ => None,
    }
}

fn to_puzzle(entry: Entry) -> Puzzle {
    let (mut details, found) = (Details::default(), *entry.details.unwrap_or_default());
    details.title = found.title.unwrap_or_default();
    details.author = found.author.unwrap_or_default();
    details.rules = found.rules;
    details.drawn = found.drawn;
    entry.puzzle.to_puzzle().into_owned().with_details(details)
}

/// Makes another app's texts fit to show.
fn tidied(mut entry: Entry) -> Entry {
    if let Some(details) = &mut entry.details {
        for name in details.title.iter_mut().chain(&mut details.author) {
            *name = shortened(name, LONGEST_NAME);
        }
        details.rules = shortened(&unescaped(&details.rules), LONGEST_RULES);
        // What Nonet writes for a setter who gave no rules is not the setter's.
        if details.rules == fpuzzles::name_rules(entry.puzzle.to_puzzle().layout()) {
            details.rules.clear();
        }
    }
    entry
}

/// Some links have had their line breaks escaped, once or more.
fn unescaped(rules: &str) -> String {
    rules.split("\\n").map(|line| line.trim_end_matches('\\')).join("\n")
}

fn shortened(text: &str, longest: usize) -> String {
    let text = text.trim();
    match text.chars().nth(longest) {
        Some(_) => text.chars().take(longest - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}
