//! Where a unit has two places for a digit, they take opposite colours. In a cluster joined that
//! way, one colour is true throughout and the other false.

use itertools::{Itertools, iproduct};
use nonet_grid::{Candidate, Cell, CellSet, Digit};

use super::{Flow, Found, GO_ON, SearchContext, offer};
use crate::{Pattern, Position, Step, Technique};

type Cluster = [CellSet; 2];

/// A colour that sees itself is false. Failing that, a cell that sees both colours is.
pub fn simple(context: &SearchContext, found: Found) -> Flow {
    let position = context.position;
    for (digit, _) in context.misfits() {
        for cluster in clusters(position, digit) {
            let clashing = cluster.into_iter().find(|&colour| colour.intersects(seen_by(colour)));
            let trapped = position.places(digit) & seen_by(cluster[0]) & seen_by(cluster[1]);
            let victims = clashing.unwrap_or(trapped);
            offer(step(Technique::SimpleColouring, digit, vec![cluster], victims), found)?;
        }
    }
    GO_ON
}

/// If colours of two clusters see each other, one of their opposites is true. A colour that sees
/// both colours of another cluster is false.
pub fn multi(context: &SearchContext, found: Found) -> Flow {
    let position = context.position;
    for (digit, _) in context.misfits() {
        for (one, other) in clusters(position, digit).into_iter().tuple_combinations() {
            let turns = |[a, b]: Cluster| [[a, b], [b, a]];
            for (one, other) in iproduct!(turns(one), turns(other)) {
                let sees = |a: CellSet, b| a.intersects(seen_by(b));
                let (clusters, victims) = match sees(one[0], other[0]) {
                    false => continue,
                    true if sees(one[0], other[1]) => ([one, other], one[0]),
                    true if sees(one[1], other[0]) => ([other, one], other[0]),
                    true => {
                        ([one, other], position.places(digit) & seen_by(one[1]) & seen_by(other[1]))
                    }
                };
                offer(step(Technique::MultiColouring, digit, clusters.to_vec(), victims), found)?;
            }
        }
    }
    GO_ON
}

fn step(
    technique: Technique,
    digit: Digit,
    clusters: Vec<Cluster>,
    victims: CellSet,
) -> Option<Step> {
    Step::removing(
        technique,
        Pattern::Colouring { digit, clusters },
        Candidate::across(victims, digit),
    )
}

fn seen_by(cells: CellSet) -> CellSet {
    cells.iter().map(Cell::peers).collect()
}

fn clusters(position: &Position, digit: Digit) -> Vec<Cluster> {
    let partners = |cell: Cell| -> CellSet {
        let others = cell.units().map(|unit| position.places_in(unit, digit).without(cell));
        others.into_iter().filter_map(CellSet::single).collect()
    };
    let mut uncoloured = position.places(digit).filter(|cell| !partners(cell).is_empty());
    let mut clusters = Vec::new();
    while let Some(start) = uncoloured.first() {
        let (mut cluster, mut frontier, mut colour) = (Cluster::default(), CellSet::of(start), 0);
        while !frontier.is_empty() {
            cluster[colour] |= frontier;
            uncoloured -= frontier;
            frontier = uncoloured & frontier.iter().map(partners).collect();
            colour = 1 - colour;
        }
        clusters.push(cluster);
    }
    clusters
}
