//! Two lots of units that nearly coincide. What is left over of each holds the same digits, and if one
//! lot has a unit more, its leftovers hold each digit once more.

use itertools::Itertools;
use nonet_grid::{Candidate, UnitKind};

use super::{Flow, Found, GO_ON, offer};
use crate::geometry::*;
use crate::{Pattern, Position, Step, Technique};

/// With more leftovers than this on a side, a digit is hardly ever absent from them all.
const MOST_LEFT_OVER: usize = 7;

pub struct Leftovers<G: Geometry> {
    technique: Technique,
    units: [G::Units; 2],
    cells: [G::Cells; 2],
}

pub fn find<G: Geometry>(position: &Position<G>, technique: Technique, found: Found<G>) -> Flow {
    let Some(clues) = position.clues() else { return GO_ON };
    let all = clues.leftovers.get_or_init(|| jigsaw(position).chain(windows(position)).collect());
    let wanted = all.iter().filter(|leftovers| leftovers.technique == technique);
    (wanted.cartesian_product(position.digits()))
        .try_for_each(|(leftovers, digit)| offer(leftovers.step(position, digit), found))
}

impl<G: Geometry> Leftovers<G> {
    fn new(position: &Position<G>, technique: Technique, units: [G::Units; 2]) -> Self {
        let count = |cell, side: usize| (position.units_at(cell) & units[side]).len();
        let cells =
            [0, 1].map(|side| position.cells().filter(|c| count(c, side) > count(c, 1 - side)));
        Self { technique, units, cells }
    }

    fn step(&self, position: &Position<G>, digit: G::Digit) -> Option<Step<G>> {
        let pattern = || Pattern::Leftovers { base: self.units[0], cover: self.units[1] };
        let (holders, places) = (position.holders(digit), position.places(digit));
        [(0, 1), (1, 0)].into_iter().find_map(|(own, other)| {
            // Both sides of the balance, as far as the digit is placed.
            let has = (holders & self.cells[own]).len() + self.units[other].len();
            let needs = (holders & self.cells[other]).len() + self.units[own].len();
            let open = places & self.cells[own];
            let victims = match open.single() {
                _ if has >= needs + (places & self.cells[other]).len() => open,
                _ if has >= needs || open.is_empty() => return None,
                Some(cell) => {
                    return Some(Step::placing(
                        self.technique,
                        pattern(),
                        Candidate { cell, digit },
                    ));
                }
                None => position.common_peers(open) & places,
            };
            Step::removing(self.technique, pattern(), across(victims, digit))
        })
    }
}

/// Each run of rows or columns, against as many regions that lie most within it. The fewest first.
fn jigsaw<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Leftovers<G>> {
    let is_jigsaw = position.layout().is_some_and(|layout| layout.is_jigsaw());
    let (side, regions) = (position.side(), position.units_among(position.cells(), UnitKind::Box));
    let runs = [0, side].into_iter().filter(|_| is_jigsaw).flat_map(|first| {
        (first..=first + side).tuple_combinations().map(|(start, end)| start..end)
    });
    let against_regions = runs.map(|run| {
        let lines: G::Units = run.map(G::Unit::nth).collect();
        let area = position.cells_in_all(lines);
        let nearest = regions.iter().sorted_by_key(|&unit| (position.cells_in(unit) - area).len());
        Leftovers::new(
            position,
            Technique::LawOfLeftovers,
            [lines, nearest.take(lines.len()).collect()],
        )
    });
    (against_regions.filter(|all| (1..=MOST_LEFT_OVER).contains(&all.cells[0].len())))
        .sorted_by_key(|all| (all.cells[0].len(), all.units[0].len()))
        .unique_by(|all| all.cells[0] | all.cells[1])
}

/// Windoku's five hidden windows: four beside its windows, and one that is all the rest.
fn windows<G: Geometry>(position: &Position<G>) -> Vec<Leftovers<G>> {
    let lines =
        |indexes: &[usize]| -> G::Units { indexes.iter().map(|&i| G::Unit::nth(i)).collect() };
    if !position.layout().is_some_and(|layout| layout.rules().contains(&"windoku")) {
        return Vec::new();
    }
    let bands = [[1, 2, 3], [5, 6, 7], [10, 11, 12], [14, 15, 16]].map(|band| lines(&band));
    let inside = |band| {
        let extra = position.units().iter().skip(27);
        extra.filter(move |&unit| position.cells_in(unit).is_subset(position.cells_in_all(band)))
    };
    let windows = bands.map(|band| inside(band).take(2).collect::<G::Units>());
    let rest = [lines(&[0, 4, 8]) | windows[0] | windows[1], bands[2] | bands[3]];
    let lots = bands.into_iter().zip(windows).map(<[_; 2]>::from).chain([rest]);
    let all = lots.map(|units| Leftovers::new(position, Technique::HiddenWindow, units));
    all.filter(|all| all.cells[1].is_empty()).collect()
}
