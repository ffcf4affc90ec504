//! Prints real hints in a language, for its translator: each technique's worked example, with its board.
//!
//! `cargo run --package nonet-report --example sample_hints -- es`

use std::env;
use std::error::Error;

use nonet_generator::practice_puzzle;
use nonet_layout::Puzzle;
use nonet_logic::{Classic, Geometry, Naming, PlayerPosition, Technique, Variant};
use nonet_text::{Describe, Language};

fn main() -> Result<(), Box<dyn Error>> {
    let language =
        env::args().nth(1).and_then(|tag| Language::matching(&tag)).ok_or("name a language")?;
    language.activate(&language.source());
    for &technique in Technique::every() {
        match practice_puzzle(technique, 0) {
            Some(puzzle) => show::<Variant>(technique, &puzzle),
            None => show::<Classic>(technique, &technique.example().into()),
        }
        .ok_or("an example lacks its technique")?;
    }
    Ok(())
}

fn show<G: Geometry>(technique: Technique, puzzle: &Puzzle) -> Option<()> {
    let start = PlayerPosition::of_proper(puzzle);
    let (at, step) = start.to_position::<G>()?.first_use(technique)?;
    let hint = step.explain(&at);
    println!("\n## {} ({technique})", technique.describe());
    show_board(&start.moved_to(&at));
    println!("step: {}", hint.formula);
    for naming in [Naming::Coordinates, Naming::Drawing, Naming::Notation] {
        println!("{naming:?}: {} | {}", hint.nudge_in(naming), hint.text_in(naming, None));
    }
    // The start and the end of a walk show its kinds of sentence.
    let parts = (0..hint.walk.len()).filter(|part| *part < 4 || part + 2 >= hint.walk.len());
    parts.for_each(|part| println!("  {}", hint.text_in(Naming::Drawing, Some(part))));
    Some(())
}

/// The clues, and then each row: a digit in brackets, or an empty cell's candidates.
fn show_board(position: &PlayerPosition) {
    let (layout, size) = (position.puzzle.layout(), position.puzzle.size());
    if layout.is_jigsaw() {
        layout.regions().chunks(size.side()).for_each(|row| println!("regions: {row:?}"));
    }
    for clue in layout.clues() {
        let cells = Vec::from_iter(clue.cells.iter().map(|&cell| size.name(cell)));
        println!("{} {} {:?}", clue.kind.name, cells.join(" "), clue.values);
    }
    let cells = Vec::from_iter(size.cells().map(|cell| match position.digits[cell] {
        Some(digit) => format!("[{digit}]"),
        None => position.candidates(cell).iter().map(|digit| digit.symbol()).collect(),
    }));
    for (number, row) in (1..).zip(cells.chunks(size.side())) {
        println!("r{number}: {}", row.join(" "));
    }
}
