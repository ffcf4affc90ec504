use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A cell of a grid of any size. Its index is row × side + column, and [`crate::Size`] converts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The top-left cell.
    pub const FIRST: Self = Self(0);

    /// The cell with this index, on any grid that is large enough.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 256 { Some(Self(index as u8)) } else { None }
    }

    /// From 0, row by row.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The same cell of a classic 9 × 9.
    pub const fn to_classic(self) -> Option<nonet_grid::Cell> {
        nonet_grid::Cell::from_index(self.index())
    }
}

impl From<nonet_grid::Cell> for Cell {
    fn from(cell: nonet_grid::Cell) -> Self {
        Self(cell.into())
    }
}

/// A set of cells, of a grid of up to 16 × 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u64; 4]);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self([0; 4]);

    /// The set of just this cell.
    #[inline]
    pub fn of(cell: Cell) -> Self {
        Self::EMPTY.with(cell)
    }

    /// This set, and the cell.
    #[inline]
    pub fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    /// This set, less the cell.
    #[inline]
    pub fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    /// Adds a cell.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
    }

    /// Takes a cell out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.0 % 64));
    }

    /// Adds the cell or takes it out.
    pub fn set(&mut self, cell: Cell, present: bool) {
        *self = if present { self.with(cell) } else { self.without(cell) };
    }

    /// The same cells of a classic 9 × 9.
    pub fn to_classic(self) -> nonet_grid::CellSet {
        self.iter().filter_map(Cell::to_classic).collect()
    }

    /// Whether it has this cell.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 == 1
    }

    /// Whether the two sets share a cell.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether each of its cells is also in the other set.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// How many cells it has.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Takes out its first cell.
    #[inline]
    pub fn pop(&mut self) -> Option<Cell> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        Some(Cell((index as u32 * 64 + bit) as u8))
    }

    /// Its first cell.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// Its only cell, if it has exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        let [a, b, c, d] = self.0;
        let words = u8::from(a != 0) + u8::from(b != 0) + u8::from(c != 0) + u8::from(d != 0);
        if words == 1 && (a | b | c | d).is_power_of_two() { self.first() } else { None }
    }

    /// Its cells, in order.
    #[inline]
    pub fn iter(self) -> Iter {
        let [a, b, c, d] = self.0;
        Iter { word: a, offset: 0, rest: [b, c, d] }
    }

    /// The cells that pass a test.
    #[inline]
    pub fn filter(self, mut keep: impl FnMut(Cell) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

/// The cells of a [`CellSet`]. The words move up in turn, which keeps them in registers.
#[derive(Clone, Debug)]
pub struct Iter {
    word: u64,
    offset: u8,
    rest: [u64; 3],
}

impl Iterator for Iter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.word == 0 {
            let [b, c, d] = self.rest;
            if b | c | d == 0 {
                return None;
            }
            *self = Self { word: b, offset: self.offset + 64, rest: [c, d, 0] };
        }
        let cell = Cell(self.offset + self.word.trailing_zeros() as u8);
        self.word &= self.word - 1;
        Some(cell)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl From<nonet_grid::CellSet> for CellSet {
    fn from(cells: nonet_grid::CellSet) -> Self {
        cells.iter().map(Cell::from).collect()
    }
}

/// The union of the sets.
impl FromIterator<Self> for CellSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl<'a> FromIterator<&'a Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = &'a Cell>>(cells: I) -> Self {
        cells.into_iter().copied().collect()
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl BitAndAssign for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Cell>::deserialize(deserializer).map(Self::from_iter)
    }
}
