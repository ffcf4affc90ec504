use nonet_formats::{fpuzzles_link, read, read_to_play, sudokupad_link, symbols};
use nonet_layout::{Clue, Figure, Layout, Paint, Point, Puzzle, Sketch, kinds};
use nonet_text::Describe;
use serde_json::{Value, json};

use crate::drawings::{circle, line, link};
use crate::fpuzzles::with_givens;
use crate::{full, givens, refusal};

fn play(text: &str) -> Puzzle {
    let [reading] = read_to_play(text.as_bytes()).try_into().unwrap();
    reading.unwrap()
}

/// A puzzle that is refused for solving, and that survives being shared and saved.
fn drawn(text: &str) -> Puzzle {
    refusal(text);
    let puzzle = play(text);
    assert!(puzzle.drawn().is_some() && puzzle.layout().clues().is_empty(), "{text}");
    assert_eq!(play(&format!("https://example.org/#/play?{}", puzzle.to_query())), puzzle);
    assert_eq!(serde_json::from_value::<Puzzle>(json!(puzzle)).unwrap(), puzzle);
    assert_eq!((sudokupad_link(&puzzle), fpuzzles_link(&puzzle)), (None, None));
    puzzle
}

fn open(more: Value) -> String {
    with_givens(&[0; 16], more).to_string()
}

/// The figures besides those of the grid.
fn figures_of(puzzle: &Puzzle) -> Vec<Figure> {
    let is_grid = |figure: &&Figure| matches!(figure, Figure::Line { width: 0.018 | 0.075, .. });
    puzzle.sketch().figures().filter(|figure| !is_grid(figure)).cloned().collect()
}

fn pad(more: Value) -> Vec<Figure> {
    figures_of(&drawn(&link("Yin Yang rules apply.", more)))
}

fn labels(figures: &[Figure]) -> Vec<(&str, Point)> {
    let label = |figure| match figure {
        &Figure::Label { ref text, centre, .. } => Some((&**text, centre)),
        _ => None,
    };
    figures.iter().filter_map(label).collect()
}

#[test]
fn a_puzzle_that_nonet_follows_has_its_details_and_no_drawing() {
    for side in [4, 9] {
        let more = json!({ "title": "Hops", "author": "Ann", "ruleset": "Be kind.\\nHave fun." });
        let puzzle = play(&crate::packed("fpuz", &with_givens(&givens(side), more).to_string()));
        let details = puzzle.details();
        assert_eq!((&*details.title, &*details.author), ("Hops", "Ann"));
        assert_eq!((&*details.rules, puzzle.drawn()), ("Be kind.\nHave fun.", None));
    }
}

#[test]
fn each_refusal_for_a_rule_becomes_the_reason_for_a_drawing() {
    let reason = |text: String| drawn(&text).drawn().unwrap().unknown.clone();
    assert_eq!(reason(open(json!({ "foglight": ["R1C1"] }))), "fog");
    assert!(reason(open(json!({ "ruleset": "Primes hop." }))).contains("Primes hop"));
    let cage = json!({ "cells": ["R1C1", "R1C2"] });
    assert!(
        reason(open(json!({ "killercage": [cage, { "cells": ["R1C2"] }] }))).contains("overlaps")
    );
    assert!(
        reason(format!("https://sudokupad.app/scf{}*x*q1", "o".repeat(13) + "K")).contains("rule")
    );

    let mut stated = full(4);
    stated.swap(1, 6);
    let text = with_givens(&givens(4), json!({ "solution": symbols(&stated) })).to_string();
    let puzzle = drawn(&text);
    assert_eq!(puzzle.givens(), givens(4));
    assert_eq!(puzzle.drawn().unwrap().solution.unwrap().to_numbers(), stated);
}

