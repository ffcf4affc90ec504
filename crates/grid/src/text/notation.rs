//! Rewrites cells that are not one plain character each: programs' numbers, and blanks in a frame.

const GAPS: &str = " \t,;[](){}\"";
/// What programs write for an empty cell.
const NOTHING: [&str; 8] = ["-1", "-1.0", "null", "none", "nil", "nan", "na", "undefined"];
/// A whole puzzle on one line, at its wordiest, is shorter than this.
const LONGEST: usize = 2000;

/// None if the line is not in one of these notations.
pub fn plain_cells(line: &str) -> Option<String> {
    if line.len() > LONGEST { None } else { framed_blanks(line).or_else(|| numbers(line)) }
}

/// `7.0` and `7.` become 7, and `-1` or `null` becomes 0, if the line has nothing but cells.
fn numbers(line: &str) -> Option<String> {
    let is_gap = |c| GAPS.contains(c);
    if line.matches(is_gap).count() < 8 {
        return None;
    }
    let mut plain = String::with_capacity(line.len());
    for piece in line.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        plain += match word.as_bytes() {
            [] | [_] => word,
            [b'0'..=b'9', b'.'] | [b'0'..=b'9', b'.', b'0'] => &word[..1],
            _ if NOTHING.iter().any(|nothing| nothing.eq_ignore_ascii_case(word)) => "0",
            _ => return None,
        };
        plain += &piece[word.len()..];
    }
    (plain != line).then_some(plain)
}

/// `|   4   | 9     |       |`: three boxes of one width, where only its place says which cell a
/// digit is in.
fn framed_blanks(line: &str) -> Option<String> {
    if !line.bytes().all(|byte| matches!(byte, b' ' | b'|' | b'1'..=b'9')) {
        return None;
    }
    let boxes = match Vec::from_iter(line.trim_end().split('|'))[..] {
        [indent, first, second, third, ""] if indent.trim().is_empty() => {
            [first, second, third].map(str::to_owned)
        }
        // With no outer bars, the spaces at each end may have been trimmed.
        [first, second, third] if second.len() == 7 && first.len() >= 6 => {
            [format!("{first:>7}"), second.to_owned(), format!("{third:7}")]
        }
        _ => return None,
    };
    let places = match boxes[0].len() {
        3 => [0, 1, 2],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let is_aligned = |text: &String| {
        text.len() == boxes[0].len()
            && text.char_indices().all(|(at, mark)| mark == ' ' || places.contains(&at))
    };
    let cells = boxes.iter().flat_map(|text| places.map(|at| &text[at..=at]));
    boxes.iter().all(is_aligned).then(|| String::from_iter(cells).replace(' ', "."))
}
