//! Where a unit has two places for a digit, they take opposite colours. In a cluster joined that
//! way, one colour is true throughout and the other false.

use itertools::{Itertools, iproduct};

use super::{Flow, Found, GO_ON, SearchContext, offer};
use crate::geometry::*;
use crate::{Pattern, Position, Step, Technique};

type Cluster<G> = [<G as Geometry>::Cells; 2];

/// A colour that sees itself is false. Failing that, a cell that sees both colours is.
pub fn simple<G: Geometry>(context: &SearchContext<G>, found: Found<G>) -> Flow {
    let position = context.position;
    for (digit, _) in context.misfits() {
        for cluster in clusters(position, digit) {
            let clashing =
                cluster.into_iter().find(|&colour| colour.intersects(seen_by(position, colour)));
            let trapped = position.places(digit)
                & seen_by(position, cluster[0])
                & seen_by(position, cluster[1]);
            let victims = clashing.unwrap_or(trapped);
            offer(step(Technique::SimpleColouring, digit, vec![cluster], victims), found)?;
        }
    }
    GO_ON
}

/// If colours of two clusters see each other, one of their opposites is true. A colour that sees
/// both colours of another cluster is false.
pub fn multi<G: Geometry>(context: &SearchContext<G>, found: Found<G>) -> Flow {
    let position = context.position;
    for (digit, _) in context.misfits() {
        for (one, other) in clusters(position, digit).into_iter().tuple_combinations() {
            let turns = |[a, b]: Cluster<G>| [[a, b], [b, a]];
            for (one, other) in iproduct!(turns(one), turns(other)) {
                let sees = |a: G::Cells, b| a.intersects(seen_by(position, b));
                let (clusters, victims) = match sees(one[0], other[0]) {
                    false => continue,
                    true if sees(one[0], other[1]) => ([one, other], one[0]),
                    true if sees(one[1], other[0]) => ([other, one], other[0]),
                    true => (
                        [one, other],
                        position.places(digit)
                            & seen_by(position, one[1])
                            & seen_by(position, other[1]),
                    ),
                };
                offer(step(Technique::MultiColouring, digit, clusters.to_vec(), victims), found)?;
            }
        }
    }
    GO_ON
}

fn step<G: Geometry>(
    technique: Technique,
    digit: G::Digit,
    clusters: Vec<Cluster<G>>,
    victims: G::Cells,
) -> Option<Step<G>> {
    Step::removing(technique, Pattern::Colouring { digit, clusters }, across(victims, digit))
}

fn seen_by<G: Geometry>(position: &Position<G>, cells: G::Cells) -> G::Cells {
    cells.iter().map(|cell| position.peers(cell)).collect()
}

fn clusters<G: Geometry>(position: &Position<G>, digit: G::Digit) -> Vec<Cluster<G>> {
    let partners = |cell: G::Cell| -> G::Cells {
        let others = position
            .units_at(cell)
            .iter()
            .map(|unit| position.places_in(unit, digit).without(cell));
        others.filter_map(G::Cells::single).collect()
    };
    let mut uncoloured = position.places(digit).filter(|cell| !partners(cell).is_empty());
    let mut clusters = Vec::new();
    while let Some(start) = uncoloured.first() {
        let (mut cluster, mut frontier, mut colour) =
            ([G::Cells::EMPTY; 2], G::Cells::of(start), 0);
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
