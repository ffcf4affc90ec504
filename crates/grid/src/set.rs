//! One bit-set definition, stamped out per element type so that masks of different kinds cannot mix.

/// A number that names no cell, digit or unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{value} is not a {kind}")]
pub struct OutOfRange {
    pub(crate) value: u8,
    pub(crate) kind: &'static str,
}

/// Defines `$set`, in which bit `n` stands for the `$item` with index `n`. It is exported
/// for Nonet's own crates, and is not a stable interface.
#[doc(hidden)]
#[macro_export]
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $count:literal $item:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set($bits);

        impl $item {
            /// Every value, in index order.
            pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
                (0..$count).map(Self)
            }

            /// The value with this zero-based index.
            pub const fn from_index(index: usize) -> Option<Self> {
                if index < $count { Some(Self(index as u8)) } else { None }
            }

            /// The zero-based index, for tables.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl $set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self(<$bits>::MAX >> (<$bits>::BITS - $count));

            /// The set of just this item.
            pub const fn of(item: $item) -> Self {
                Self(1 << item.0)
            }

            /// Bit `n` stands for the item with index `n`.
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The reverse of [`Self::bits`]. Bits that stand for no item are dropped.
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// How many members it has.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it has no members.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether the item is a member.
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.0 & 1 == 1
            }

            /// Whether the two sets share a member.
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether every member is also in the other set.
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// This set, and the item.
            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | 1 << item.0)
            }

            /// This set, less the item.
            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !(1 << item.0))
            }

            /// Adds the item.
            pub const fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            /// Takes the item out.
            pub const fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            /// Inserts the item or removes it.
            pub const fn set(&mut self, item: $item, present: bool) {
                *self = if present { self.with(item) } else { self.without(item) };
            }

            /// The item with the lowest index.
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item(self.0.trailing_zeros() as u8)) }
            }

            /// The only item, if there is exactly one.
            pub const fn single(self) -> Option<$item> {
                if self.0.is_power_of_two() { self.first() } else { None }
            }

            /// The items, in index order.
            pub fn iter(self) -> Iter {
                Iter(self)
            }

            /// The items that pass a test.
            pub fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }
        }

        #[derive(Clone, Debug)]
        pub struct Iter($set);

        impl Iterator for Iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = Iter;

            fn into_iter(self) -> Iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// The union of the sets.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
            }
        }

        impl std::ops::BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl std::ops::BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl std::ops::SubAssign for $set {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }

        impl<'de> serde::Deserialize<'de> for $set {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Vec::<$item>::deserialize(deserializer).map(Self::from_iter)
            }
        }
    };
}

/// Converts an item to and from the `u8` that stands for it in JSON; `$first` is index 0's number.
macro_rules! numbered {
    ($item:ident, $kind:literal, from $first:literal) => {
        impl TryFrom<u8> for $item {
            type Error = crate::OutOfRange;

            fn try_from(value: u8) -> Result<Self, Self::Error> {
                Self::from_index(value.wrapping_sub($first).into())
                    .ok_or(crate::OutOfRange { value, kind: $kind })
            }
        }

        impl From<$item> for u8 {
            fn from(item: $item) -> u8 {
                item.0 + $first
            }
        }
    };
}

pub(crate) use numbered;
