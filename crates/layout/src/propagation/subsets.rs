//! Sets of sets of the digits 1 to 9, as 512 bits. Bit `s` stands for the set whose mask is `s`.
//!
//! Adding the digit with mask `m` to a set that lacks it takes bit `s` to bit `s + m`. So adding it
//! to every set at once is a shift: within each word for 1 to 6, and from word to word for 7 to 9.

use std::array;

use super::{Digits, each};

/// Within a word, the sets that lack each of the digits 1 to 6.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];
/// Within a word, the sets whose digits up to 6 have each sum, from 0 to 21.
const WITH_SUM: [u64; 22] = {
    let (mut table, mut set) = ([0; 22], 0);
    while set < 64 {
        table[SUMS[set] as usize] |= 1 << set;
        set += 1;
    }
    table
};
const SUMS: [u8; 512] = {
    let (mut table, mut set) = ([0; 512], 1_usize);
    while set < 512 {
        table[set] = table[set & (set - 1)] + set.trailing_zeros() as u8 + 1;
        set += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subsets([u64; 8]);

impl Subsets {
    /// Only the empty set.
    pub const START: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    /// Each set with any one of these digits that it lacks.
    #[inline]
    pub fn with_one_of(&self, digits: Digits) -> Self {
        let mut grown = [0; 8];
        for digit in each(digits & 63) {
            let lacking = LACKING[digit.trailing_zeros() as usize % 6];
            (0..8).for_each(|word| grown[word] |= (self.0[word] & lacking) << digit);
        }
        for step in [1, 2, 4].into_iter().filter(|&step| usize::from(digits >> 6) & step != 0) {
            (0..8)
                .filter(|word| word & step == 0)
                .for_each(|word| grown[word | step] |= self.0[word]);
        }
        Self(grown)
    }

    /// Undoes [`Self::with_one_of`]: the sets of `before` that lead to one of these, and the digits
    /// by which they do.
    #[inline]
    pub fn reached_from(&self, before: &Self, digits: Digits) -> (Self, Digits) {
        let (mut sources, mut used) = ([0; 8], 0);
        let mut note = |digit: Digits, found: [u64; 8]| {
            (0..8).for_each(|word| sources[word] |= found[word]);
            used |= if found.iter().fold(0, |any, word| any | word) != 0 { digit } else { 0 };
        };
        for digit in each(digits & 63) {
            let lacking = LACKING[digit.trailing_zeros() as usize % 6];
            note(digit, array::from_fn(|word| self.0[word] >> digit & lacking & before.0[word]));
        }
        for step in [1, 2, 4].into_iter().filter(|&step| usize::from(digits >> 6) & step != 0) {
            let source = |word: usize| {
                if word & step == 0 { self.0[word | step] & before.0[word] } else { 0 }
            };
            note((step as Digits) << 6, array::from_fn(source));
        }
        (Self(sources), used)
    }

    /// The sets' sums, each as the bit of that number.
    #[inline]
    pub fn sums(&self) -> u64 {
        let mut sums = 0;
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                sums |= 1 << SUMS[index * 64 + word.trailing_zeros() as usize % 64];
                word &= word - 1;
            }
        }
        sums
    }

    /// The sets that have one of these sums.
    #[inline]
    pub fn with_sums(&self, sums: u64) -> Self {
        Self(array::from_fn(|word| {
            let (mut lower, mut allowed) = (sums >> SUMS[word * 64] & ((1 << 22) - 1), 0);
            while lower != 0 && self.0[word] != 0 {
                allowed |= WITH_SUM[lower.trailing_zeros() as usize];
                lower &= lower - 1;
            }
            self.0[word] & allowed
        }))
    }

    /// The digits that are in every set. With no set, all of them.
    #[inline]
    pub fn common(&self) -> Digits {
        let any = self.0.iter().fold(0, |any, word| any | word);
        let low = (0..6).filter(|&digit| any & LACKING[digit] == 0).map(|digit| 1 << digit);
        let words = (0..8).filter(|&word| self.0[usize::from(word)] != 0);
        low.sum::<Digits>() | words.fold(7, |all: Digits, word| all & word) << 6
    }
}
