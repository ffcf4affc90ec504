//! A puzzle's caption and rules, in characters that the font has.

use nonet_layout::{Figure, Puzzle};
use nonet_text::{Describe, list, t};
use unicode_linebreak::linebreaks;
use unicode_normalization::UnicodeNormalization;

use crate::{SetPuzzle, font};

/// Stands for a character that the font lacks. A plain `?` is a clue in some puzzles.
const MISSING: &str = "[?]";

/// Its number and level, and then its title and setter.
pub fn caption(number: u64, pick: &SetPuzzle) -> String {
    let start = match pick.level {
        Some(level) => t!(sheet_caption, number, level = level.describe()),
        None => t!(sheet_number, number),
    };
    let details = pick.puzzle.details();
    let [title, author] = [&details.title, &details.author].map(|text| printable(text));
    match (title.is_empty(), author.is_empty()) {
        (true, true) => start,
        (false, true) => t!(sheet_caption_title, start, title),
        (true, false) => t!(sheet_caption_setter, start, author),
        (false, false) => t!(sheet_caption_title_and_setter, start, title, author),
    }
}

/// In paragraphs: Nonet's wording, or the setter's for rules that Nonet cannot follow.
pub fn rules(puzzle: &Puzzle) -> Vec<String> {
    let details = puzzle.details();
    let mut paragraphs = match puzzle.drawn() {
        None => vec![list::sentences(nonet_logic::rules(puzzle.layout()))],
        Some(_) if details.rules.trim().is_empty() => vec![t!(sheet_no_rules)],
        Some(_) => details.rules.lines().map(printable).filter(|line| !line.is_empty()).collect(),
    };
    let is_marked = |text: &String| printable(text).contains(MISSING);
    if of_setter(puzzle).any(is_marked) {
        paragraphs.push(t!(sheet_missing_character, mark = MISSING));
    }
    paragraphs
}

/// All that its setter wrote and that is printed.
pub fn of_setter(puzzle: &Puzzle) -> impl Iterator<Item = &String> {
    let figures = puzzle.drawn().into_iter().flat_map(|drawn| drawn.sketch.figures());
    let labels = figures.filter_map(|figure| match figure {
        Figure::Label { text, .. } => Some(text),
        _ => None,
    });
    let details = puzzle.details();
    labels.chain([&details.title, &details.author]).chain(puzzle.drawn().map(|_| &details.rules))
}

/// The text on one line. A character that the font lacks becomes its plain form, as `2` is of `²`,
/// or else a mark that says so.
pub fn printable(text: &str) -> String {
    let is_unseen = |character: &char| {
        character.is_control() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe0f}')
    };
    let spelling = |character: char| match character {
        _ if font::has(character) => character.to_string(),
        '−' => "–".to_owned(),
        '≤' => "<=".to_owned(),
        '≥' => ">=".to_owned(),
        _ if character.nfkc().all(font::has) => character.nfkc().collect(),
        _ => MISSING.to_owned(),
    };
    // A no-break space stays as it is.
    let words = text.split(|own: char| own.is_whitespace() && own != '\u{a0}');
    let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    line.nfc().filter(|character| !is_unseen(character)).map(spelling).collect()
}

/// Breaks lines where Unicode allows, and within a word that is longer than a line. `width` is a
/// multiple of the font's size.
pub fn wrap(paragraph: &str, width: f32) -> Vec<String> {
    let (mut lines, mut start) = (Vec::<String>::new(), 0);
    for (end, _) in linebreaks(paragraph) {
        // Each word has the spaces that follow it.
        for word in pieces(&paragraph[std::mem::replace(&mut start, end)..end], width) {
            match lines.last_mut() {
                Some(line) if font::width(format!("{line}{word}").trim_end()) <= width => {
                    *line += word
                }
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// The text, cut short with an ellipsis if it is wider than this multiple of the font's size.
pub fn shortened(text: &str, width: f32) -> String {
    if font::width(text) <= width {
        return text.to_owned();
    }
    let start = pieces(text, width - font::width("…")).next().unwrap_or_default();
    format!("{}…", start.trim_end())
}

/// The text in pieces of at most this width, or else of one character.
fn pieces(mut text: &str, width: f32) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut used = 0.0;
        let overflow = text.char_indices().find(|&(index, character)| {
            used += font::width(character.encode_utf8(&mut [0; 4]));
            index > 0 && used > width
        });
        let piece;
        (piece, text) = text.split_at(overflow.map_or(text.len(), |(index, _)| index));
        (!piece.is_empty()).then_some(piece)
    })
}
