//! The rule of 45. An area of whole units has a known sum, so taking away the sums of its clues
//! leaves that of a few cells: the innies within it, and the outies that its clues reach outside it.

use std::collections::BTreeSet;

use itertools::Itertools;
use nonet_layout::propagation::{Combination, tight};
use nonet_layout::{CellSet, Equation, Layout};

use super::Narrower;
use crate::geometry::*;
use crate::{Derivation, SumIndex, Technique};

/// Longer sums are not kept, though placed digits would shorten them.
const LONGEST: usize = 10;
/// How hard long sums are looked for.
const RUNS: usize = 80;

/// A sum that a clue states.
struct Stated {
    index: SumIndex,
    sum: Equation,
    cells: CellSet,
}

fn stated(layout: &Layout) -> Vec<Stated> {
    let sums = layout.clues().iter().enumerate().flat_map(|(clue, own)| {
        own.sums(layout).into_iter().enumerate().map(move |(index, sum)| Stated {
            index: SumIndex { clue, sum: index },
            cells: sum.terms.iter().map(|&(cell, _)| cell).collect(),
            sum,
        })
    });
    sums.collect()
}

/// An area of whole houses, and the sums to take from it.
struct Subtraction<'a> {
    area: &'a [usize],
    inside: CellSet,
    taken: Vec<&'a Stated>,
}

/// Those with the fewest cells and units first.
pub fn innies_and_outies<G: Geometry>(layout: &Layout) -> Vec<Narrower<G>> {
    let stated = stated(layout);
    if stated.is_empty() {
        return Vec::new();
    }
    let houses = Vec::from_iter(layout.houses().map(CellSet::from_iter));
    let house_sums = Vec::from_iter(layout.houses().map(Equation::of_house));
    let mut areas = areas(layout, &houses);
    areas.sort_by_key(Vec::len);
    let mut seen = BTreeSet::new();
    let mut found: Vec<Narrower<G>> = Vec::new();
    for area in &areas {
        let inside: CellSet = area.iter().map(|&house| houses[house]).collect();
        let near = Vec::from_iter(stated.iter().filter(|own| own.cells.intersects(inside)));
        for subtraction in subtractions(area, inside, &near) {
            let Some((sum, sums)) = subtraction.carry_out(layout, &house_sums) else { continue };
            if stated.iter().all(|other| other.sum != sum) && seen.insert(sum.clone()) {
                let units = area.iter().map(|&house| (G::Unit::nth(house), 1)).collect();
                found.push(Narrower::of_sum(
                    technique(&sum, inside, &near),
                    sum,
                    Derivation { units, sums },
                ));
            }
        }
    }
    found.sort_by_cached_key(|own| {
        own.part.cells.len() + derivation(own).map_or(0, |all| all.units.len())
    });
    found
}

fn derivation<G: Geometry>(narrower: &Narrower<G>) -> Option<&Derivation<G>> {
    match &narrower.part.rule {
        crate::Rule::Sum(derivation) => Some(derivation),
        crate::Rule::Clue(_) => None,
    }
}

/// Each house, each run of rows or of columns, and each lot of a few regions that touch.
fn areas(layout: &Layout, houses: &[CellSet]) -> Vec<Vec<usize>> {
    let (size, side) = (layout.size(), layout.size().side());
    let runs = [0, side].into_iter().flat_map(|first| {
        (first..=first + side).tuple_combinations().map(|(start, end)| Vec::from_iter(start..end))
    });
    let mut areas = Vec::from_iter(runs.filter(|run| run.len() < side));
    areas.extend((3 * side..houses.len().min(128)).map(|house| vec![house]));

    let mut touching = vec![0_u32; side];
    for pair in size.pairs(&[(0, 1), (1, 0)]) {
        let [a, b] = pair.map(|cell| usize::from(layout.regions()[cell.index()]));
        (touching[a], touching[b]) = (touching[a] | 1 << b, touching[b] | 1 << a);
    }
    let members = |lot: u32| (0..side).filter(move |region| lot >> region & 1 == 1);
    let mut lots = Vec::from_iter((0..side).map(|region| 1_u32 << region));
    for _ in 0..if side <= 9 { 4 } else { 2 } {
        areas
            .extend(lots.iter().map(|&lot| members(lot).map(|region| 2 * side + region).collect()));
        let grown = lots.iter().flat_map(|&lot| {
            let around = members(lot).fold(0, |around, region| around | touching[region]);
            members(around & !lot).map(move |region| lot | 1 << region)
        });
        lots = grown.sorted_unstable().dedup().collect();
    }
    areas
}

