//! `samples/` was made for Nonet, and `expected.tsv` gives each file's puzzles.

use std::fs;

use nonet_grid::text::{self, Reader};
use nonet_grid::{Cell, DigitSet};

use crate::{only, summary};

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("tests/text/samples/{name}")).unwrap()
}

pub fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("samples/expected.tsv").lines().skip(1).map(|line| {
        let mut fields = line.split('\t');
        (fields.next().unwrap(), fields.next().unwrap())
    })
}

#[test]
fn every_good_sample_gives_its_puzzles() {
    for (name, expected) in rows().filter(|&(_, expected)| expected != "ERROR") {
        assert_eq!(summary(text::read(&sample(name))).join(" "), expected, "{name}");
    }
}

#[test]
fn every_bad_sample_is_refused_with_its_cause() {
    for (name, _) in rows().filter(|&(_, expected)| expected == "ERROR") {
        let cause = match name {
            "bad-80-cells.txt" => "this has 80",
            "bad-82-cells.txt" => "this has 82",
            "bad-letter.txt" => "row 4, column 3 has \"S\"",
            "bad-title-short-row.txt" => "row 6 has 8 cells",
            "bad-ragged-rows.txt" => "row 3 has 8 cells, and row 4 has 10 cells",
            "bad-excel-scientific.csv" => "scientific notation",
            "bad-url-short-id.txt" => "on SudokuPad's server",
            "bad-url-cut.txt" => "the link holds 73 cells",
            "bad-tatham-variant.txt" => "variant (diagonal)",
            "bad-no-puzzle.txt" => "no puzzle",
            "bad-url-rule-in-ruleset.txt" | "bad-url-rule-in-metadata.txt" => {
                "variant (anti-knight)"
            }
            "bad-url-rule-in-cage-text.txt" => "variant (anti-king)",
            "bad-url-even-shading.txt" => "variant (even cells)",
            // Only a solver can tell this from an ornament.
            "bad-url-rule-in-shading.txt" => {
                let entry = text::read(&sample(name)).remove(0).unwrap();
                assert_eq!(entry.possible_rule.unwrap(), "a rule shown by shaded cells");
                continue;
            }
            "bad-duplicate.txt" => {
                assert!(only(sample(name)).givens.clash().is_some());
                continue;
            }
            _ => panic!("{name}"),
        };
        let found = summary(text::read(&sample(name)));
        assert!(found.len() == 1 && found[0].contains(cause), "{name}: {found:?}");
    }
}

#[test]
fn a_byte_at_a_time_reads_the_same() {
    for (name, _) in rows() {
        let (mut reader, mut readings) = (Reader::default(), Vec::new());
        for byte in sample(name) {
            reader.feed(&[byte]);
            readings.extend(reader.take());
        }
        readings.extend(reader.finish());
        assert_eq!(readings, text::read(&sample(name)), "{name}");
    }
}

#[test]
fn a_players_entries_and_candidates_load_as_progress() {
    let entries = |name| {
        let snapshot = only(sample(name));
        snapshot.digits.filled().len() - snapshot.givens.filled().len()
    };
    assert_eq!(entries("sadman-state.sdk"), 4);
    assert_eq!(entries("sudocue-progress.sdx"), 1);
    assert_eq!(entries("simple-sudoku-progress.ss"), 3);
    assert_eq!(entries("hodoku-library.txt"), 3);
    assert!(entries("opensudoku-v2-progress.opensudoku") > 0);
    assert!(entries("url-sudokuwiki-packed.txt") > 0);

    let digits = |set: DigitSet| String::from_iter(set.iter().map(|digit| digit.to_char()));
    assert_eq!(digits(only(sample("simple-sudoku-progress.ss")).ruled_out[2]), "3");
    let pencilled = only(sample("hodoku-pencilmarks.txt"));
    assert_eq!(digits(pencilled.centre[2]), "179");
    let marked = only(sample("url-fpuzzles-pencil-marks.txt"));
    assert_eq!([marked.centre[2], marked.corner[6]].map(digits), ["1234", "7"]);
    let coloured = only(sample("opensudoku-v3-colours.opensudoku"));
    assert_eq!([coloured.corner[4], coloured.centre[6]].map(digits), ["246", "1459"]);
    let third = Cell::at(0, 2).unwrap();
    assert_eq!(pencilled.ruled_out[2] | pencilled.centre[2], pencilled.digits.candidates(third));
}

#[test]
fn titles_and_lines_are_kept() {
    let places = |name| {
        let entries = text::read(&sample(name)).into_iter().map(Result::unwrap);
        Vec::from_iter(entries.map(|entry| format!("{} {}", entry.line, entry.title.unwrap())))
    };
    assert_eq!(places("euler96.txt"), ["2 Grid 01", "12 Grid 02", "22 Grid 03"]);
    assert_eq!(places("sadman-headers.sdk"), ["5 Puzzle 12 of 30"]);
    assert_eq!(places("opensudoku-v1.opensudoku"), ["6 Class 4B", "7 Class 4B"]);
    assert_eq!(places("url-scf-title-author.txt"), ["1 Six by the window"]);
    assert_eq!(places("messy-mail-wrapped.txt"), ["3 Here is the one I meant:"]);
    assert_eq!(places("messy-trailing-comments.txt")[1], "3 No. 17, 2 stars");
}

#[test]
fn a_near_miss_keeps_what_could_be_read() {
    let fault = text::read(&sample("bad-title-short-row.txt")).remove(0).unwrap_err();
    let draft = fault.draft.unwrap().to_string();
    assert_eq!((fault.line, &draft[45..63]), (2, "2...15.4.17..6...."));
}
