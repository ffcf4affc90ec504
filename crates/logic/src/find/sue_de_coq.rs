//! Cells where a line crosses a box have two or more digits too many. Cells in the rest of the line
//! take some of those, and cells in the rest of the box the others, so every digit is needed.

use itertools::{Itertools, iproduct};
use nonet_grid::UnitKind;

use super::{Flow, Found};
use crate::geometry::*;
use crate::{Pattern, Position, Step, Technique};

/// Cells outside the core, which have `surplus` more cells than digits that the core lacks.
struct Arm<G: Geometry> {
    cells: G::Cells,
    digits: G::Digits,
    surplus: usize,
}

pub fn find<G: Geometry>(position: &Position<G>, found: Found<G>) -> Flow {
    let boxes = position.units_of(UnitKind::Box);
    let mut steps = Vec::new();
    for (line, block) in iproduct!(position.units() - boxes, boxes) {
        let crossing = position.cells_in(line) & position.cells_in(block) & position.empty_cells();
        if crossing.len() >= 2 {
            let cores = crossing.iter().map(|cell| crossing.without(cell)).chain([crossing]);
            for core in cores.filter(|&core| core.len() >= 2) {
                around(position, [line, block], core, &mut steps);
            }
        }
    }
    steps.sort_by_key(|&(size, _)| size);
    steps.into_iter().map(|(_, step)| step).try_for_each(found)
}

fn around<G: Geometry>(
    position: &Position<G>,
    [line, block]: [G::Unit; 2],
    core: G::Cells,
    steps: &mut Vec<(usize, Step<G>)>,
) {
    let digits = position.digits_among(core);
    if digits.len() < core.len() + 2 {
        return;
    }
    let [line_arms, box_arms] = [line, block].map(|unit| arms(position, unit, core, digits));
    for (in_line, in_box) in line_arms.iter().cartesian_product(&box_arms) {
        if in_line.surplus + in_box.surplus + core.len() != digits.len()
            || in_line.cells.intersects(in_box.cells)
            || (in_line.digits & in_box.digits).intersects(digits)
        {
            continue;
        }
        let all = core | in_line.cells | in_box.cells;
        let cleared = |unit: G::Unit, own: &Arm<G>, other: &Arm<G>| {
            position.candidates_among(
                position.cells_in(unit) - all,
                own.digits | (digits - other.digits),
            )
        };
        let remove = [cleared(line, in_line, in_box), cleared(block, in_box, in_line)].concat();
        let pattern =
            Pattern::SueDeCoq { line, block, core, in_line: in_line.cells, in_box: in_box.cells };
        let step = Step::removing(Technique::SueDeCoq, pattern, remove.into_iter().unique());
        steps.extend(step.map(|step| (all.len(), step)));
    }
}

fn arms<G: Geometry>(
    position: &Position<G>,
    unit: G::Unit,
    core: G::Cells,
    core_digits: G::Digits,
) -> Vec<Arm<G>> {
    let mut subsets = vec![(G::Cells::EMPTY, G::Digits::EMPTY)];
    for cell in (position.cells_in(unit) & position.empty_cells()) - core {
        for index in 0..subsets.len() {
            let (cells, digits) =
                (subsets[index].0.with(cell), subsets[index].1 | position.candidates(cell));
            // The other arm needs two of the core's digits to itself.
            if (core_digits - digits).len() >= 2 {
                subsets.push((cells, digits));
            }
        }
    }
    let arm = |(cells, digits): (G::Cells, G::Digits)| {
        let surplus = cells.len().saturating_sub((digits - core_digits).len());
        (surplus > 0 && digits.len() > cells.len()).then_some(Arm { cells, digits, surplus })
    };
    subsets.into_iter().filter_map(arm).collect()
}
