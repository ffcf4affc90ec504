//! What the rules say that the lines of each colour mean.

use itertools::Itertools;
use nonet_layout::Kind;
use nonet_layout::kinds::{BETWEEN, PALINDROME, REGION_SUM, RENBAN, WHISPERS};

use super::sentence::Sentence;
use super::wording;
use crate::colour::Hue;

/// The kinds that are drawn as bare lines, each with its usual colour.
static LINES: [(&Kind, Hue); 5] = [
    (&RENBAN, Hue::Purple),
    (&WHISPERS, Hue::Green),
    (&PALINDROME, Hue::Grey),
    (&REGION_SUM, Hue::Blue),
    (&BETWEEN, Hue::Grey),
];

#[derive(Clone, PartialEq)]
pub struct LineRule {
    pub kind: &'static Kind,
    /// The colour that the sentence names.
    pub hue: Option<Hue>,
    pub usual_hue: Hue,
    /// The least difference, for whispers.
    pub value: Option<u16>,
}

pub fn stated(sentence: &Sentence) -> Vec<LineRule> {
    let kinds = LINES.iter().filter(|(kind, _)| wording::is_about(sentence, kind)).collect_vec();
    // White and black are also the colours of circles and dots.
    let is_of_lines = |&hue: &Hue| match hue {
        Hue::White => false,
        Hue::Black => sentence.says("black line*"),
        _ => true,
    };
    let hues = sentence.words().filter_map(Hue::named).filter(is_of_lines).unique().collect_vec();
    let mut rules = Vec::new();
    for &&(kind, usual_hue) in &kinds {
        let value = (kind == &WHISPERS).then(|| least_difference(sentence)).flatten();
        let rule = |hue| LineRule { kind, hue, usual_hue, value };
        // Of several kinds and colours in one sentence, only custom says which go together.
        let own =
            hues.iter().filter(|&&hue| kinds.len() == 1 || hues.len() == 1 || hue == usual_hue);
        match own.collect_vec()[..] {
            [] => rules.push(rule(None)),
            ref own => rules.extend(own.iter().map(|&&hue| rule(Some(hue)))),
        }
    }
    rules
}

fn least_difference(sentence: &Sentence) -> Option<u16> {
    const NUMBERS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
    let number = |word: &str| {
        word.parse()
            .ok()
            .or_else(|| Some(NUMBERS.iter().position(|&name| name == word)? as u16 + 1))
    };
    let mut pairs = sentence.words().tuple_windows();
    let stated = pairs.find_map(|(before, word)| {
        number(word).filter(|_| ["least", "by", "of"].contains(&before))
    });
    stated.or(sentence.says("dutch").then_some(4))
}
