use itertools::iproduct;
use serde_json::{Value, json};

use crate::{merged, one, packed, refusal};

/// A link to an empty 6 × 6.
pub fn link(rules: &str, more: Value) -> String {
    let region = |(top, left)| json!(Vec::from_iter(iproduct!(top..top + 2, left..left + 3)));
    let base = json!({
        "cells": vec![vec![json!({}); 6]; 6],
        "regions": Value::from_iter(iproduct!([0, 2, 4], [0, 3]).map(region)),
        "metadata": { "rules": rules },
    });
    packed("https://sudokupad.app/scl", &merged(base, more).to_string())
}

/// The clues in the one-line form.
fn clues(rules: &str, more: Value) -> String {
    let line = one(&link(rules, more)).unwrap().puzzle.to_string();
    line["n6x6.zj".len()..line.len() - ".end".len()].trim_start_matches('.').to_owned()
}

pub fn line(colour: &str, points: Value) -> Value {
    json!({ "color": colour, "thickness": 10, "wayPoints": points })
}

pub fn circle(centre: [f64; 2], width: f64, fill: &str, text: &str) -> Value {
    json!({
        "center": centre, "width": width, "height": width, "rounded": true,
        "backgroundColor": fill, "borderColor": "#000", "text": text,
    })
}

fn label(centre: [f64; 2], text: &str) -> Value {
    json!({ "center": centre, "text": text })
}

#[test]
fn shortened_json_is_read_with_its_cages_and_facts() {
    let short = r"{ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:'2'}]],re:[[[0,0],[0,1],[0,2],[0,3]],[[1,0],[1,1],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]]],ca:[{v:'title: Hop\'s'},{ce:[[1,0],[2,0]],v:7,unique:t}],metadata:{antiking:t},o:[{ct:[0.5,1],w:0.3,h:0.3,c1:#0,c2:#F,r:t}]}";
    for prefix in ["scl", "ctc"] {
        let entry = one(&packed(prefix, short)).unwrap();
        assert_eq!(entry.title(), Some("Hop's"));
        assert_eq!(
            entry.puzzle.to_string(),
            "n4x4.1n2.jigsaw.1111222233443344.anti-king.killer.21gv7.white-dot.11e.end"
        );
    }
}

#[test]
fn the_short_form_has_diagonals_and_windows() {
    let cells = format!("1{}0", "o".repeat(13) + "0");
    assert_eq!(one(&format!("scf{cells}*x*w")).unwrap().puzzle.rules(), ["x", "windoku"]);
}

#[test]
fn a_thermometer_starts_at_its_bulb_and_may_fork() {
    let drawing = json!({
        "lines": [line("#ccc", json!([[0.5, 2.5], [0.5, 0.5]])), line("#ccc", json!([[0.5, 1.5], [1.5, 1.5]]))],
        "underlays": [circle([0.5, 0.5], 0.8, "#ccc", "")],
    });
    assert_eq!(clues("Digits increase from the bulb.", drawing.clone()), "thermo.11ee-11eg");
    assert_eq!(clues("", drawing.clone()), "thermo.11ee-11eg");
    assert!(refusal(&link("Grey lines hold primes.", drawing)).contains("a line drawn at R1C3"));
}

#[test]
fn arrows_are_sums_inside_the_grid_and_little_killers_outside() {
    let drawing = json!({
        "arrows": [
            line("#aaa", json!([[0.5, 1.9], [0.5, 3.3]])),
            line("#aaa", json!([[0.5, 2.5], [1.3, 2.5]])),
            line("#000", json!([[3.8, -0.2], [4.0, 0.0]])),
        ],
        "overlays": [
            merged(circle([0.5, 1.0], 0.8, "#fff", ""), json!({ "width": 1.8 })),
            label([3.5, -0.5], "7"),
            label([6.5, 5.5], "9"),
        ],
    });
    assert_eq!(
        clues("Arrows sum to the pill. Little killer and sandwich rules apply.", drawing),
        "little-killer.51hv7.sandwich.66bbbbbv9.arrow.11e12eev2-11e12egv2"
    );
}

