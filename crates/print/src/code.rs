//! The code on a set's sheets and key, from which the set can be made again.
//!
//! ```text
//! 13-24-8F3K2QD-7N      C2-30-8F3K2QD-7N
//! │  │  │       └ a check    └ a class set
//! │  │  └ the seed, in Crockford's base 32
//! │  └ how many puzzles
//! └ the levels, from 1 for easy; 0 for given puzzles
//! ```

use nonet_logic::Level;

use crate::{Order, OrderError};

const BASE_32: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

impl Order {
    /// Seeds below this make a code that is short enough to type.
    pub const SHORT_SEEDS: u64 = 1 << 35;

    /// The first puzzle is in the check, so a release that would make other puzzles refuses the code.
    pub(crate) fn code_for(
        &self,
        given: Option<impl IntoIterator<Item: ToString>>,
        first: String,
    ) -> String {
        let numbers = (1..).zip(Level::ALL).filter(|(_, level)| self.levels.contains(level));
        let (levels, seed) = match given {
            None => (numbers.map(|(number, _)| format!("{number}")).collect(), self.seed),
            // Only a class set of given puzzles draws on the seed.
            Some(_) if self.class_set => ("0".to_owned(), self.seed),
            Some(given) => ("0".to_owned(), hash(given) % Self::SHORT_SEEDS),
        };
        let kind = if self.class_set { "C" } else { "" };
        let body = format!("{kind}{levels}-{}-{}", self.size(), base_32(seed));
        format!("{body}-{:0>2}", base_32(hash([&body, &first]) % 1024))
    }

    /// This order with a code's levels, count and seed, and the code as it is printed. Its check is
    /// not looked at.
    pub(crate) fn read_code(self, code: &str) -> Result<(Self, String), OrderError> {
        let code = code.to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        let parts =
            code.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
        let parts = Vec::from_iter(parts);
        Ok((self.with_parts(&parts).ok_or(OrderError::Code)?, parts.join("-")))
    }

    fn with_parts(self, parts: &[&str]) -> Option<Self> {
        let [source, count, seed, _] = parts else { return None };
        let level = |number: char| Level::ALL.get(number.to_digit(10)? as usize - 1).copied();
        let levels = source.trim_start_matches('C').chars().filter(|&number| number != '0');
        let seed = seed.bytes().try_fold(0u64, |seed, digit| {
            let value = BASE_32.iter().position(|&other| other == digit)?;
            Some(seed.checked_mul(32)? + value as u64)
        })?;
        Some(Self {
            class_set: source.starts_with('C'),
            levels: levels.map(level).collect::<Option<_>>()?,
            count: count.parse().ok()?,
            seed,
            ..self
        })
    }
}

pub fn base_32(number: u64) -> String {
    let start = if number < 32 { String::new() } else { base_32(number / 32) };
    format!("{start}{}", char::from(BASE_32[(number % 32) as usize]))
}

pub fn hash(items: impl IntoIterator<Item: ToString>) -> u64 {
    let text = String::from_iter(items.into_iter().map(|item| item.to_string()));
    // FNV's low bits depend only on the low bits of each byte.
    const_fnv1a_hash::fnv1a_hash_str_64(&text) >> 24
}
