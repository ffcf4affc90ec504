//! The general solver beside Interactive Sudoku Solver's published times, natively or in a browser.

use std::collections::HashMap;

use nonet_solver::general::solutions;
use serde_json::Value;
use wasm_bindgen::prelude::*;
use web_time::Instant;

#[wasm_bindgen]
pub fn variant_sets() -> Vec<String> {
    ["small", "large", "x", "windoku", "jigsaw", "killer", "lines", "mixed"]
        .map(String::from)
        .into()
}

/// The table, from the text of each of the [`variant_sets`], and of `peer.tsv`.
#[wasm_bindgen]
pub fn race_variants(texts: Vec<String>, peer: &str) -> Result<String, String> {
    let time_of = |row| {
        let mut fields = str::split(row, '\t');
        Some((fields.next()?, fields.next()?.parse::<f64>().ok()?))
    };
    let theirs: HashMap<_, _> = peer.lines().filter_map(time_of).collect();
    let mut table = format!("{:<9}{:>9}{:>9}{:>7}{:>9}", "ms", "Nonet", "ISS", "ratio", "slowest");
    for (set, text) in variant_sets().iter().zip(&texts) {
        let (mut ours, mut peers, mut slowest) = (0.0, 0.0, 0.0_f64);
        for line in text.lines() {
            let row: Value = serde_json::from_str(line).map_err(|why| format!("{set}: {why}"))?;
            let id = row["id"].as_str().unwrap_or_default();
            let own = time(line, &row["solution"]).map_err(|why| format!("{id}: {why}"))?;
            peers += theirs.get(id).ok_or(format!("peer.tsv lacks {id}"))?;
            (ours, slowest) = (ours + own, slowest.max(own));
        }
        table += &format!("\n{set:<9}{ours:>9.0}{peers:>9.0}{:>7.2}{slowest:>9.1}", ours / peers);
    }
    Ok(table)
}

/// Milliseconds to set a puzzle's rules up and prove it unique: the mean of two runs.
fn time(line: &str, solution: &Value) -> Result<f64, String> {
    let entry = nonet_formats::read(line.as_bytes()).remove(0).map_err(|why| why.to_string())?;
    let (puzzle, started) = (entry.puzzle.to_puzzle(), Instant::now());
    let runs = [(); 2].map(|()| solutions(&puzzle, 2));
    let elapsed = started.elapsed().as_secs_f64() * 1000.0 / 2.0;
    let is_right =
        |found: &Vec<Vec<u8>>| matches!(&found[..], [only] if *solution == Value::from(&only[..]));
    runs.iter().all(is_right).then_some(elapsed).ok_or("wrong answer".to_owned())
}
