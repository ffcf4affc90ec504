//! Fish with fins, and Franken fish, which also use boxes.
//!
//! The search starts from a possible victim. Were it true, its peers would lose the digit, fins
//! included. If N base units then had their places in N − 1 cover units, it cannot be.

use nonet_grid::{Cell, CellSet, Digit, Unit, UnitKind, UnitSet};

use super::fish::{self, ORIENTATIONS};
use super::{Flow, Found, GO_ON, SearchContext, offer};
use crate::{Position, Technique};

struct Hunt<'a> {
    position: &'a Position,
    technique: Technique,
    size: usize,
    digit: Digit,
    victim: Cell,
    /// The units that may be in the cover.
    covers: UnitSet,
}

pub fn find(context: &SearchContext, technique: Technique, size: usize, found: Found) -> Flow {
    let position = context.position;
    let boxes =
        if technique == Technique::FrankenFish { UnitKind::Box.units() } else { UnitSet::EMPTY };
    for (digit, victims) in context.misfits() {
        for victim in victims {
            let unseen = position.places(digit) - victim.peers();
            let usable =
                |unit: Unit| !unit.cells().contains(victim) && unit.cells().intersects(unseen);
            for (along, across) in ORIENTATIONS {
                let hunt = Hunt {
                    position,
                    technique,
                    size,
                    digit,
                    victim,
                    covers: across.units() | boxes,
                };
                let pool = (along.units() | boxes).filter(usable);
                hunt.choose_base(UnitSet::EMPTY, CellSet::EMPTY, pool, found)?;
            }
        }
    }
    GO_ON
}

impl Hunt<'_> {
    /// `body` is the base's places that the victim does not see.
    fn choose_base(&self, base: UnitSet, body: CellSet, mut pool: UnitSet, found: Found) -> Flow {
        if base.len() == self.size {
            return self.choose_cover(base, body, UnitSet::EMPTY, found);
        }
        for unit in pool {
            pool.remove(unit);
            let places = self.position.places_in(unit, self.digit) - self.victim.peers();
            if !places.intersects(body) && self.may_be_covered(body | places) {
                self.choose_base(base.with(unit), body | places, pool, found)?;
            }
        }
        GO_ON
    }

    /// Cells that share no cover unit need one each, which rules out most bases early.
    fn may_be_covered(&self, mut body: CellSet) -> bool {
        for _ in 1..self.size {
            let Some(cell) = body.first() else { break };
            self.covers_of(cell).for_each(|unit| body -= unit.cells());
        }
        body.is_empty()
    }

    fn covers_of(&self, cell: Cell) -> impl Iterator<Item = Unit> {
        cell.units().into_iter().filter(|&unit| self.covers.contains(unit))
    }

    /// Covers what is left of the body, and last of all the victim.
    fn choose_cover(&self, base: UnitSet, left: CellSet, cover: UnitSet, found: Found) -> Flow {
        let is_last = cover.len() + 1 == self.size;
        if is_last != left.is_empty() {
            return GO_ON;
        }
        for unit in self.covers_of(left.first().unwrap_or(self.victim)) {
            match is_last {
                _ if (base | cover).contains(unit) => {}
                true => self.name(base, cover.with(unit), found)?,
                false => self.choose_cover(base, left - unit.cells(), cover.with(unit), found)?,
            }
        }
        GO_ON
    }

    fn name(&self, base: UnitSet, cover: UnitSet, found: Found) -> Flow {
        use Technique as T;
        let places = self.position.places(self.digit) & base.cells();
        let in_two = |cell: Cell| cell.units().iter().filter(|&&u| base.contains(u)).count() > 1;
        let fins = (places - cover.cells()) | places.filter(in_two);
        let in_body = |unit: Unit| ((places - fins) & unit.cells()).len();
        let is_sashimi = base.iter().any(|unit| in_body(unit) < 2);
        let fits = match self.technique {
            T::FrankenFish => (base | cover).intersects(UnitKind::Box.units()),
            T::SashimiXWing | T::SashimiSwordfish | T::SashimiJellyfish => is_sashimi,
            _ => !is_sashimi && !fins.is_empty(),
        };
        if !fits || cover.iter().any(|unit| in_body(unit) == 0) {
            return GO_ON;
        }
        offer(fish::step(self.position, self.technique, self.digit, [base, cover], fins), found)
    }
}
