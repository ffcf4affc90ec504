use nonet_grid::UnitKind;

use super::subsets::tight_subsets;
use super::{Flow, Found, GO_ON, SearchContext, offer};
use crate::geometry::*;
use crate::{Pattern, Position, Step, Technique};

/// Rows as the base and columns across them, then the other way round.
pub const ORIENTATIONS: [(UnitKind, UnitKind); 2] =
    [(UnitKind::Row, UnitKind::Column), (UnitKind::Column, UnitKind::Row)];

/// N parallel lines that confine a digit to N crossing lines take all of it from those.
pub fn basic<G: Geometry>(
    context: &SearchContext<G>,
    technique: Technique,
    size: usize,
    found: Found<G>,
) -> Flow {
    let position = context.position;
    for (digit, _) in context.misfits() {
        for (along, across) in ORIENTATIONS {
            let crossing =
                |cells: G::Cells| position.units_among(position.places(digit) & cells, across);
            let lines = position
                .units_of(along)
                .iter()
                .map(|line| (line, crossing(position.cells_in(line))));
            tight_subsets(lines, size, &mut |base: G::Units| {
                let cover = crossing(position.cells_in_all(base));
                offer(step(position, technique, digit, [base, cover], G::Cells::EMPTY), found)
            })?;
        }
    }
    GO_ON
}

/// The step for a fish, if it removes anything.
pub fn step<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    digit: G::Digit,
    [base, cover]: [G::Units; 2],
    fins: G::Cells,
) -> Option<Step<G>> {
    let victims = position.places(digit)
        & (position.cells_in_all(cover) - position.cells_in_all(base))
        & position.common_peers(fins);
    let pattern = Pattern::Fish { digit, base, cover, fins };
    Step::removing(technique, pattern, across(victims, digit))
}
