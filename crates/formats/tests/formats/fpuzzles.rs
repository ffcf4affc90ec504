use nonet_formats::{JSON_LIMIT, read, symbols};
use nonet_solver::Improper;
use serde_json::{Value, json};

use crate::{full, givens, merged, one, packed, puzzle, refusal};

pub fn with_givens(givens: &[u8], more: Value) -> Value {
    let square =
        |&digit: &u8| if digit == 0 { json!({}) } else { json!({ "value": digit, "given": true }) };
    let side = givens.len().isqrt();
    let rows =
        Vec::from_iter(givens.chunks(side).map(|row| Value::from_iter(row.iter().map(square))));
    merged(json!({ "size": side, "grid": rows }), more)
}

fn proper(more: Value) -> String {
    with_givens(&givens(4), more).to_string()
}

fn open(more: Value) -> String {
    with_givens(&[0; 16], more).to_string()
}

#[test]
fn each_shape_of_clue_is_read_by_its_key() {
    let text = open(json!({
        "antiking": true, "antiknight": false, "negative": ["xv"], "odd": [{ "cell": "R1C1" }],
        "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "3" }, { "cells": ["R4C4"] }],
        "littlekillersum": [{ "cell": "R0C2", "direction": "DR", "value": 5 }],
        "sandwichsum": [{ "cell": "R5C1", "value": "0" }],
        "arrow": [{ "cells": ["R2C2"], "lines": [["R2C2", "R2C3"], ["R2C2", "R3C2"]] }],
        "xv": [{ "cells": ["R3C3", "R3C4"], "value": "V" }],
        "renban": [{ "lines": [["R4C1", "R4C2"]] }], "line": [{ "lines": [["R4C2", "R4C1"]] }],
        "quadruple": [{ "cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 2] }],
        "disabledlogic": ["wings"], "clone": [],
    }));
    assert_eq!(
        one(&text).unwrap().puzzle.to_string(),
        "n4x4.p.anti-king.killer.11ev3-44.little-killer.13hv5.sandwich.41bbbv0.arrow.2222ev1-2222gv1\
         .xv.33ev5.negative-xv.renban.41e.odd.11.quadruple.11efev1v2.end"
    );
}

#[test]
fn every_wrapping_gives_the_same_puzzle() {
    let object =
        with_givens(&givens(6), json!({ "odd": [{ "cell": "R1C1" }], "title": "A {brace" }));
    let data = packed("", &object.to_string());
    let escaped = data.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    let texts = [
        format!("{object:#}"),
        format!("{:#}", json!([object])),
        json!({ "id": 1, "puzzle": object, "solution": full(6) }).to_string(),
        format!("fpuz{data}"),
        format!("Try (https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=1)."),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{escaped}"),
        format!("https://www.f-puzzles.com/?load={data}"),
    ];
    for text in texts {
        assert_eq!(puzzle(&text), puzzle(&object.to_string()));
        assert_eq!(one(&text).unwrap().title(), Some("A {brace"));
    }
}

#[test]
fn what_is_not_understood_is_named_even_in_a_proper_puzzle() {
    let cases = [
        (json!({ "clone": [{ "cells": ["R1C1"] }], "xsum": [1] }), r#"keys "clone", "xsum""#),
        (json!({ "foglight": ["R1C1"] }), "fog"),
        (json!({ "negative": ["quadruple"] }), "negative constraint \"quadruple\""),
        (json!({ "line": [{ "lines": [["R1C1", "R1C2"]] }] }), "only drawn, at \"R1C1\""),
        (json!({ "ruleset": "The grid is a Yin-Yang." }), "Yin-Yang"),
        (json!({ "solution": vec![4; 16] }), "disagrees with Nonet's at R1C1"),
    ];
    for (more, cause) in cases {
        let message = refusal(&proper(more));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn strange_prose_matters_only_if_the_puzzle_is_improper() {
    let cage = json!([{ "cells": ["R1C1", "R1C2"], "value": "3" }]);
    let doubtful = [
        "Corners hold primes",
        "Cells a knight's move apart differ",
        "All cages sum to 3",
        "Digits may repeat in cages",
        "All black dots are given",
    ];
    for rule in doubtful {
        let more =
            json!({ "killercage": cage, "ruleset": format!("Normal sudoku rules apply. {rule}.") });
        assert!(refusal(&open(more.clone())).contains(rule));
        assert_eq!(one(&proper(more)).unwrap().solve(), Ok(Ok(full(4))));
    }
    let plain = "Place the digits 1-4 once in each row, column and 2x2 box. \
                 Digits in a cage do not repeat, and sum to the clue in its top left corner.";
    let entry = one(&open(json!({ "killercage": cage, "ruleset": plain }))).unwrap();
    assert_eq!(entry.solve(), Ok(Err(Improper::SeveralSolutions)));
}

#[test]
fn a_malformed_clue_is_refused_with_its_place() {
    let cages = |second: Value| json!({ "killercage": [{ "cells": ["R1C1", "R1C2"] }, second] });
    let cases = [
        (cages(json!({ "cells": ["R5C1"] })), "killer 2: R5C1 is off the grid"),
        (cages(json!({ "cells": ["R2C2", "R1C2"] })), "killer 2, at R1C2: it overlaps another"),
        (cages(json!({ "cells": ["R3C3"], "value": "<9" })), "killer 2: at R3C3, its value \"<9\""),
        (json!({ "sandwichsum": [{ "cell": "R2C2", "value": "2" }] }), "sandwich 1: R2C2 does not"),
        (json!({ "odd": vec![json!({ "cell": "R1C1" }); 1001] }), "limit of 1000 clues"),
        (json!({ "size": 5 }), "side is 5"),
        (json!({ "size": 6 }), "needs 36 cells, and has 16"),
    ];
    for (more, cause) in cases {
        let message = refusal(&open(more));
        assert!(message.contains(cause), "{message}");
    }
    let moved = open(json!({})).replacen("{}", r#"{"region":1}"#, 1);
    assert_eq!(refusal(&moved), "the region with R1C1 has 5 cells, and needs 4");
}

#[test]
fn a_cut_object_does_not_take_the_next_one_with_it() {
    let whole = proper(json!({}));
    let readings = read(format!("{}\n{whole}\n{}", &whole[..60], symbols(&givens(9))).as_bytes());
    assert!(readings[0].as_ref().unwrap_err().to_string().contains("damaged or cut short"));
    assert_eq!(Vec::from_iter(readings.iter().flatten().map(|entry| entry.line)), [2, 3]);
}

#[test]
fn json_past_the_limit_is_refused_packed_or_not() {
    let long = proper(
        json!({ "title": String::from_iter((0..JSON_LIMIT / 4).map(|number| format!("{:05}", number % 1000))) }),
    );
    assert!(refusal(&long).contains("limit of 2 MB"));
    assert!(refusal(&packed("fpuz", &long)).contains("limit of 2 MB"));
}
