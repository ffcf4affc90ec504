//! Innies and outies: an area's sum is known, so its clues' sums give that of the cells left over.

use itertools::Itertools;
use nonet_layout::Equation;
use nonet_layout::propagation::{Combination, Constraints};

/// An equation is worth running if it is this short, or if it is at most [`LONGEST`] and its cells
/// fall into at most [`MOST_GROUPS`] groups of peers.
const SHORT: usize = 4;
const LONGEST: i32 = 8;
const MOST_GROUPS: usize = 3;

/// For runs of rows or of columns, for any other house, and for pairs of regions. The shortest first.
pub fn equations(constraints: &Constraints) -> Vec<Equation> {
    let (size, clues) = (constraints.layout.size(), constraints.known_equations());
    if clues.is_empty() {
        return Vec::new();
    }
    let (side, houses) =
        (size.side(), Vec::from_iter(constraints.layout.houses().map(Equation::of_house)));
    let runs = (0..2 * side).flat_map(|first| {
        (first..(first + 1).next_multiple_of(side)).map(move |last| (first..=last).collect())
    });
    let others = (2 * side..houses.len()).map(|house| vec![house]);
    let areas = runs.chain(others).chain((2 * side..3 * side).combinations(2));

    let left_over = |area: Vec<usize>| {
        let mut sum = Combination::EMPTY;
        area.iter().for_each(|&house| sum.add(&houses[house], 1));
        let saved = shorten(&mut sum, &clues);
        (saved > 0 && (area.len() * side) as i32 - saved <= LONGEST).then(|| sum.to_equation(size))
    };
    let is_useful = |equation: &Equation| {
        let groups = |sign| {
            let cells =
                equation.terms.iter().filter(|term| term.1.signum() == sign).map(|term| term.0);
            constraints.distinct_groups(cells.collect(), side).len()
        };
        !clues.contains(equation)
            && (equation.terms.len() <= SHORT || groups(1) + groups(-1) <= MOST_GROUPS)
    };
    let found = areas.filter_map(left_over).sorted_unstable().dedup().filter(is_useful);
    found.sorted_by_key(|equation| equation.terms.len()).collect()
}

/// Adds and subtracts the clues for as long as that shortens the sum. Returns by how much.
fn shorten(sum: &mut Combination, clues: &[Equation]) -> i32 {
    let mut saved = 0;
    loop {
        let before = saved;
        for (clue, sign) in clues.iter().flat_map(|clue| [(clue, -1), (clue, 1)]) {
            let growth = sum.growth(clue, sign, i32::abs);
            if growth < 0 {
                sum.add(clue, sign);
                saved -= growth;
            }
        }
        if saved == before {
            return saved;
        }
    }
}
