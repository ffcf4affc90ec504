//! Finds the shapes that would give a puzzle two solutions.

use itertools::Itertools;
use nonet_grid::{Candidate, UnitKind};

use crate::geometry::*;
use crate::{Position, Trap};

/// Longer loops are too rare to look for.
const LONGEST_LOOP: usize = 12;
/// A grave with more exits than this leads nowhere.
const MOST_EXITS: usize = 6;

/// Four cells in two rows, two columns and two boxes that could hold two digits crosswise. Digits
/// that the player placed count as well as candidates.
pub fn rectangles<G: Geometry>(position: &Position<G>, givens: G::Cells) -> Vec<Trap<G>> {
    let options = |cell: G::Cell| match position.grid()[cell] {
        _ if givens.contains(cell) => G::Digits::EMPTY,
        Some(digit) => G::Digits::of(digit),
        None => position.candidates(cell),
    };
    let options: Vec<_> = position.cells().iter().map(options).collect();
    let boxes = position.cells().iter().map(|cell| position.unit_at(cell, UnitKind::Box));
    let (boxes, mut traps) = (boxes.collect_vec(), Vec::new());
    let side = position.side();
    for (top, bottom) in (0..side).tuple_combinations() {
        for (left, right) in (0..side).tuple_combinations() {
            let corners = [(top, left), (bottom, right), (top, right), (bottom, left)]
                .map(|(row, column)| row * side + column);
            let [a, b, c, d] = corners.map(|corner| boxes[corner]);
            if !(a == c && b == d || a == d && b == c) || a == b {
                continue;
            }
            let [a, b, c, d] = corners.map(|corner| options[corner]);
            for (x, y) in (a & b).iter().cartesian_product(c & d) {
                let digits = G::Digits::of(x).with(y);
                let is_mirror = x > y && digits.is_subset(a & b & c & d);
                if x != y
                    && !is_mirror
                    && [a, b, c, d].iter().any(|corner| corner.is_subset(digits))
                {
                    let cells = corners.into_iter().map(G::Cell::nth).collect();
                    traps.push(Trap::Loop { cells, digits });
                }
            }
        }
    }
    traps
}

/// Like rectangles, with six cells or more; shortest first.
pub fn loops<G: Geometry>(position: &Position<G>) -> Vec<Trap<G>> {
    let mut loops = Vec::new();
    let mut tried = G::Cells::EMPTY;
    for start in position.cells_with(2) {
        let digits = position.candidates(start);
        let pool = digits
            .iter()
            .fold(position.cells() - tried, |pool, digit| pool & position.places(digit));
        if pool.len() >= 6 {
            let mut keep =
                |cells: G::Cells| loops.extend((cells.len() > 4).then_some((cells, digits)));
            grow(position, digits, pool, [G::Cells::of(start), G::Cells::EMPTY], &mut keep);
        }
        tried.insert(start);
    }
    loops.sort_by_key(|(cells, _)| cells.len());
    loops.into_iter().map(|(cells, digits)| Trap::Loop { cells, digits }).collect()
}

/// Adds cells until every unit that has one of the two digits has the other.
fn grow<G: Geometry>(
    position: &Position<G>,
    digits: G::Digits,
    pool: G::Cells,
    sides: [G::Cells; 2],
    keep: &mut dyn FnMut(G::Cells),
) {
    let cells = sides[0] | sides[1];
    let with_exits = cells.filter(|cell| position.candidates(cell) != digits);
    if with_exits.len() > 2 && (position.digits_among(with_exits) - digits).len() > 1 {
        return;
    }
    let mut units =
        cells.iter().flat_map(|cell| position.units_at(cell)).map(|unit| position.cells_in(unit));
    let Some(unit) = units.find(|&unit| (unit & cells).single().is_some()) else {
        return keep(cells);
    };
    let side = usize::from(unit.intersects(sides[0]));
    for cell in (pool & unit) - cells {
        if cells.len() < LONGEST_LOOP && !position.peers(cell).intersects(sides[side]) {
            let mut sides = sides;
            sides[side].insert(cell);
            grow(position, digits, pool, sides, keep);
        }
    }
}

/// The candidates without which the position would be a bivalue universal grave.
pub fn grave_exits<G: Geometry>(position: &Position<G>) -> Option<Vec<CandidateOf<G>>> {
    let crowded = position.empty_cells() - position.cells_with(2);
    let surplus = |cell| position.candidates(cell).len().checked_sub(2);
    if !(1..=MOST_EXITS).contains(&crowded.iter().map(surplus).sum::<Option<usize>>()?) {
        return None;
    }
    let choices = crowded.iter().map(|cell: G::Cell| {
        let is_spare = |digit| {
            position.units_at(cell).iter().all(|unit| position.places_in(unit, digit).len() > 2)
        };
        let spare =
            position.candidates(cell).filter(is_spare).iter().map(|d| Candidate { cell, digit: d });
        spare.combinations(position.candidates(cell).len() - 2).collect_vec()
    });
    choices.multi_cartesian_product().map(|choice| choice.concat()).find(|exits| {
        let mut rest = position.clone();
        exits.iter().for_each(|&exit| rest.rule_out(exit));
        let is_paired = |unit, digit| matches!(rest.places_in(unit, digit).len(), 0 | 2);
        position
            .units()
            .iter()
            .all(|unit| position.digits().iter().all(|digit| is_paired(unit, digit)))
    })
}

/// The corner of a rectangle that shares no line with this one.
pub fn opposite<G: Geometry>(
    position: &Position<G>,
    rectangle: G::Cells,
    corner: G::Cell,
) -> Option<G::Cell> {
    (rectangle
        - position.cells_in(position.unit_at(corner, UnitKind::Row))
        - position.cells_in(position.unit_at(corner, UnitKind::Column)))
    .single()
}
