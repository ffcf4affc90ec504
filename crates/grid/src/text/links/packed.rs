//! The payload of a SudokuPad or f-puzzles link: JSON, compressed by lz-string to base 64.

use std::ops::Range;

use serde_json::{Map, Value};

/// The most characters that a payload may unpack to. A short one could otherwise fill gigabytes.
pub const UNPACKED_LIMIT: usize = 2_000_000;

/// Why a payload gave no JSON object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpackError {
    /// It is not lz-string, or does not hold an object.
    Damaged,
    /// It holds more than [`UNPACKED_LIMIT`].
    TooLarge,
}

/// The object in a payload. In shortened JSON, `f` and numbers with a sign or point become strings.
pub fn unpack(data: &str) -> Result<Map<String, Value>, UnpackError> {
    let text = String::from_utf16_lossy(&decompress(data)?);
    let object = serde_json::from_str(&text).or_else(|_| serde_json::from_str(&expand(&text)));
    object.map_err(|_| UnpackError::Damaged)
}

/// The `lz-str` crate cannot stop at a limit, so this does its job.
fn decompress(data: &str) -> Result<Vec<u16>, UnpackError> {
    const BASE_64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    /// Lower codes say that a byte follows, that two do, or that the text has ended.
    const FIRST_PHRASE: usize = 3;

    let sextets = data.bytes().filter_map(|byte| BASE_64.iter().position(|&known| known == byte));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |place| sextet >> place & 1));
    let mut read = |width: u32| {
        let number = (0..width).try_fold(0, |number, place| Some(number | bits.next()? << place));
        number.ok_or(UnpackError::Damaged)
    };
    // Every phrase has been written out before, so the dictionary only needs to say where.
    let (mut text, mut phrases) = (Vec::new(), Vec::<Range<usize>>::new());
    let mut previous = 0..0;
    loop {
        let (start, next_code) = (text.len(), FIRST_PHRASE + phrases.len());
        match read(next_code.ilog2() + 1)? {
            code @ (0 | 1) => {
                text.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Ok(text),
            code if code < next_code => {
                text.extend_from_within(phrases[code - FIRST_PHRASE].clone())
            }
            code if code == next_code && start > 0 => {
                text.extend_from_within(previous.clone());
                text.push(text[start]);
            }
            _ => return Err(UnpackError::Damaged),
        }
        if text.len() > UNPACKED_LIMIT {
            return Err(UnpackError::TooLarge);
        }
        if start > 0 {
            phrases.push(previous.start..start + 1);
        }
        previous = start..text.len();
    }
}

/// SudokuPad's own JSON may be shortened: bare names and words, single quotes, and `{}` left out.
fn expand(short: &str) -> String {
    let (mut json, mut characters) = (String::new(), short.chars().peekable());
    while let Some(character) = characters.next() {
        match character {
            ',' | ']' if json.ends_with(['[', ',']) => json.extend(['{', '}', character]),
            '\'' => {
                let mut text = String::new();
                while let Some(inner) = characters.next().filter(|&inner| inner != '\'') {
                    text.push(if inner == '\\' {
                        characters
                            .next()
                            .map_or(inner, |next| if next == 'n' { '\n' } else { next })
                    } else {
                        inner
                    });
                }
                json += &Value::from(text).to_string();
            }
            '{' | '}' | '[' | ']' | ',' | ':' => json.push(character),
            _ => {
                let rest = std::iter::from_fn(|| characters.next_if(|c| !"{}[],:".contains(*c)));
                json += &match &*String::from_iter([character].into_iter().chain(rest)) {
                    "t" if json.ends_with(':') => "true".to_owned(),
                    word if word.len() < 6
                        && word.parse::<u32>().is_ok()
                        && characters.peek() != Some(&':') =>
                    {
                        word.to_owned()
                    }
                    word => Value::from(word).to_string(),
                };
            }
        }
    }
    json
}