#[test]
fn what_no_player_could_use_is_still_refused_in_the_catalogues_words() {
    let lost_drawing = "https://example.org/#/play?p=n4x4.p.unknown-rules.end".to_owned();
    for (text, message) in [
        (with_givens(&[0; 25], json!({ "clone": [1] })).to_string(), "The grid’s side is 5, and"),
        (with_givens(&[7; 16], json!({ "clone": [1] })).to_string(), "R1C1 has 7, and the highest"),
        (link("", json!({}))[..90].to_owned(), "The link is damaged"),
        (lost_drawing, "The link is damaged"),
        ("n4x4.p.killer.11e-12.end".to_owned(), "Two cages overlap at R1C2."),
        ("n4x4.p.killer".to_owned(), "The one-line puzzle is damaged"),
        ("{\"grid\":[[{".to_owned(), "The puzzle’s JSON is damaged"),
        ("hello".to_owned(), "There is no puzzle"),
    ] {
        let said = read_to_play(text.as_bytes()).remove(0).unwrap_err().cause.describe();
        assert!(said.starts_with(message) && read(text.as_bytes())[0].is_err(), "{said}");
    }
}

#[test]
fn malformed_regions_are_drawn_and_give_way_to_rows() {
    let mut json = with_givens(&[0; 16], json!({ "clone": [{ "cells": ["R1C1"] }] }));
    assert!(!drawn(&json.to_string()).layout().is_jigsaw());
    json["grid"][0][1]["region"] = 1.into();
    let puzzle = drawn(&json.to_string());
    assert_eq!(puzzle.layout().regions(), [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]);
    let is_border = |figure: &Figure| {
        matches!(figure, Figure::Line { points, paint: Paint::Ink, .. }
            if points.contains(&[1.0, 0.0]) && points.contains(&[1.0, 1.0]))
    };
    assert!(puzzle.sketch().figures().any(is_border));
}

#[test]
fn greys_follow_the_theme_and_colours_are_mixed_with_white() {
    for (colour, paint) in [
        ("#111", Paint::Ink),
        ("#777777", Paint::Rule),
        ("CFCFCF", Paint::Grey),
        ("#00000020", Paint::Shade),
        ("white", Paint::Paper),
        ("#ff000080", Paint::Colour([255, 127, 127])),
        ("rgba(0, 0, 255, 0.2)", Paint::Colour([204, 204, 255])),
    ] {
        let figures = pad(json!({ "lines": [line(colour, json!([[0.5, 1.5], [2.5, 1.5]]))] }));
        let points = vec![[1.5, 0.5], [1.5, 2.5]];
        assert_eq!(figures, [Figure::Line { points, width: 0.156, paint }]);
    }
    assert_eq!(pad(json!({ "lines": [line("#f000", json!([[0, 0], [1, 1]]))] })), []);
}

#[test]
fn a_black_dot_stays_black_and_its_number_white() {
    let figures = pad(json!({ "overlays": [circle([0.5, 1.0], 0.3, "#000", "3")] }));
    assert!(matches!(
        figures[..],
        [
            Figure::Disc { paint: Paint::Ink, .. },
            Figure::Disc { paint: Paint::Black, .. },
            Figure::Label { paint: Paint::White, .. }
        ]
    ));
}

