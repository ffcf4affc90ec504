use nonet_layout::kinds::*;
use nonet_layout::{Clue, Kind, Layout, Size};

use crate::cells;

const GRID: &str = "\
    372964581\
    846135972\
    195728643\
    964871235\
    513246798\
    728593164\
    287319456\
    431657829\
    659482317";

type Example = (&'static str, &'static [u16]);

fn holds(kind: &'static Kind, (names, values): Example) -> bool {
    let layout = Layout::new(
        Size::CLASSIC,
        None,
        vec![Clue::new(kind, cells(Size::CLASSIC, names), values)],
    );
    layout.unwrap().is_solved_by(&Vec::from_iter(GRID.bytes().map(|digit| digit - b'0')))
}

#[test]
fn each_clue_takes_what_its_rule_says_and_refuses_a_near_miss() {
    let row = "11 12 13 14 15 16 17 18 19";
    let cases: &[(&Kind, Example, Example)] = &[
        (&EXTRA_REGION, ("11 22 33", &[]), ("11 25", &[])),
        (&KILLER, ("11 12 21", &[18]), ("11 12 21", &[17])),
        (&KILLER, ("11 12", &[]), ("11 25", &[6])),
        (&LITTLE_KILLER, ("13 24 35 46 57 68 79", &[25]), ("12 21", &[14])),
        (&SANDWICH, (row, &[23]), (row, &[24])),
        (&ARROW, ("14 14 13 12", &[1]), ("14 14 13", &[1])),
        (&ARROW, ("24 25 25 26 17 39", &[2]), ("25 24 25 26 17 39", &[2])),
        (&THERMO, ("13 11 22 23 12", &[]), ("11 25 26", &[])),
        (&WHITE_DOT, ("16 17", &[]), ("15 16", &[])),
        (&WHITE_DOT, ("15 16", &[2]), ("16 17", &[2])),
        (&BLACK_DOT, ("21 22", &[]), ("22 23", &[])),
        (&BLACK_DOT, ("24 25", &[3]), ("21 22", &[3])),
        (&XV, ("11 12", &[10]), ("11 12", &[5])),
        (&RENBAN, ("15 16 17 15", &[]), ("15 16 17 26", &[])),
        (&WHISPERS, ("12 13 14", &[]), ("11 12", &[])),
        (&WHISPERS, ("11 12", &[4]), ("14 15", &[4])),
        (&PALINDROME, ("17 16 26", &[]), ("17 16 15", &[])),
        (&BETWEEN, ("14 15 16 25", &[]), ("15 16 17 26", &[])),
        (&REGION_SUM, ("12 13 14", &[]), ("13 14", &[])),
        (&REGION_SUM, ("11 14 23 11", &[]), ("11 14 23", &[])),
        (&ODD, ("11", &[]), ("13", &[])),
        (&EVEN, ("13", &[]), ("11", &[])),
        (&QUADRUPLE, ("16 17 26 27", &[5, 5, 9]), ("16 17 26 27", &[9, 9])),
    ];
    for &(kind, good, bad) in cases {
        assert!(holds(kind, good) && !holds(kind, bad), "{kind:?} {good:?} {bad:?}");
    }
}

#[test]
fn rules_are_named_as_players_know_them() {
    let rules = |clues| Layout::new(Size::CLASSIC, None, clues).unwrap().rules();
    let window = |corner: usize| {
        let names = [0, 1, 2, 10, 11, 12, 20, 21, 22].map(|offset| (corner + offset).to_string());
        Clue::new(&EXTRA_REGION, cells(Size::CLASSIC, &names.join(" ")), [])
    };
    assert_eq!(rules([22, 26, 62, 66].map(window).into()), ["windoku"]);
    assert_eq!(
        rules(vec![window(22), Clue::global(&RISING_DIAGONAL)]),
        ["diagonal", "extra-region"]
    );
    assert_eq!(rules([&FALLING_DIAGONAL, &RISING_DIAGONAL].map(Clue::global).into()), ["x"]);
}
