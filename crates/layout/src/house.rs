use nonet_grid::bit_set;
use serde::{Deserialize, Serialize};

/// One of a layout's houses, by its place in [`crate::Layout::houses`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct House(u8);

bit_set! {
    /// A set of houses.
    HouseSet(u128) of 128 House
}

impl TryFrom<u8> for House {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::from_index(index.into()).ok_or("a layout has at most 128 houses")
    }
}

impl From<House> for u8 {
    fn from(house: House) -> Self {
        house.0
    }
}
