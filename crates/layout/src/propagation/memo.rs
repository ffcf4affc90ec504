//! Remembers what groups of cells can add up to. A search meets the same candidates again and again.

use super::group::{Group, Sums};
use super::{Contradiction, Digits, Outcome};

const SLOTS: usize = 1 << 13;
/// An easy puzzle is done in fewer lookups than this, and never pays for the tables.
const LOOKUPS_BEFORE_USE: u32 = 500;

#[derive(Default)]
pub struct Memo {
    lookups: u32,
    /// By the packed candidates.
    sums: Vec<(u64, u64)>,
    /// By the packed candidates and the wanted sums: the packed candidates kept, and the digits required.
    kept: Vec<([u64; 2], u64, Digits)>,
}

impl Memo {
    #[inline]
    pub fn sums(&mut self, group: &Group) -> Outcome<Sums> {
        let Some(key) = self.key(group) else { return group.sums() };
        let entry = &mut self.sums[slot(key)];
        if entry.0 != key {
            *entry = (key, group.sums().map_or(0, |sums| sums.counted_from(0)));
        }
        Sums::of_bits(0, entry.1)
    }

    #[inline]
    pub fn keep_sums(&mut self, group: &mut Group, sums: Sums) -> Outcome<Digits> {
        let Some(packed) = self.key(group) else { return group.keep_sums(sums) };
        let key = [packed, sums.counted_from(0)];
        let entry = &mut self.kept[slot(packed ^ key[1].wrapping_mul(0xff51_afd7_ed55_8ccd))];
        if entry.0 != key {
            let required = group.keep_sums(sums);
            *entry = (key, required.ok().and(group.packed()).unwrap_or(0), required.unwrap_or(0));
        }
        group.unpack(entry.1);
        if entry.1 == 0 { Err(Contradiction) } else { Ok(entry.2) }
    }

    /// None if the group is too short to be worth looking up, or too long to pack.
    #[inline]
    fn key(&mut self, group: &Group) -> Option<u64> {
        if group.digits().len() < 3 {
            return None;
        }
        if self.sums.is_empty() {
            self.lookups += 1;
            if self.lookups < LOOKUPS_BEFORE_USE {
                return None;
            }
            (self.sums, self.kept) = (vec![(0, 0); SLOTS], vec![([0; 2], 0, 0); SLOTS]);
        }
        group.packed()
    }
}

#[inline]
fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize
}
