use itertools::{Itertools, iproduct};
use nonet_grid::{Candidate, Cell, CellSet, Digit};

use super::fish::ORIENTATIONS;
use crate::{Node, Pattern, Position, Step, Technique};

/// Two parallel lines with two places each for a digit, level at one end (the floor). At most one
/// floor cell holds the digit, so at least one roof cell does.
pub fn find(position: &Position) -> impl Iterator<Item = Step> + '_ {
    iproduct!(Digit::all(), ORIENTATIONS).flat_map(move |(digit, (along, across))| {
        let towers = along
            .units()
            .iter()
            .filter_map(move |line| position.places_in(line, digit).iter().collect_array::<2>());
        let level = move |a: Cell, b: Cell| a.unit(across) == b.unit(across);
        towers.tuple_combinations().filter_map(move |([a, b], [c, d])| {
            let arrangements = [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]];
            let chain =
                arrangements.into_iter().find(|&[roof, floor, other_floor, other_roof]| {
                    level(floor, other_floor) && !level(roof, other_roof)
                })?;
            let victims = position.places(digit) & chain[0].peers() & chain[3].peers();
            let nodes = chain.map(|cell| Node { cells: CellSet::of(cell), digit });
            let remove = Candidate::across(victims, digit).collect();
            Step::removing(Technique::Skyscraper, Pattern::Chain(nodes.to_vec()), remove)
        })
    })
}
