//! Undoes what keyboards, word processors, forums and mail do to a line.

use std::borrow::Cow;

use super::notation::plain_cells;

const WRAPPERS: [&str; 11] = [
    "[code]", "[/code]", "[CODE]", "[/CODE]", "[quote]", "[/quote]", "<pre>", "</pre>", "<code>",
    "</code>", "`",
];

/// The line in plain ASCII where it can be, without quoting or code tags.
pub fn tidy(line: &str) -> Cow<'_, str> {
    let line = unwrapped(line);
    plain_cells(&line).map_or(line, Cow::Owned)
}

fn unwrapped(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| byte.is_ascii() && !b"[<>`".contains(&byte)) {
        return line.into();
    }
    let mut plain = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '…' => plain += "...",
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            _ => plain.push(ascii_twin(character)),
        }
    }
    let mut unwrapped = WRAPPERS.iter().fold(plain, |line, wrapper| line.replace(wrapper, ""));
    if unwrapped.starts_with('>') {
        unwrapped = unwrapped.trim_start_matches(['>', ' ']).to_owned();
    }
    // The name of an array in a program.
    if let Some(at) = unwrapped.find("= [").or(unwrapped.find("=[")) {
        unwrapped.drain(..=at);
    }
    unwrapped.into()
}

fn ascii_twin(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '○' | '〇' => '.',
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        // The rest of the box-drawing characters.
        '─'..='╿' => '=',
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    }
}
