//! Puzzles for techniques too rare to wait for. Nonet found them with `examples/stock.rs`.

use nonet_grid::{Grid, Transformation};
use nonet_logic::{Technique, hardest_up_to};
use nonet_solver::solve;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::{Generated, Symmetry};

const PUZZLES: &str = include_str!("puzzles.tsv");
/// A disguise changes which of two equal steps comes first, and now and then with it the path.
const DISGUISES: usize = 200;

/// Symmetric puzzles that need the very rarest techniques are too hard to come by.
pub fn symmetry(technique: Technique) -> Symmetry {
    match technique {
        Technique::HiddenQuad | Technique::RemotePair | Technique::NestedNet => Symmetry::None,
        _ => Symmetry::Rotational,
    }
}

/// A stock puzzle in disguise; none if the technique has no stock.
pub fn draw(technique: Technique, rng: &mut impl Rng) -> Option<Generated> {
    let rows = PUZZLES.lines().filter_map(|line| line.split_once('\t'));
    let stock: Vec<Grid> =
        rows.filter(|&(id, _)| id == technique.id()).filter_map(|(_, p)| p.parse().ok()).collect();
    let mut disguised = (0..DISGUISES).map_while(|_| {
        let plain = stock.choose(rng)?;
        Some(Transformation::numbered(rng.random()).apply(plain))
    });
    let puzzle = disguised.find(|puzzle| hardest_up_to(puzzle, technique) == Some(technique))?;
    Some(Generated { puzzle, solution: solve(&puzzle).ok()? })
}