/// Of the sums that cross the area's border it takes none, all, or each that lies mostly inside.
fn subtractions<'a>(
    area: &'a [usize],
    inside: CellSet,
    near: &[&'a Stated],
) -> impl Iterator<Item = Subtraction<'a>> {
    let mut covered = [CellSet::EMPTY; 3];
    let is_taken = move |own: &Stated| {
        let is_within = own.cells.is_subset(inside);
        let count_inside =
            || own.sum.terms.iter().filter(|(cell, _)| inside.contains(*cell)).count();
        [is_within, true, is_within || 2 * count_inside() > own.sum.terms.len()]
    };
    let choices = Vec::from_iter(near.iter().map(|&own| (own, is_taken(own))));
    for (own, is_taken) in &choices {
        (0..3).filter(|&way| is_taken[way]).for_each(|way| covered[way] |= own.cells);
    }
    (0..3).filter_map(move |way| {
        let left = (inside - covered[way]) | (covered[way] - inside);
        let is_repeat = (0..way).any(|other| choices.iter().all(|(_, own)| own[other] == own[way]));
        // Most areas leave far too many cells, and this tells so at little cost.
        (left.len() <= LONGEST && !is_repeat).then(|| {
            let taken = choices.iter().filter(|(_, is_taken)| is_taken[way]).map(|&(own, _)| own);
            Subtraction { area, inside, taken: taken.collect() }
        })
    })
}

impl Subtraction<'_> {
    /// What remains, and how often each sum went into it. None if that is of no use.
    fn carry_out(
        &self,
        layout: &Layout,
        house_sums: &[Equation],
    ) -> Option<(Equation, Vec<(SumIndex, i32)>)> {
        let (mut sum, mut sums) = (Combination::EMPTY, Vec::with_capacity(self.taken.len()));
        self.area.iter().for_each(|&house| sum.add(&house_sums[house], 1));
        for own in &self.taken {
            // An arrow can go either way, and clues can overlap, so each must clear some of the area.
            let (mut by_adding, mut by_taking) = (0, 0);
            for &(cell, weight) in
                own.sum.terms.iter().filter(|(cell, _)| self.inside.contains(*cell))
            {
                by_adding += usize::from(sum.weight(cell) == -weight);
                by_taking += usize::from(sum.weight(cell) == weight);
            }
            if by_adding + by_taking > 0 {
                let sign = if by_adding > by_taking { 1 } else { -1 };
                sum.add(&own.sum, sign);
                sums.push((own.index, sign));
            }
        }
        let sum = sum.to_equation(layout.size());
        let is_light = sum.terms.iter().all(|(_, weight)| weight.abs() <= 2);
        ((1..=LONGEST).contains(&sum.terms.len()) && is_light && !sums.is_empty())
            .then_some((sum, sums))
    }
}

fn technique(sum: &Equation, inside: CellSet, near: &[&Stated]) -> Technique {
    let cells: CellSet = sum.terms.iter().map(|&(cell, _)| cell).collect();
    if sum.terms.iter().any(|&(_, weight)| weight != 1) {
        Technique::InniesAndOuties
    } else if sum.terms.len() > 1 && near.iter().any(|own| is_within_sum(cells, own)) {
        Technique::CageSplit
    } else if cells.is_subset(inside) {
        Technique::Innies
    } else {
        Technique::Outies
    }
}

fn is_within_sum(cells: CellSet, stated: &Stated) -> bool {
    cells.is_subset(stated.cells) && stated.sum.terms.iter().all(|&(_, weight)| weight == 1)
}

/// Sums of many cells whose totals leave little freedom.
pub fn long_sums<G: Geometry>(layout: &Layout) -> Vec<Narrower<G>> {
    let stated = stated(layout);
    let sums = Vec::from_iter(stated.iter().map(|own| own.sum.clone()));
    let usable = |(sum, uses): &tight::Tight| {
        sum.terms.iter().all(|(_, weight)| weight.abs() <= 2)
            && uses.iter().skip(sums.len() + 128).all(|&times| times == 0)
    };
    let narrower = |(sum, uses): tight::Tight| {
        let (of_sums, of_units) = uses.split_at(stated.len());
        let units = (0..).zip(of_units).filter(|(_, times)| **times != 0);
        let sums = stated.iter().zip(of_sums).filter(|(_, times)| **times != 0);
        let derivation = Derivation {
            units: units.map(|(index, &times)| (G::Unit::nth(index), times)).collect(),
            sums: sums.map(|(own, &times)| (own.index, times)).collect(),
        };
        Narrower::of_sum(Technique::LongSum, sum, derivation)
    };
    tight::equations(layout, &sums, RUNS).into_iter().filter(usable).map(narrower).collect()
}
