use itertools::Itertools;
use nonet_grid::{Candidate, CellSet};

use crate::{Pattern, Position, Step, Technique};

/// A pivot XY (or XYZ) that sees pincers XZ and YZ: one of the three cells must be Z.
pub fn find(
    position: &Position,
    technique: Technique,
    pivot_size: usize,
) -> impl Iterator<Item = Step> + '_ {
    let of_size = |size| position.empty_cells().filter(|c| position.candidates(c).len() == size);
    let pairs = of_size(2);
    of_size(pivot_size).iter().flat_map(move |pivot| {
        (pairs & pivot.peers()).iter().tuple_combinations().filter_map(move |(left, right)| {
            let z = (position.candidates(left) & position.candidates(right)).single()?;
            let x = position.candidates(left).without(z).single()?;
            let y = position.candidates(right).without(z).single()?;
            if position.candidates(pivot).without(z) != [x, y].into_iter().collect() {
                return None;
            }
            let holders = position.places(z) & CellSet::from_iter([pivot, left, right]);
            let remove =
                Candidate::across(position.places(z) & holders.common_peers(), z).collect();
            let pincers = [Candidate::new(left, x), Candidate::new(right, y)];
            Step::removing(technique, Pattern::Wing { digit: z, pivot, pincers }, remove)
        })
    })
}
