//! The saved types, apart from the working ones. They change only by gaining optional fields.
//!
//! Format 2 is format 1 for any size and rule. Its number makes the first release set the game aside.

use std::ops::Not;

use nonet_layout::{Candidate, Cell, Details, Digit, DigitSet, Grid, Size};
use nonet_logic::{Level, Link, Technique};
use serde::{Deserialize, Serialize};

use super::game::Event;
use super::square::Square;
use super::{Annotations, Help, HintTaken, Puzzle, Summary};
use crate::save::Metadata;
use crate::{Colour, HelpTaken, Millis};

#[derive(Serialize, Deserialize)]
struct SavedSummary {
    version: u64,
    /// In format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    givens: Option<Grid>,
    /// In format 2, as Nonet's one-line form.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    details: Option<Details>,
    solution: Grid,
    level: Option<Level>,
    daily: Option<i32>,
    played_at: u64,
    solved_on: Option<i32>,
    replay: bool,
    digits: Grid,
    elapsed: u64,
    hints: u32,
    checks: u32,
    reveals: u32,
    log_length: usize,
    #[serde(default, skip_serializing_if = "Not::not")]
    unplayed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bookmark: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    links: Vec<SavedLink>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    struck: Vec<(Cell, DigitSet)>,
}

/// Its two ends, and whether it is strong.
type SavedLink = ([(Cell, Digit); 2], bool);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedEvent {
    Set(Vec<SavedSquare>),
    Undo,
    Redo,
    Hint,
    HintOn(Cell, Option<Technique>),
    Check,
    Reveal,
    Pause,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSquare {
    cell: Cell,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digit: Option<Digit>,
    #[serde(default, skip_serializing_if = "is_empty")]
    corner: DigitSet,
    #[serde(default, skip_serializing_if = "is_empty")]
    centre: DigitSet,
    #[serde(default, skip_serializing_if = "is_empty")]
    ruled_out: DigitSet,
    #[serde(default, skip_serializing_if = "is_empty")]
    swept: DigitSet,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    colour: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    note_colours: Vec<(Digit, String)>,
}

fn is_empty(digits: &DigitSet) -> bool {
    digits.is_empty()
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the saved types have no maps and no fallible fields")
}

pub(super) fn encode_summary(summary: &Summary) -> String {
    let Summary {
        ref puzzle,
        label,
        digits,
        elapsed,
        help,
        log_length,
        is_unplayed,
        ref annotations,
    } = *summary;
    let save_link = |link: &Link<Candidate>| {
        ([link.from, link.to].map(|end| (end.cell, end.digit)), link.strong)
    };
    let (definition, is_classic) = (&puzzle.definition, puzzle.definition.is_classic());
    to_json(&SavedSummary {
        version: if is_classic { 1 } else { 2 },
        givens: is_classic.then(|| puzzle.givens()),
        puzzle: (!is_classic).then(|| definition.to_line()),
        details: Some(definition.details().clone()).filter(|own| *own != Details::default()),
        solution: puzzle.solution,
        level: puzzle.level,
        daily: label.daily,
        played_at: label.played_at,
        solved_on: label.solved_on,
        replay: label.replay,
        digits,
        elapsed,
        hints: help.hints,
        checks: help.checks,
        reveals: help.reveals,
        log_length,
        unplayed: is_unplayed,
        bookmark: annotations.bookmark,
        links: annotations.links.iter().map(save_link).collect(),
        struck: annotations.struck.clone(),
    })
}

pub(super) fn decode_summary(text: &str) -> Option<Summary> {
    let saved: SavedSummary = serde_json::from_str(text).ok()?;
    let load_link = |(ends, strong): SavedLink| {
        let [from, to] = ends.map(|(cell, digit)| Candidate { cell, digit });
        Link::new(from, to, strong)
    };
    let text = if saved.version == 1 { saved.givens?.to_string() } else { saved.puzzle? };
    let definition =
        nonet_layout::Puzzle::from_link_text(&text, saved.details.unwrap_or_default()).ok()?;
    let ends = saved.links.iter().flat_map(|(ends, _)| ends);
    let mut marked =
        ends.map(|&(cell, digit)| (cell, DigitSet::of(digit))).chain(saved.struck.iter().copied());
    let is_whole =
        [saved.solution, saved.digits].iter().all(|grid| grid.size() == definition.size())
            && marked.all(|(cell, digits)| fits(definition.size(), cell, digits));
    let links = is_whole.then(|| saved.links.into_iter().map(load_link).collect())?;
    Some(Summary {
        puzzle: Puzzle { definition, solution: saved.solution, level: saved.level },
        label: Metadata {
            daily: saved.daily,
            played_at: saved.played_at,
            solved_on: saved.solved_on,
            replay: saved.replay,
        },
        digits: saved.digits,
        elapsed: saved.elapsed,
        help: HelpTaken { hints: saved.hints, checks: saved.checks, reveals: saved.reveals },
        log_length: saved.log_length,
        is_unplayed: saved.unplayed,
        annotations: Annotations { bookmark: saved.bookmark, links, struck: saved.struck },
    })
}

pub(super) fn encode_entry(at: Millis, event: &Event) -> String {
    let saved = match event {
        Event::Set(squares) => SavedEvent::Set(squares.iter().map(save_square).collect()),
        Event::Undo => SavedEvent::Undo,
        Event::Redo => SavedEvent::Redo,
        Event::Helped(Help::Hint(None)) => SavedEvent::Hint,
        Event::Helped(Help::Hint(Some(hint))) => SavedEvent::HintOn(hint.cell, hint.technique),
        Event::Helped(Help::Check) => SavedEvent::Check,
        Event::Helped(Help::Reveal) => SavedEvent::Reveal,
        Event::Pause => SavedEvent::Pause,
    };
    to_json(&(at, saved))
}

pub(super) fn decode_entry(text: &str, size: Size) -> Option<(Millis, Event)> {
    let (at, saved) = serde_json::from_str(text).ok()?;
    let event = match saved {
        SavedEvent::Set(squares) => Event::Set(
            squares.iter().map(|square| load_square(square, size)).collect::<Option<_>>()?,
        ),
        SavedEvent::Undo => Event::Undo,
        SavedEvent::Redo => Event::Redo,
        SavedEvent::Hint => Event::Helped(Help::Hint(None)),
        SavedEvent::HintOn(cell, _) if !fits(size, cell, DigitSet::EMPTY) => return None,
        SavedEvent::HintOn(cell, technique) => {
            Event::Helped(Help::Hint(Some(HintTaken { cell, technique })))
        }
        SavedEvent::Check => Event::Helped(Help::Check),
        SavedEvent::Reveal => Event::Helped(Help::Reveal),
        SavedEvent::Pause => Event::Pause,
    };
    Some((at, event))
}

pub fn is_pause(entry: &str) -> bool {
    matches!(serde_json::from_str::<(Millis, &str)>(entry), Ok((_, "pause")))
}

fn save_square(&(cell, square): &(Cell, Square)) -> SavedSquare {
    let name = |colour: Colour| colour.name().to_owned();
    let note_colour = |digit: Digit| Some((digit, name(square.note_colours[digit.index()]?)));
    SavedSquare {
        cell,
        digit: square.digit,
        corner: square.corner,
        centre: square.centre,
        ruled_out: square.ruled_out,
        swept: square.swept,
        colour: square.colour.map(name),
        note_colours: Digit::all().filter_map(note_colour).collect(),
    }
}

fn load_square(saved: &SavedSquare, size: Size) -> Option<(Cell, Square)> {
    let SavedSquare { cell, digit, corner, centre, ruled_out, swept, .. } = *saved;
    let mut square = Square { digit, corner, centre, ruled_out, swept, ..Square::default() };
    if let Some(name) = &saved.colour {
        square.colour = Some(Colour::named(name)?);
    }
    for (digit, name) in &saved.note_colours {
        square.note_colours[digit.index()] = Some(Colour::named(name)?);
    }
    let coloured = saved.note_colours.iter().map(|&(digit, _)| digit);
    let digits = corner | centre | ruled_out | swept | coloured.chain(digit).collect();
    fits(size, cell, digits).then_some((cell, square))
}

fn fits(size: Size, cell: Cell, digits: DigitSet) -> bool {
    cell.index() < size.area() && digits.is_subset(size.digits())
}
