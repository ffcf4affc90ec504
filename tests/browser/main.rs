//! What needs a real browser but not the whole page.

#![cfg(target_arch = "wasm32")]

mod storage;

use nonet_app::route::{LearnPart, Route};
use nonet_generator::Recipe;
use nonet_grid::{Grid, ParseError};
use nonet_layout::{Puzzle, Snapshot};
use nonet_logic::{Level, Technique};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn a_seed_gives_the_same_puzzles_as_natively() {
    let recorded = include_str!("../../crates/generator/tests/seed-42.txt");
    let made = Level::ALL.iter().map(|&level| Recipe::new(level).generate(42, 0).unwrap().puzzle);
    assert!(made.map(|puzzle| puzzle.to_string()).eq(recorded.lines()));
}

#[wasm_bindgen_test]
fn addresses_are_read_leniently() {
    let digits = format!("{:0<81}", "12");
    let linked = Route::Play(Some(Ok(Box::new(
        Snapshot::from(Puzzle::from(digits.parse::<Grid>().unwrap())).into(),
    ))));
    assert_eq!(Route::parse(&format!("#/play?p={digits}")), linked);
    assert_eq!(Route::parse(&format!("#/play?from=chat&p={digits}%20&x")), linked);
    assert_eq!(Route::parse("#/scan/"), Route::Scan);
    assert_eq!(Route::parse("#/print"), Route::Print(String::new()));
    assert_eq!(Route::parse("#/learn/x-wing"), Route::Learn(LearnPart::Lesson(Technique::XWing)));
    assert_eq!(Route::parse(""), Route::Play(None));
    assert_eq!(Route::parse("#/elsewhere"), Route::Play(None));
    let percent = ParseError::Character { position: 1, found: '%' };
    assert_eq!(Route::parse("#/play?p=%"), Route::Play(Some(Err(percent.into()))));
}