#[test]
fn a_line_means_what_the_rules_say_of_its_colour() {
    let drawing = json!({ "lines": [
        line("#67f067", json!([[0.5, 0.5], [0.5, 2.5]])),
        line("#f067f0", json!([[5.5, 0.5], [3.5, 2.5]])),
    ] });
    let cases = [
        ("Renban and German whispers rules apply.", "renban.61cc.whispers.11ee"),
        (
            "Green lines are renban. Along pink lines, digits differ by at least four.",
            "renban.11ee.whispers.61ccv4",
        ),
        (
            "Purple lines read the same both ways. Green lines have equal sums in each box.",
            "palindrome.61cc.region-sum.11ee",
        ),
    ];
    for (rules, expected) in cases {
        assert_eq!(clues(rules, drawing.clone()), expected);
    }
    assert!(refusal(&link("Green lines are renban.", drawing)).contains("a line drawn at R6C1"));
}

#[test]
fn shapes_are_told_apart_by_place_and_fill() {
    let drawing = json!({
        "lines": [line("#34bbe6", json!([[6, 0], [0, 6]])), line("#888", json!([[5.5, 0.8], [5.5, 2.2]]))],
        "overlays": [
            circle([0.5, 1.0], 0.3, "#fff", ""), circle([1.0, 0.5], 0.3, "#000", "3"), label([2.5, 1.0], "V"),
            circle([2.0, 2.0], 0.7, "#fff", "1 2"), circle([4.5, 4.5], 0.7, "#ccc", ""),
            merged(circle([5.5, 5.5], 0.7, "#ccc", ""), json!({ "rounded": false })),
            circle([5.5, 0.5], 0.8, "#fff", ""), circle([5.5, 2.5], 0.8, "#fff", ""),
        ],
    });
    assert_eq!(
        clues(
            "Diagonal sudoku, with kropki, XV, quadruples, between lines, odd and even.",
            drawing
        ),
        "rising-diagonal.white-dot.11e.black-dot.11gv3.xv.31ev5.between-line.61ee.odd.55.even.66\
         .quadruple.22efev1v2"
    );
}

#[test]
fn shading_is_a_region_only_if_the_rules_say_so() {
    let shading = json!({ "underlays": [{ "center": [2, 2.5], "width": 3, "height": 2, "backgroundColor": "#ccc" }] });
    assert_eq!(
        clues("The grey region has each digit once.", shading.clone()),
        "extra-region.22ee32ee"
    );
    assert!(refusal(&link("", shading)).contains("shaded cells"));
}

#[test]
fn a_rule_for_the_whole_grid_is_taken_only_from_plain_words() {
    let cases = [
        ("Cells a knight’s or a king's move apart must be different.", "anti-knight.anti-king"),
        ("Orthogonally adjacent digits can't be consecutive.", "non-consecutive"),
        ("Digits in the same position in their boxes cannot be the same.", "disjoint-groups"),
        ("All black dots are given. Not all white dots are given.", "negative-ratio"),
        ("All possible X's and V's are shown.", "negative-xv"),
        ("Digits in circles cannot repeat a knight's move away.", ""),
        ("The path cannot touch itself diagonally.", ""),
        ("Adjacent digits on a line are not consecutive.", ""),
        ("Anti-knight rules do not apply.", ""),
    ];
    for (rules, expected) in cases {
        assert_eq!(clues(rules, json!({})), expected, "{rules}");
    }
}

#[test]
fn what_cannot_be_explained_is_named() {
    let cases = [
        (json!({ "overlays": [label([-0.5, 2.5], "12")] }), "the text \"12\" at R0C3"),
        (json!({ "overlays": [circle([1.5, 1.5], 0.8, "#fff", "")] }), "a shape drawn at R2C2"),
        (json!({ "cages": [{ "value": "foglight: r1c1" }] }), "fog"),
        (json!({ "cages": [{ "cells": [[0, 0]], "value": "?" }] }), "R1C1 with the clue \"?\""),
        (json!({ "cages": [{ "cells": [[0, 6]] }] }), "killer 1: R1C7 is off the grid"),
        (json!({ "metadata": { "norowcol": true } }), "norowcol"),
    ];
    for (more, cause) in cases {
        let message = refusal(&link("", more));
        assert!(message.contains(cause), "{message}");
    }
}