#[test]
fn turned_shapes_paths_arrows_and_cages_are_drawn() {
    let diamond = json!({
        "center": [1, 1], "width": 1, "height": 1, "angle": 45, "backgroundColor": "#cccf",
    });
    let points = vec![[1.0, 1.707], [0.293, 1.0], [1.0, 0.293], [1.707, 1.0]];
    assert_eq!(
        pad(json!({ "underlays": [diamond] })),
        [Figure::Polygon { points, paint: Paint::Grey }]
    );

    let figures =
        pad(json!({ "lines": [{ "d": "M64 64h64l-64,64A32 32 0 0 1 64 64Q0 0 64 0z" }] }));
    let [Figure::Line { points, .. }] = &figures[..] else { panic!("{figures:?}") };
    assert_eq!(points[..3], [[1.0, 1.0], [2.0, 1.0], [1.0, 2.0]]);
    assert!(points.contains(&[0.5, 1.5]) && points.contains(&[0.5, 0.25]), "{points:?}");

    let figures = pad(json!({ "arrows": [line("#000", json!([[0.5, 0.5], [0.5, 2.5]]))] }));
    let [Figure::Line { points: head, .. }, _] = &figures[..] else { panic!("{figures:?}") };
    assert!(head[1] == [2.5, 0.5] && head[0][0] < 2.5 && head[0][1] != head[2][1], "{head:?}");

    let cages = json!([
        { "cells": [[1, 1], [1, 2]], "value": "<9" },
        { "cells": [[3, 3]], "value": "5", "hidden": true },
        { "cells": [[4, 4]], "value": "title: Hops" },
    ]);
    let puzzle = drawn(&link("", json!({ "cages": cages })));
    assert_eq!(Vec::from_iter(labels(&figures_of(&puzzle)).iter().map(|label| label.0)), ["<9"]);
    assert_eq!((puzzle.sketch().tagged.len(), &*puzzle.details().title), (1, "Hops"));
}

#[test]
fn f_puzzles_clues_are_drawn_by_their_kinds_and_the_rest_by_their_fields() {
    let puzzle = drawn(&open(json!({
        "antiknight": true,
        "odd": [{ "cell": "R1C1" }],
        "renban": [{ "lines": [["R2C1", "R2C2"]] }],
        "line": [{ "lines": [["R2C1", "R2C2"]], "outlineC": "#ff0000", "width": 0.4 }],
        "zipperline": [{ "lines": [["R4C1", "R4C2"]] }],
        "skyscraper": [{ "cell": "R0C2", "value": "3" }],
        "circle": [{ "cells": ["R3C3", "R3C4"], "baseC": "#FFFFFF", "value": "?" }],
    })));
    let (figures, size) = (figures_of(&puzzle), puzzle.size());
    let odd = Layout::new(size, None, vec![Clue::new(&kinds::ODD, [size.cell(0, 0).unwrap()], [])]);
    assert!(Sketch::of_clues(size, odd.unwrap().clues()).figures().all(|f| figures.contains(f)));
    let lines = figures.iter().filter_map(|figure| match figure {
        Figure::Line { points, paint, .. } => Some((points[0], *paint)),
        _ => None,
    });
    let expected = [([0.5, 3.5], Paint::Grey), ([0.5, 1.5], Paint::Colour([255, 0, 0]))];
    assert_eq!(Vec::from_iter(lines), expected);
    assert_eq!(labels(&figures), [("3", [1.5, -0.5]), ("?", [3.0, 2.5])]);
    assert_eq!(puzzle.details().rules, "Anti-knight");
}

#[test]
fn wild_numbers_and_sheer_bulk_still_make_a_link() {
    let wild = json!({
        "center": [1e300, -1e300], "width": 1e38, "height": 3e38, "angle": 1e38, "fontSize": 1e300,
        "borderColor": "red", "rounded": true, "text": "x".repeat(500),
    });
    let arrow = line("#000", json!([[1e300, 0], [-1e300, 1e-300]]));
    let figures = pad(json!({ "overlays": [wild], "arrows": [arrow] }));
    assert_eq!(labels(&figures)[0].0.len(), 100);

    let ring = |n: u16| json!({ "center": [n, 0], "width": 2, "height": 1, "rounded": 1, "borderColor": "0" });
    let text = json!({ "cells": vec![vec![json!({}); 4]; 4], "overlays": Value::from_iter((0..3000).map(ring)) });
    let puzzle = play(&text.to_string());
    assert!(figures_of(&puzzle).len() > 1000);
    assert!(json!(puzzle).to_string().len() < nonet_formats::JSON_LIMIT * 2 / 3);
}
