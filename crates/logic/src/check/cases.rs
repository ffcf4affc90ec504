//! Checks small patterns by trying every case.

use nonet_grid::Candidate;

use crate::Position;
use crate::geometry::*;

/// Whether, with `given` true, these empty cells can be filled in a way that `accept` takes.
pub fn can_fill<G: Geometry>(
    position: &Position<G>,
    cells: G::Cells,
    given: CandidateOf<G>,
    accept: &dyn Fn(&[CandidateOf<G>]) -> bool,
) -> bool {
    fill(position, cells.without(given.cell), &mut vec![given], accept)
}

fn fill<G: Geometry>(
    position: &Position<G>,
    cells: G::Cells,
    chosen: &mut Vec<CandidateOf<G>>,
    accept: &dyn Fn(&[CandidateOf<G>]) -> bool,
) -> bool {
    let Some(cell) = cells.first() else { return accept(chosen) };
    position.candidates(cell).iter().map(|digit| Candidate { cell, digit }).any(|choice| {
        let fits = !chosen.iter().any(|&other| position.excludes(other, choice));
        chosen.push(choice);
        let filled = fits && fill(position, cells.without(cell), chosen, accept);
        chosen.pop();
        filled
    })
}

/// Every cell is tied to the first by units whose only two places have opposite colours.
pub fn alternates<G: Geometry>(
    position: &Position<G>,
    digit: G::Digit,
    [one, other]: [G::Cells; 2],
) -> bool {
    let Some(first) = one.first() else { return false };
    let mut tied = G::Cells::of(first);
    for _ in one | other {
        for pair in tied
            .iter()
            .flat_map(|cell| position.units_at(cell))
            .map(|unit| position.places_in(unit, digit))
        {
            if pair.len() == 2
                && pair.intersects(tied)
                && pair.intersects(one)
                && pair.intersects(other)
            {
                tied |= pair;
            }
        }
    }
    !one.intersects(other) && !other.is_empty() && tied == one | other
}

/// Whether one colour of each cluster can hold the digit, as well as the cells that already do.
pub fn can_colour<G: Geometry>(
    position: &Position<G>,
    clusters: &[[G::Cells; 2]],
    holders: G::Cells,
) -> bool {
    let Some((&[one, other], rest)) = clusters.split_first() else {
        return holders.iter().all(|cell| !position.peers(cell).intersects(holders));
    };
    can_colour(position, rest, holders | one) || can_colour(position, rest, holders | other)
}
