//! What one line holds by itself: a comment, links, or puzzles.

use super::{Entry, Outcome, Reading, hodoku, links, one_line, tatham};

/// A longer line is read in pieces of about this many bytes, which bounds the memory that it takes.
const PIECE: usize = 20_000;

/// The line, cut between its fields if it is very long.
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let gap = text.bytes().skip(PIECE).position(|byte| b" \t,;".contains(&byte));
        let (piece, after) = text.split_at(gap.map_or(text.len(), |gap| PIECE + gap));
        rest = gap.map(|_| after);
        Some(piece)
    })
}

/// `#/play` is a link, and `#12` before a puzzle is its number.
pub fn comment_in(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("//").or(text.strip_prefix('#'))?;
    let is_numbered = rest.split_once([' ', '\t']).is_some_and(|(number, puzzle)| {
        number.trim_end_matches([':', '.']).parse::<u32>().is_ok()
            && !puzzles_in(puzzle).0.is_empty()
    });
    (!rest.starts_with('/') && !is_numbered).then_some(rest)
}

/// The line's puzzles, and the rest of it.
pub fn puzzles_in(line: &str) -> (Vec<Reading>, String) {
    let text = line.trim();
    let entries = |(found, rest): (Vec<Outcome>, String)| {
        (Vec::from_iter(found.into_iter().map(|outcome| outcome.map(Entry::of))), rest)
    };
    match links::read(text) {
        Some(linked) if linked.iter().any(Result::is_ok) => (linked, String::new()),
        // A link that cannot be read may only be the source of a puzzle beside it.
        Some(linked) => {
            let beside = Vec::from_iter(text.split_whitespace().filter(|word| !word.contains('/')));
            let found = entries(one_line::read(&beside.join(" ")));
            if found.0.iter().any(Result::is_ok) { found } else { (linked, String::new()) }
        }
        None => entries(match hodoku::read(text).or(tatham::read(text)) {
            Some(found) => (vec![found], String::new()),
            None => one_line::read(line),
        }),
    }
}
