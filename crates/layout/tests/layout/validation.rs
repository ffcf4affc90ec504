use nonet_layout::kinds::*;
use nonet_layout::{Clue, Layout, Puzzle, Size};

use crate::cells;

#[test]
fn a_malformed_clue_is_refused_with_its_place() {
    let size = Size::new(4).unwrap();
    let clue = |kind, names, values: &[u16]| Clue::new(kind, cells(size, names), values);
    let cases = [
        (
            vec![clue(&KILLER, "11 12", &[3]), clue(&KILLER, "13 12", &[])],
            "killer 2, at R1C2: it overlaps another",
        ),
        (vec![clue(&KILLER, "11 12 11", &[])], "killer 1, at R1C1: it has that cell twice"),
        (vec![clue(&THERMO, "22", &[])], "thermo 1, at R2C2: it has 1 cells, and needs 2 to 256"),
        (vec![clue(&XV, "11 12", &[7])], "xv 1, at R1C1: its value is missing or not valid"),
        (vec![clue(&QUADRUPLE, "11 12 21 22", &[5])], "its value is missing or not valid"),
        (vec![clue(&LITTLE_KILLER, "22 33 44", &[7])], "do not run straight from edge to edge"),
        (vec![clue(&ARROW, "11 12 13", &[1])], "must lead out of a circle"),
        (vec![clue(&ARROW, "11 11 12", &[9])], "must lead out of a circle"),
        (vec![Clue::new(&ODD, cells(Size::CLASSIC, "99"), [])], "off the grid"),
    ];
    for (clues, words) in cases {
        let error = Layout::new(size, None, clues).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn regions_and_givens_must_suit_the_size() {
    let size = Size::new(4).unwrap();
    let with = |labels: &[u8; 16]| Layout::new(size, Some(labels), Vec::new());
    assert_eq!(with(b"xxbbxxbbccddccdd"), Ok(Layout::plain(size)));
    assert_eq!(with(b"aaababbbccddccdd").unwrap().rules(), ["jigsaw"]);
    let error = with(b"aabbaabbcccdccdd").unwrap_err();
    assert_eq!(error.to_string(), "the region with R3C1 has 5 cells, and needs 4");
    let error = Puzzle::new(Layout::plain(size), [[0; 8], [5; 8]].concat()).unwrap_err();
    assert_eq!(error.to_string(), "R3C1 has 5, and the highest digit is 4");
}
