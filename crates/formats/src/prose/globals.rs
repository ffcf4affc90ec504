//! Rules for the whole grid, which no drawing shows.

use itertools::Itertools;
use nonet_layout::Kind;
use nonet_layout::kinds::*;

use super::sentence::Sentence;
use super::{Prose, wording};

/// A setter's turn of phrase may add this many words to the usual wording.
const STRANGE_WORDS: usize = 2;
const NARROWING: &str = "marked|indicated|given|if|only|except|unless|some|line*|cage*|circle*|dot*|\
    arrow*|thermo*|shade*|grey|gray|odd|parity|sum*";

static DIFFERENCES: [&Kind; 3] = [&ANTI_KNIGHT, &ANTI_KING, &DISJOINT_GROUPS];

/// The rules that this sentence of the prose states.
pub fn stated(sentence: &Sentence, prose: &Prose) -> Vec<&'static Kind> {
    let mut kinds = negatives(sentence, prose);
    // With other words, the rule may hold only for some cells or digits, or be about something else.
    let is_for_all = |kinds: &[&Kind]| {
        let is_about_digits = sentence.says("digit*|number*|value*");
        wording::strange_words(sentence, kinds, &[])
            <= if is_about_digits { STRANGE_WORDS } else { 0 }
            && !sentence.says(NARROWING)
    };
    let forbids = match sentence.is_negated() {
        true => {
            sentence.says("same|identical|equal|repeat*|themselves|itself")
                && !sentence.says("apply")
        }
        false => {
            sentence.says("anti*|disjoint|must differ|be different|different digits|are different")
        }
    };
    if forbids && is_for_all(&DIFFERENCES) {
        kinds.extend(DIFFERENCES.into_iter().filter(|kind| wording::is_about(sentence, kind)));
    }
    let is_between_neighbours = sentence.says_all(&["adjacent|neighbo*|edge", "consecutive"]);
    let forbids = match sentence.is_negated() {
        true => is_between_neighbours,
        false => sentence.says("non consecutive|nonconsecutive"),
    };
    if forbids && is_for_all(&[&NON_CONSECUTIVE]) {
        kinds.push(&NON_CONSECUTIVE);
    }
    kinds
}

/// "All black dots are given", and the like.
fn negatives(sentence: &Sentence, prose: &Prose) -> Vec<&'static Kind> {
    const SUBJECTS: &str = "possible such the black white kropki dots x v xs vs xes xv s and clues";
    let words = Vec::from_iter(sentence.words());
    let mut kinds = Vec::new();
    for start in words.iter().positions(|&word| word == "all").take(4) {
        let rest = &words[start + 1..];
        let length = rest.iter().take_while(|&word| SUBJECTS.split(' ').contains(word)).count();
        let (subject, claim) = rest.split_at(length);
        let is_denied = words[..start].iter().rev().take(2).any(|&word| word == "not");
        let is_claimed = matches!(
            claim,
            ["are", "given" | "shown" | "marked", ..] | ["have", "been", "given", ..]
        );
        if is_denied || !is_claimed {
            continue;
        }
        let has = |names: &[&str]| subject.iter().any(|word| names.contains(word));
        let is_any_dot = has(&["dots"]) && !has(&["black", "white"]);
        if has(&["white"]) || is_any_dot && prose.mentions(&WHITE_DOT) {
            kinds.push(&NON_CONSECUTIVE);
        }
        if has(&["black"]) || is_any_dot && prose.mentions(&BLACK_DOT) {
            kinds.push(&NO_OTHER_RATIO);
        }
        if has(&["xv"]) || has(&["x", "xs", "xes"]) && has(&["v", "vs"]) {
            kinds.push(&NO_OTHER_XV);
        }
    }
    kinds
}
