use super::cases::can_fill;
use crate::geometry::*;
use crate::{Argument, Position, Trap};

/// Without its exits, any way to fill the trap would have a twin with the same givens.
pub fn holds<G: Geometry>(
    position: &Position<G>,
    trap: Trap<G>,
    exits: &[CandidateOf<G>],
    argument: Argument<G>,
) -> bool {
    let Some(givens) = position.proper_givens() else { return false };
    let mut shut = position.clone();
    exits.iter().for_each(|&exit| shut.rule_out(exit));
    let is_deadly = match trap {
        Trap::Loop { cells, digits } => {
            digits.len() == 2
                && !cells.is_empty()
                && !cells.intersects(givens)
                && position
                    .units()
                    .iter()
                    .all(|unit| matches!((position.cells_in(unit) & cells).len(), 0 | 2))
                && (shut.digits_among(cells) | shut.placed_in(cells)).is_subset(digits)
        }
        Trap::Grave => {
            let is_paired = |unit, digit| matches!(shut.places_in(unit, digit).len(), 0 | 2);
            shut.cells_with(2) == shut.empty_cells()
                && position
                    .units()
                    .iter()
                    .all(|unit| position.digits().iter().all(|digit| is_paired(unit, digit)))
        }
    };
    let is_open = match argument {
        Argument::Direct => true,
        Argument::Subset { cells, .. } => cells.is_subset(position.empty_cells()),
        Argument::Locked { digit, units } => {
            units.iter().all(|unit| !position.places_in(unit, digit).is_empty())
        }
    };
    is_deadly && is_open && !exits.is_empty() && exits.iter().all(|&exit| position.has(exit))
}

/// The target would leave no way to take an exit.
pub fn refutes<G: Geometry>(
    position: &Position<G>,
    exits: &[CandidateOf<G>],
    argument: Argument<G>,
    target: CandidateOf<G>,
) -> bool {
    let (helpers, locked) = match argument {
        Argument::Direct => (G::Cells::EMPTY, None),
        Argument::Subset { cells, .. } => (cells, None),
        Argument::Locked { digit, units } => {
            (position.places(digit) & position.cells_in_all(units), Some((digit, units)))
        }
    };
    let cells = helpers | exits.iter().map(|exit| exit.cell).collect();
    !can_fill(position, cells, target, &|chosen| {
        let digits_in = |unit: G::Unit| -> G::Digits {
            chosen
                .iter()
                .filter(|c| position.cells_in(unit).contains(c.cell))
                .map(|c| c.digit)
                .collect()
        };
        chosen.iter().any(|choice| exits.contains(choice))
            && locked
                .is_none_or(|(digit, units)| units.iter().all(|u| digits_in(u).contains(digit)))
    })
}
