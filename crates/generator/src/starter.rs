//! An easy puzzle that takes no solver, so that a first visit need not wait for the engine.

use nonet_grid::{Grid, Transformation};

use crate::Generated;

const PUZZLE: &str =
    ".1.7834.6.4...971...241.89..5..4.639.93.6.27.268.9..4..81.743...245...6.3.5621.8.";
const SOLUTION: &str =
    "519783426846259713732416895157842639493165278268397541681974352924538167375621984";

/// One puzzle of Nonet's making, in the [`Transformation`] with this number.
pub fn starter(number: u64) -> Generated {
    let disguise = Transformation::numbered(number);
    let disguised = |text: &str| disguise.apply(&text.parse().unwrap_or(Grid::EMPTY));
    Generated { puzzle: disguised(PUZZLE), solution: disguised(SOLUTION) }
}
