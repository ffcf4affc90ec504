//! The finders, one family a file.

mod fish;
mod locked;
pub(crate) mod singles;
mod skyscraper;
mod subsets;
mod wings;

use nonet_grid::{Digit, Unit, UnitSet};

use crate::{Position, Step, Technique};

pub fn steps(position: &Position, technique: Technique) -> Box<dyn Iterator<Item = Step> + '_> {
    use Technique as T;
    match technique {
        T::FullHouse => Box::new(singles::full_houses(position)),
        T::HiddenSingle => Box::new(singles::hidden(position)),
        T::NakedSingle => Box::new(singles::naked(position)),
        T::Pointing => Box::new(locked::pointing(position)),
        T::Claiming => Box::new(locked::claiming(position)),
        T::NakedPair => Box::new(subsets::naked(position, technique, 2)),
        T::NakedTriple => Box::new(subsets::naked(position, technique, 3)),
        T::NakedQuad => Box::new(subsets::naked(position, technique, 4)),
        T::HiddenPair => Box::new(subsets::hidden(position, technique, 2)),
        T::HiddenTriple => Box::new(subsets::hidden(position, technique, 3)),
        T::HiddenQuad => Box::new(subsets::hidden(position, technique, 4)),
        T::XWing => Box::new(fish::basic(position, technique, 2)),
        T::Swordfish => Box::new(fish::basic(position, technique, 3)),
        T::Jellyfish => Box::new(fish::basic(position, technique, 4)),
        T::Skyscraper => Box::new(skyscraper::find(position)),
        T::XyWing => Box::new(wings::find(position, technique, 2)),
        T::XyzWing => Box::new(wings::find(position, technique, 3)),
    }
}

/// Each of these units with each digit.
fn with_digits(units: UnitSet) -> impl Iterator<Item = (Unit, Digit)> {
    units.iter().flat_map(|unit| Digit::all().map(move |digit| (unit, digit)))
}
