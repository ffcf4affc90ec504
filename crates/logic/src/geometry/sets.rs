//! What the bit sets of every geometry have in common.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A cell, a digit or a unit.
pub trait Member: Copy + Debug + Ord + Hash + Serialize + DeserializeOwned + 'static {
    /// The one with this index, which must exist.
    fn nth(index: usize) -> Self;

    fn index(self) -> usize;

    /// The same one, as another geometry or a layout has it.
    fn cast<Other: Member>(self) -> Other {
        Other::nth(self.index())
    }
}

/// The methods are those of [`nonet_grid::CellSet`].
pub trait Set<T: Member>:
    Copy
    + Debug
    + Default
    + Eq
    + Hash
    + Serialize
    + DeserializeOwned
    + IntoIterator<Item = T, IntoIter: Clone>
    + FromIterator<T>
    + FromIterator<Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + BitOrAssign
    + SubAssign
    + 'static
{
    const EMPTY: Self;

    fn of(item: T) -> Self;
    fn len(self) -> usize;
    fn contains(self, item: T) -> bool;
    fn first(self) -> Option<T>;
    fn single(self) -> Option<T>;
    fn is_empty(self) -> bool;
    fn with(self, item: T) -> Self;
    fn without(self, item: T) -> Self;

    #[inline]
    fn iter(self) -> Self::IntoIter {
        self.into_iter()
    }

    #[inline]
    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    fn insert(&mut self, item: T) {
        *self = self.with(item);
    }

    #[inline]
    fn remove(&mut self, item: T) {
        *self = self.without(item);
    }

    #[inline]
    fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|&item| keep(item)).collect()
    }

    /// The same members, as another geometry or a layout has them.
    fn cast<U: Member, Other: Set<U>>(self) -> Other {
        self.iter().map(Member::cast::<U>).collect()
    }
}

/// Implements both traits by the types' own methods.
macro_rules! sets {
    ($($set:ty: $item:ty),* $(,)?) => {$(
        impl Member for $item {
            #[inline]
            fn nth(index: usize) -> Self {
                Self::from_index(index).expect("the index is from the same grid")
            }

            #[inline]
            fn index(self) -> usize {
                self.index()
            }
        }

        impl Set<$item> for $set {
            const EMPTY: Self = Self::EMPTY;

            #[inline]
            fn of(item: $item) -> Self {
                Self::of(item)
            }

            #[inline]
            fn len(self) -> usize {
                self.len()
            }

            #[inline]
            fn contains(self, item: $item) -> bool {
                self.contains(item)
            }

            #[inline]
            fn first(self) -> Option<$item> {
                self.first()
            }

            #[inline]
            fn single(self) -> Option<$item> {
                self.single()
            }

            #[inline]
            fn is_empty(self) -> bool {
                self.is_empty()
            }

            #[inline]
            fn with(self, item: $item) -> Self {
                self.with(item)
            }

            #[inline]
            fn without(self, item: $item) -> Self {
                self.without(item)
            }
        }
    )*};
}

sets! {
    nonet_grid::CellSet: nonet_grid::Cell,
    nonet_grid::DigitSet: nonet_grid::Digit,
    nonet_grid::UnitSet: nonet_grid::Unit,
    nonet_layout::CellSet: nonet_layout::Cell,
    nonet_layout::DigitSet: nonet_layout::Digit,
    nonet_layout::HouseSet: nonet_layout::House,
}
