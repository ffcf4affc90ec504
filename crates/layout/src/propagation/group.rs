//! The sums of cells that all differ.

use super::subsets::Subsets;
use super::{Contradiction, Digits, Outcome, each, lowest};

/// The digits that [`Subsets`] can hold.
const SMALL: Digits = 511;
/// With higher digits, a group gives up on narrowing after trying this many of them.
const MOST_TRIES: usize = 2000;

/// A set of sums: the bits of `above`, counted from `least`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sums {
    pub least: i32,
    pub above: u64,
}

impl Sums {
    /// As bits counted from another number. Those that do not fit are dropped.
    #[inline]
    pub fn counted_from(self, least: i32) -> u64 {
        let shift = self.least - least;
        let shifted = if shift >= 0 {
            self.above.checked_shl(shift as u32)
        } else {
            self.above.checked_shr(-shift as u32)
        };
        shifted.unwrap_or(0)
    }

    #[inline]
    pub fn most(self) -> i32 {
        self.least + 63 - self.above.leading_zeros() as i32
    }

    #[inline]
    pub fn of_bits(least: i32, bits: u64) -> Outcome<Self> {
        let gap = bits.trailing_zeros();
        bits.checked_shr(gap)
            .map(|above| Self { least: least + gap as i32, above })
            .ok_or(Contradiction)
    }
}

/// The candidates of some cells that all differ.
#[derive(Clone, Copy, Default)]
pub struct Group {
    digits: [Digits; 16],
    length: usize,
}

impl Group {
    /// With digits above 9, no more cells than this have sums that fit in [`Sums`].
    pub(super) const MOST_WIDE: usize = 6;

    #[inline]
    pub fn of(candidates: impl IntoIterator<Item = Digits>) -> Self {
        let mut group = Self::default();
        candidates.into_iter().for_each(|digits| group.push(digits));
        group
    }

    #[inline]
    pub fn push(&mut self, digits: Digits) {
        self.digits[self.length % 16] = digits;
        self.length += 1;
    }

    #[inline]
    pub fn digits(&self) -> &[Digits] {
        &self.digits[..self.length]
    }

    /// Nine bits a cell. None if they do not fit.
    #[inline]
    pub(super) fn packed(&self) -> Option<u64> {
        let pack = || {
            self.digits().iter().rev().fold(0, |packed, &digits| packed << 9 | u64::from(digits))
        };
        (self.length <= 7 && self.union() <= SMALL).then(pack)
    }

    #[inline]
    pub(super) fn unpack(&mut self, packed: u64) {
        (0..7).for_each(|index| self.digits[index] = (packed >> (9 * index)) as Digits & SMALL);
    }

    /// Every sum that the cells can have. With digits above 9, perhaps more.
    #[inline]
    pub(super) fn sums(&self) -> Outcome<Sums> {
        match *self.digits() {
            [] => Sums::of_bits(0, 1),
            [only] => Sums::of_bits(1, only.into()),
            [a, b] => Sums::of_bits(
                2,
                each(a).fold(0, |sums, digit| {
                    sums | (u64::from(b & !digit) << digit.trailing_zeros())
                }),
            ),
            ref all if self.union() <= SMALL => Sums::of_bits(
                0,
                all.iter().fold(Subsets::START, |sets, &digits| sets.with_one_of(digits)).sums(),
            ),
            _ => {
                let [least, most] = self.bounds().ok_or(Contradiction)?;
                Sums::of_bits(least, u64::MAX >> (63 - (most - least).min(63)))
            }
        }
    }

    /// [`Self::keep_sums`] for one sum.
    pub fn keep_sum(&mut self, sum: i32) -> Outcome<Digits> {
        let [least, most] = self.bounds().ok_or(Contradiction)?;
        if sum < least || most < sum {
            return Err(Contradiction);
        }
        self.keep_sums(Sums { least: sum, above: 1 })
    }

    /// Keeps the candidates that are part of one of these sums. Returns digits that all such have.
    #[inline]
    pub(super) fn keep_sums(&mut self, sums: Sums) -> Outcome<Digits> {
        let required = match *self.digits() {
            [] => return (sums.counted_from(0) & 1 == 1).then_some(0).ok_or(Contradiction),
            [only] => {
                self.digits[0] = only & sums.counted_from(1) as Digits;
                0
            }
            [a, b] => self.keep_in_pair(a, b, sums.counted_from(2)),
            _ if self.union() <= SMALL => self.keep_in_small(sums.counted_from(0)),
            _ => self.keep_in_wide(sums),
        };
        if self.digits().contains(&0) { Err(Contradiction) } else { Ok(required) }
    }

    #[inline]
    fn union(&self) -> Digits {
        self.digits.iter().fold(0, |all, digits| all | digits)
    }

    /// The sums of the lowest and of the highest different digits. None if there are too few.
    fn bounds(&self) -> Option<[i32; 2]> {
        let (union, length) = (self.union(), self.length);
        let spare = (union.count_ones() as usize).checked_sub(length)?;
        let digits = each(union).map(lowest);
        Some([digits.clone().take(length).sum(), digits.skip(spare).sum()])
    }

    #[inline]
    fn keep_in_pair(&mut self, a: Digits, b: Digits, sums: u64) -> Digits {
        let (mut firsts, mut seconds, mut required) = (0, 0, Digits::MAX);
        for first in each(a) {
            let partners = (sums >> first.trailing_zeros()) as Digits & b & !first;
            if partners != 0 {
                (firsts, seconds) = (firsts | first, seconds | partners);
                required &= first | if super::is_settled(partners) { partners } else { 0 };
            }
        }
        [self.digits[0], self.digits[1]] = [firsts, seconds];
        required
    }

    /// Exact: it builds up every set of digits that the cells can take, and then works back from
    /// those that have the right sum.
    fn keep_in_small(&mut self, sums: u64) -> Digits {
        let mut layers = [Subsets::START; 10];
        if self.length > 9 {
            self.digits[0] = 0;
            return 0;
        }
        for index in 0..self.length {
            layers[index + 1] = layers[index].with_one_of(self.digits[index]);
        }
        let mut sets = layers[self.length].with_sums(sums);
        let required = sets.common();
        for index in (0..self.length).rev() {
            (sets, self.digits[index]) = sets.reached_from(&layers[index], self.digits[index]);
        }
        required
    }

    /// Keeps the digits of each combination that has something for every cell.
    fn keep_in_wide(&mut self, sums: Sums) -> Digits {
        let (mut possible, mut required, mut tries) = (0, Digits::MAX, 0);
        let mut open: Vec<(Digits, Digits, i32)> = vec![(0, self.union(), 0)];
        while let Some((chosen, left, sum)) = open.pop() {
            tries += 1;
            if tries > MOST_TRIES {
                return 0;
            }
            let missing = self.length - chosen.count_ones() as usize;
            let Some([least, most]) = Self::of(std::iter::repeat_n(left, missing)).bounds() else {
                continue;
            };
            if sum + least > sums.most() || sum + most < sums.least {
                continue;
            }
            if let Some(next) = each(left).next().filter(|_| missing > 0) {
                open.extend([
                    (chosen, left ^ next, sum),
                    (chosen | next, left ^ next, sum + lowest(next)),
                ]);
            } else if sums.counted_from(sum) & 1 == 1
                && self.digits().iter().all(|digits| digits & chosen != 0)
            {
                (possible, required) = (possible | chosen, required & chosen);
            }
        }
        self.digits.iter_mut().for_each(|digits| *digits &= possible);
        required
    }
}
