//! Any bytes are read or refused, the same whole or in pieces, and what is read survives being written.
#![no_main]

use nonet_formats::{Reader, read};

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

    let (mut reader, mut pieces) = (Reader::default(), Vec::new());
    for piece in bytes.chunks(bytes.len() % 37 + 1) {
        reader.feed(piece);
        pieces.extend(reader.take());
    }
    pieces.extend(reader.finish());
    assert_eq!(pieces, whole);
});
