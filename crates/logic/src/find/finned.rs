//! Fish with fins, and Franken fish, which also use boxes.
//!
//! The search starts from a possible victim. Were it true, its peers would lose the digit, fins
//! included. If N base units then had their places in N − 1 cover units, it cannot be.

use nonet_grid::UnitKind;

use super::fish::{self, ORIENTATIONS};
use super::{Flow, Found, GO_ON, SearchContext, offer};
use crate::geometry::*;
use crate::{Position, Technique};

struct Hunt<'a, G: Geometry> {
    position: &'a Position<G>,
    technique: Technique,
    size: usize,
    digit: G::Digit,
    victim: G::Cell,
    /// The units that may be in the cover.
    covers: G::Units,
}

pub fn find<G: Geometry>(
    context: &SearchContext<G>,
    technique: Technique,
    size: usize,
    found: Found<G>,
) -> Flow {
    let position = context.position;
    let boxes = if technique == Technique::FrankenFish {
        position.units_of(UnitKind::Box)
    } else {
        G::Units::EMPTY
    };
    for (digit, victims) in context.misfits() {
        for victim in victims {
            let unseen = position.places(digit) - position.peers(victim);
            let usable = |unit: G::Unit| {
                !position.cells_in(unit).contains(victim)
                    && position.cells_in(unit).intersects(unseen)
            };
            for (along, across) in ORIENTATIONS {
                let hunt = Hunt {
                    position,
                    technique,
                    size,
                    digit,
                    victim,
                    covers: position.units_of(across) | boxes,
                };
                let pool = (position.units_of(along) | boxes).filter(usable);
                hunt.choose_base(G::Units::EMPTY, G::Cells::EMPTY, pool, found)?;
            }
        }
    }
    GO_ON
}

impl<G: Geometry> Hunt<'_, G> {
    /// `body` is the base's places that the victim does not see.
    fn choose_base(
        &self,
        base: G::Units,
        body: G::Cells,
        mut pool: G::Units,
        found: Found<G>,
    ) -> Flow {
        if base.len() == self.size {
            return self.choose_cover(base, body, G::Units::EMPTY, found);
        }
        for unit in pool {
            pool.remove(unit);
            let places =
                self.position.places_in(unit, self.digit) - self.position.peers(self.victim);
            if !places.intersects(body) && self.may_be_covered(body | places) {
                self.choose_base(base.with(unit), body | places, pool, found)?;
            }
        }
        GO_ON
    }

    /// Cells that share no cover unit need one each, which rules out most bases early.
    fn may_be_covered(&self, mut body: G::Cells) -> bool {
        for _ in 1..self.size {
            let Some(cell) = body.first() else { break };
            self.covers_of(cell).for_each(|unit| body -= self.position.cells_in(unit));
        }
        body.is_empty()
    }

    fn covers_of(&self, cell: G::Cell) -> impl Iterator<Item = G::Unit> {
        (self.position.units_at(cell) & self.covers).iter()
    }

    /// Covers what is left of the body, and last of all the victim.
    fn choose_cover(
        &self,
        base: G::Units,
        left: G::Cells,
        cover: G::Units,
        found: Found<G>,
    ) -> Flow {
        let is_last = cover.len() + 1 == self.size;
        if is_last != left.is_empty() {
            return GO_ON;
        }
        for unit in self.covers_of(left.first().unwrap_or(self.victim)) {
            match is_last {
                _ if (base | cover).contains(unit) => {}
                true => self.name(base, cover.with(unit), found)?,
                false => self.choose_cover(
                    base,
                    left - self.position.cells_in(unit),
                    cover.with(unit),
                    found,
                )?,
            }
        }
        GO_ON
    }

    fn name(&self, base: G::Units, cover: G::Units, found: Found<G>) -> Flow {
        use Technique as T;
        let places = self.position.places(self.digit) & self.position.cells_in_all(base);
        let in_two = |cell: G::Cell| {
            self.position.units_at(cell).iter().filter(|&u| base.contains(u)).count() > 1
        };
        let fins = (places - self.position.cells_in_all(cover)) | places.filter(in_two);
        let in_body = |unit: G::Unit| ((places - fins) & self.position.cells_in(unit)).len();
        let is_sashimi = base.iter().any(|unit| in_body(unit) < 2);
        let fits = match self.technique {
            T::FrankenFish => (base | cover).intersects(self.position.units_of(UnitKind::Box)),
            T::SashimiXWing | T::SashimiSwordfish | T::SashimiJellyfish => is_sashimi,
            _ => !is_sashimi && !fins.is_empty(),
        };
        if !fits || cover.iter().any(|unit| in_body(unit) == 0) {
            return GO_ON;
        }
        offer(fish::step(self.position, self.technique, self.digit, [base, cover], fins), found)
    }
}
