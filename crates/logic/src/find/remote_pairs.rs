//! Cells with the same two candidates, each seeing the next, take those digits in turn. Two that
//! are an odd number of links apart hold both.

use super::{Flow, Found, offer};
use crate::geometry::*;
use crate::{Pattern, Position, Step, Technique};

pub fn find<G: Geometry>(position: &Position<G>, found: Found<G>) -> Flow {
    let pairs = position.cells_with(2);
    let alike =
        |start| pairs.filter(|cell| position.candidates(cell) == position.candidates(start));
    let mut paths: Vec<_> =
        pairs.iter().flat_map(|start| shortest_paths(position, start, alike(start))).collect();
    paths.retain(|path| {
        path.len() >= 4 && path.len().is_multiple_of(2) && path.first() < path.last()
    });
    paths.sort_by_key(Vec::len);
    paths.into_iter().try_for_each(|cells| {
        let digits = position.candidates(cells[0]);
        // Any cell that sees both an odd and an even member loses both digits.
        let seen = |parity| {
            cells
                .iter()
                .skip(parity)
                .step_by(2)
                .map(|&cell| position.peers(cell))
                .collect::<G::Cells>()
        };
        let remove = position.candidates_among(seen(0) & seen(1), digits);
        offer(
            Step::removing(Technique::RemotePair, Pattern::RemotePair { digits, cells }, remove),
            found,
        )
    })
}

/// A shortest path from the start to each of the cells that it can reach.
fn shortest_paths<G: Geometry>(
    position: &Position<G>,
    start: G::Cell,
    cells: G::Cells,
) -> Vec<Vec<G::Cell>> {
    let (mut paths, mut unreached) = (vec![vec![start]], cells.without(start));
    let mut index = 0;
    while let Some(&end) = paths.get(index).and_then(|path| path.last()) {
        for next in unreached & position.peers(end) {
            unreached.remove(next);
            paths.push([&paths[index][..], &[next]].concat());
        }
        index += 1;
    }
    paths
}
