//! Locked candidates: where a digit's places in one unit all lie in a second unit, the rest of the
//! second cannot hold it.

use nonet_grid::UnitKind;

use super::{fish, with_digits};
use crate::geometry::*;
use crate::{Pattern, Position, Step, Technique};

/// A box confines the digit to a line.
pub fn pointing<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Step<G>> + '_ {
    confined(position, Technique::Pointing, position.units_of(UnitKind::Box))
}

/// A line confines the digit to a box.
pub fn claiming<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Step<G>> + '_ {
    confined(position, Technique::Claiming, position.units() - position.units_of(UnitKind::Box))
}

fn confined<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    bases: G::Units,
) -> impl Iterator<Item = Step<G>> + '_ {
    with_digits(position, bases).filter_map(move |(base, digit)| {
        let places = position.places_in(base, digit);
        if places.single().is_some() {
            return None;
        }
        position.common_units(places).without(base).iter().find_map(|cover| {
            fish::step(position, technique, digit, [base, cover].map(G::Units::of), G::Cells::EMPTY)
        })
    })
}

/// The same for cells that see all of the places by other means, such as a diagonal or a knight's move.
pub fn crossovers<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Step<G>> + '_ {
    with_digits(position, position.units()).filter_map(|(unit, digit)| {
        let places = Some(position.places_in(unit, digit)).filter(|places| !places.is_empty())?;
        let shared = position.cells_in_all(position.common_units(places));
        let victims = (position.common_peers(places) & position.places(digit)) - shared;
        Step::removing(
            Technique::Crossover,
            Pattern::Crossover { unit, digit },
            across(victims, digit),
        )
    })
}
