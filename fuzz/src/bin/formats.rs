//! Any bytes are read or refused, the same whole or in pieces, and what is read survives being written.
#![no_main]

use nonet_formats::{Reader, read, read_to_play};
use nonet_layout::Puzzle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes);
    assert!(!whole.is_empty());
    for reading in &whole {
        match reading {
            Ok(entry) => {
                for text in [entry.puzzle.to_string(), entry.to_fpuzzles()] {
                    assert_eq!(read(text.as_bytes()).remove(0).unwrap().puzzle, entry.puzzle);
                }
            }
            Err(fault) => drop(fault.to_string()),
        }
    }

    // A reading with a doubt is settled by solving, which for a hard puzzle would pass for a hang.
    let is_quick = |entry: &nonet_formats::Entry| {
        entry.puzzle.size().side() <= 6
            || entry.doubt().is_none() && entry.stated_solution().is_none()
    };
    if whole.iter().flatten().all(is_quick) {
        for puzzle in read_to_play(bytes).into_iter().flatten() {
            assert_eq!(Puzzle::from_query(&puzzle.to_query()), Some(Ok(puzzle)));
        }
    }

    let (mut reader, mut pieces) = (Reader::default(), Vec::new());
    for piece in bytes.chunks(bytes.len() % 37 + 1) {
        reader.feed(piece);
        pieces.extend(reader.take());
    }
    pieces.extend(reader.finish());
    assert_eq!(pieces, whole);
});
