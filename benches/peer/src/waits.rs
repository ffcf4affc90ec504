//! How long a player of a variant waits for a hint or a new puzzle.

use std::hint::black_box;

use nonet_generator::{Rule, VariantRecipe};
use nonet_layout::Size;
use nonet_logic::{Level, Position};
use wasm_bindgen::prelude::*;
use web_time::Instant;

/// A puzzle is left after this many milliseconds of hints.
const LONGEST_WALK: f64 = 30_000.0;

/// Milliseconds to find, check and word each hint, as hints alone take this puzzle to its end.
#[wasm_bindgen]
pub fn time_hints(line: &str) -> Result<Vec<f64>, String> {
    let entry = nonet_formats::read(line.as_bytes()).remove(0).map_err(|why| why.to_string())?;
    let (mut position, mut times) =
        (Position::of_proper_puzzle(&entry.puzzle.to_puzzle()), Vec::new());
    while !position.is_full() && times.iter().sum::<f64>() < LONGEST_WALK {
        let started = Instant::now();
        let hint = position.hint();
        if let Some(hint) = &hint {
            hint.step.check(&position).map_err(|why| why.to_string())?;
            black_box(hint.explain(&position));
        }
        times.push(started.elapsed().as_secs_f64() * 1000.0);
        let Some(hint) = hint else { break };
        position.apply(&hint.step);
    }
    Ok(times)
}

#[wasm_bindgen]
pub fn rule_names() -> Vec<String> {
    Rule::ALL.iter().map(Rule::to_string).collect()
}

/// Milliseconds to make each of so many puzzles.
#[wasm_bindgen]
pub fn time_generating(
    side: usize,
    rules: Vec<String>,
    level: &str,
    count: u32,
) -> Result<Vec<f64>, JsError> {
    let rules: Vec<Rule> = rules.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    let size = Size::new(side).ok_or_else(|| JsError::new("no such size"))?;
    let recipe = VariantRecipe::new(size, &rules, level.parse::<Level>()?)?;
    let time = |seed: u32| {
        let started = Instant::now();
        black_box(recipe.generate(seed.into(), 0)?);
        Ok(started.elapsed().as_secs_f64() * 1000.0)
    };
    (0..count).map(time).collect()
}
