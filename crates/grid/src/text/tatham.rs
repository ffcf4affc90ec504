//! Game IDs of Simon Tatham's Solo: `3x3:`, then digits, with `a` to `z` for runs of empty cells.

use super::{Outcome, ReadErrorKind, one_line};

pub fn read(line: &str) -> Option<Outcome> {
    line.split_whitespace().find_map(read_id)
}

pub fn read_id(id: &str) -> Option<Outcome> {
    let at = id.find([':', '#'])?;
    let (parameters, description) = (&id[..at], &id[at + 1..]);
    let is_size = matches!(
        parameters.as_bytes(),
        [b'2'..=b'9', b'x', b'2'..=b'9', ..] | [b'2'..=b'9', b'j', ..]
    );
    if !is_size || description.len() < 10 {
        return None;
    }
    // The difficulty comes last, after a `d`.
    let flags = parameters.get(3..).and_then(|rest| rest.split('d').next()).unwrap_or_default();
    let variant = match () {
        _ if parameters[1..].starts_with('j') || flags.contains('j') => Some("jigsaw"),
        _ if flags.contains('k') => Some("killer"),
        _ if flags.contains('x') => Some("diagonal"),
        _ => (!parameters.starts_with("3x3")).then_some("another size"),
    };
    Some(match variant {
        Some(variant) => Err(ReadErrorKind::Variant(variant.to_owned()).into()),
        None if id[at..].starts_with('#') => {
            Err(ReadErrorKind::Unsupported(ReadErrorKind::SOLO_SEED).into())
        }
        None => {
            one_line::with_entries(&description.chars().take(200).map(expand).collect::<String>())
        }
    })
}

fn expand(character: char) -> String {
    match character {
        'a'..='z' => ".".repeat(character as usize - 'a' as usize + 1),
        '_' => String::new(),
        _ => character.into(),
    }
}
