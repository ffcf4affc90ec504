use std::fs;

use nonet_formats::{ReadErrorKind, Reader, Sudoku, read, symbols};
use nonet_grid::text;
use nonet_solver::check_reading;

use crate::{givens, refusal};

type Summary = Vec<(u64, Result<String, String>)>;

fn summary(bytes: &[u8]) -> Summary {
    let readings = read(bytes).into_iter().map(|reading| match reading {
        Ok(entry) => (entry.line, Ok(entry.puzzle.to_string())),
        Err(error) => (error.line, Err(error.to_string())),
    });
    readings.collect()
}

fn classic_summary(bytes: &[u8]) -> Summary {
    let readings = text::read(bytes).into_iter().map(|reading| match check_reading(reading) {
        Ok(entry) => (entry.line, Ok(entry.snapshot.givens.to_string())),
        Err(error) => (error.line, Err(error.to_string())),
    });
    readings.collect()
}

#[test]
fn the_classic_samples_read_as_they_do_in_the_classic_reader() {
    let mut compared = 0;
    for file in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../grid/tests/text/samples")).unwrap()
    {
        let path = file.unwrap().path();
        let bytes = fs::read(&path).unwrap();
        let expected = classic_summary(&bytes);
        let is_variant = |cause: &String| cause.starts_with("this is a variant");
        if expected.iter().any(|(_, outcome)| outcome.as_ref().is_err_and(is_variant)) {
            // It is now a variant, or is still refused.
            let entry = read(&bytes).remove(0).and_then(|entry| entry.check().map(|()| entry));
            assert!(
                !entry.is_ok_and(|entry| matches!(entry.puzzle, Sudoku::Classic(_))),
                "{path:?}"
            );
        } else if !path.ends_with("expected.tsv") {
            assert_eq!(summary(&bytes), expected, "{path:?}");
            compared += 1;
        }
    }
    assert!(compared > 60);
}

#[test]
fn a_classic_puzzle_with_cells_missing_is_no_smaller_grid() {
    let line = symbols(&givens(9));
    let rows = Vec::from_iter((0..9).map(|row| &line[row * 9..][..9]));
    let narrow =
        |width: usize| Vec::from_iter(rows.iter().map(|row| row[..width].replace('9', ".")));
    let texts = [
        line[..64].to_owned(),
        line[..36].to_owned(),
        line[..16].to_owned(),
        line[..64].replace('9', "."),
        (line[..30].to_owned() + &line[47..]).replace('9', "."),
        rows[..8].join("\n"),
        narrow(8).join("\n"),
        narrow(8)[..8].join("\n") + "\n" + rows[8],
    ];
    for text in texts {
        assert_eq!(summary(text.as_bytes()), classic_summary(text.as_bytes()), "{text}");
    }
    assert_eq!(refusal(&line[..64]), "a puzzle has 81 cells, and this has 64");
}

#[test]
fn a_wrapped_classic_line_is_rejoined_at_any_width() {
    // With only low digits, its pieces would each pass for a small grid.
    let line = format!("{:.<64}{:.<16}3", "1", "2");
    for width in 30..=78 {
        let pieces = line.as_bytes().chunks(width).collect::<Vec<_>>().join(&b'\n');
        assert_eq!(summary(&pieces), classic_summary(&pieces), "{width}");
    }
}

#[test]
fn a_mixed_text_keeps_its_order_and_line_numbers_in_any_encoding_and_pieces() {
    let [four, six, eight, nine] = [4, 6, 8, 9].map(|side| symbols(&givens(side)));
    let grid = |line: &str, side| {
        line.as_bytes()
            .chunks(side)
            .map(|row| str::from_utf8(row).unwrap().to_owned() + "\r\n")
            .collect::<String>()
    };
    let json = read(six.as_bytes()).remove(0).unwrap().to_fpuzzles().replace("],", "],\r\n");
    let text = format!(
        "\u{feff}{json}\r\n{}{four}\r\n{six}\r\n{eight}\r\n123\r\n{nine}\r\n\r\n{}n4x4.p.anti-king.end",
        grid(&nine, 9),
        grid(&six, 6)
    );
    let whole = read(text.as_bytes());
    let found = whole.iter().map(|reading| match reading {
        Ok(entry) => (entry.line, entry.puzzle.size().side()),
        Err(error) => (error.line, 0),
    });
    let expected = [(1, 6), (8, 9), (17, 4), (18, 6), (19, 8), (20, 0), (21, 9), (23, 6), (29, 4)];
    assert_eq!(Vec::from_iter(found), expected);
    assert!(matches!(&whole[5], Err(error) if matches!(error.cause, ReadErrorKind::Classic(_))));

    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let (mut reader, mut pieces) = (Reader::default(), Vec::new());
    for piece in utf16.chunks(7) {
        reader.feed(piece);
        pieces.extend(reader.take());
    }
    pieces.extend(reader.finish());
    assert_eq!(pieces, whole);
}

#[test]
fn a_long_list_of_any_size_is_not_held_back() {
    for side in [4, 6, 8, 9, 16] {
        let mut reader = Reader::default();
        reader.feed((symbols(&givens(side)) + "\n").repeat(50).as_bytes());
        assert!(reader.take().count() >= 48, "{side}");
    }
}
