use super::{Digits, bit};
use crate::Size;

/// A rule for two cells, as the digits that the second may have for any candidates of the first.
#[derive(Clone)]
pub struct Relation {
    /// By each group of four bits of the first's candidates.
    supports: [[Digits; 16]; 4],
}

impl Relation {
    pub fn new(size: Size, allows: impl Fn(u16, u16) -> bool) -> Self {
        let (highest, mut supports) = (u16::from(size.highest()), [[0; 16]; 4]);
        for first in 1..=highest {
            let allowed =
                (1..=highest).filter(|&second| allows(first, second)).map(bit).sum::<Digits>();
            let (table, place) = (&mut supports[usize::from(first - 1) / 4], (first - 1) % 4);
            (0..16)
                .filter(|index| index >> place & 1 == 1)
                .for_each(|index| table[index] |= allowed);
        }
        Self { supports }
    }

    #[inline]
    pub fn support(&self, first: Digits) -> Digits {
        (0..4).fold(0, |all, part| all | self.supports[part][usize::from(first >> (4 * part) & 15)])
    }
}
