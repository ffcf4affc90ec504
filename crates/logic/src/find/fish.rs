use nonet_grid::{Candidate, CellSet, Digit, UnitKind, UnitSet};

use super::subsets::tight_subsets;
use super::{Flow, Found, GO_ON, SearchContext, offer};
use crate::{Pattern, Position, Step, Technique};

/// Rows as the base and columns across them, then the other way round.
pub const ORIENTATIONS: [(UnitKind, UnitKind); 2] =
    [(UnitKind::Row, UnitKind::Column), (UnitKind::Column, UnitKind::Row)];

/// N parallel lines that confine a digit to N crossing lines take all of it from those.
pub fn basic(context: &SearchContext, technique: Technique, size: usize, found: Found) -> Flow {
    let position = context.position;
    for (digit, _) in context.misfits() {
        for (along, across) in ORIENTATIONS {
            let crossing = |cells: CellSet| (position.places(digit) & cells).units(across);
            let lines =
                along.units().iter().map(|line| (line, crossing(line.cells()).bits().into()));
            tight_subsets(lines, size, &mut |base: UnitSet| {
                let cover = crossing(base.cells());
                offer(step(position, technique, digit, [base, cover], CellSet::EMPTY), found)
            })?;
        }
    }
    GO_ON
}

/// The step for a fish, if it removes anything.
pub fn step(
    position: &Position,
    technique: Technique,
    digit: Digit,
    [base, cover]: [UnitSet; 2],
    fins: CellSet,
) -> Option<Step> {
    let victims = position.places(digit) & (cover.cells() - base.cells()) & fins.common_peers();
    let pattern = Pattern::Fish { digit, base, cover, fins };
    Step::removing(technique, pattern, Candidate::across(victims, digit))
}
