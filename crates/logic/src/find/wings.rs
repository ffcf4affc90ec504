use itertools::Itertools;
use nonet_grid::Candidate;

use super::chain::{self, unit_links};
use super::{Flow, Found, GO_ON, offer};
use crate::geometry::*;
use crate::{Pattern, Position, Scope, Step, StrongLink, Technique};

/// A pivot XY (or XYZ) that sees pincers XZ and YZ: one of the three cells must be Z.
pub fn find<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    pivot_size: usize,
) -> impl Iterator<Item = Step<G>> + '_ {
    let pairs = position.cells_with(2);
    position.cells_with(pivot_size).iter().flat_map(move |pivot| {
        (pairs & position.peers(pivot)).iter().tuple_combinations().filter_map(
            move |(left, right)| {
                let z = (position.candidates(left) & position.candidates(right)).single()?;
                let x = position.candidates(left).without(z).single()?;
                let y = position.candidates(right).without(z).single()?;
                if position.candidates(pivot).without(z) != [x, y].into_iter().collect() {
                    return None;
                }
                let holders = position.places(z) & G::Cells::from_iter([pivot, left, right]);
                let remove = across(position.places(z) & position.common_peers(holders), z);
                let pincers =
                    [Candidate { cell: left, digit: x }, Candidate { cell: right, digit: y }];
                Step::removing(technique, Pattern::Wing { digit: z, pivot, pincers }, remove)
            },
        )
    })
}

/// Two cells WZ, which between them see both places for W in some unit: one of them is Z.
pub fn w_wings<G: Geometry>(position: &Position<G>, found: Found<G>) -> Flow {
    let in_cell = |cell: G::Cell, from: G::Digit, to: G::Digit| StrongLink {
        from: Candidate { cell, digit: from }.into(),
        to: Candidate { cell, digit: to }.into(),
        within: Scope::Set(G::Cells::of(cell)),
    };
    for (left, right) in position.cells_with(2).iter().tuple_combinations() {
        let digits = position.candidates(left);
        if digits != position.candidates(right) || position.sees(left, right) {
            continue;
        }
        for (z, w) in digits.iter().filter_map(|z| Some((z, digits.without(z).single()?))) {
            if !position.places(z).intersects(position.peers(left) & position.peers(right)) {
                continue;
            }
            let links =
                position.units().iter().flat_map(|unit| unit_links(position, unit, w, false));
            for link in links.flat_map(|link| [link, link.reversed()]) {
                if link.from.cells.is_subset(position.peers(left))
                    && link.to.cells.is_subset(position.peers(right))
                {
                    let links = vec![in_cell(left, z, w), link, in_cell(right, w, z)];
                    offer(chain::open_step(position, Technique::WWing, links), found)?;
                }
            }
        }
    }
    GO_ON
}
