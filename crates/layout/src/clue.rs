use std::fmt;

use crate::propagation::Constraints;
use crate::{Cell, Layout};

/// One clue, or one rule for the whole grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// What it means.
    pub kind: &'static Kind,
    /// As its kind's [`Shape`] says.
    pub cells: Vec<Cell>,
    /// As its kind's [`Value`] says.
    pub values: Vec<u16>,
}

/// A kind of clue: how it is written down, and what it means.
#[non_exhaustive]
pub struct Kind {
    /// Its own name, in kebab case. It never changes, because links carry it.
    pub name: &'static str,
    /// Its key in f-puzzles' JSON, or for [`Shape::Negative`], its item in the list `negative`.
    pub key: &'static str,
    /// What its cells are.
    pub shape: Shape,
    /// What its values are.
    pub value: Value,
    /// The name of the rule that it is part of, if that is not its own.
    pub(crate) rule: fn(&Layout) -> Option<&'static str>,
    /// Passes on each group of cells in which it lets no digit repeat.
    pub(crate) distinct: fn(&Clue, &Layout, GroupSink),
    /// The rest of its plain definition: whether a full grid's digits satisfy it.
    pub(crate) holds: fn(&Clue, &Layout, &[u8]) -> bool,
    /// The same as `holds`, in terms that a solver can propagate.
    pub(crate) constrain: fn(&Clue, &mut Constraints),
}

pub(crate) type GroupSink<'a> = &'a mut dyn FnMut(&[Cell]);

/// What a clue's cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// There are none: it is a rule for the whole grid.
    Global,
    /// There are none: it is a rule for the edges that have no clue.
    Negative,
    /// One cell.
    Cell,
    /// Two cells.
    Pair,
    /// Up to a row's worth of different cells.
    Group,
    /// As [`Self::Group`], and no cell is in two of the kind.
    Cage,
    /// The different cells round one corner: four, or two at the grid's edge.
    Corner,
    /// A path of at least two cells, which may revisit one.
    Line,
    /// The circle's cells, highest place first, and then a path that starts in one of them. The one
    /// value is how many cells the circle has.
    Arrow,
    /// A whole row or column, from the side that the clue is on.
    Straight,
    /// A whole diagonal, from the end that the clue is at.
    Diagonal,
}

/// What a clue's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// There are none.
    None,
    /// One number.
    Number,
    /// One number or none.
    Optional,
    /// One number, which is written as its letter here.
    Letter(&'static [(char, u16)]),
    /// Digits, with no more of them than it has cells.
    Digits,
}

impl Clue {
    /// [`Layout::new`] checks that the cells and values suit the kind.
    pub fn new(
        kind: &'static Kind,
        cells: impl Into<Vec<Cell>>,
        values: impl Into<Vec<u16>>,
    ) -> Self {
        Self { kind, cells: cells.into(), values: values.into() }
    }

    /// A rule for the whole grid.
    pub fn global(kind: &'static Kind) -> Self {
        Self::new(kind, [], [])
    }

    /// Its first value.
    pub fn value(&self) -> Option<u16> {
        self.values.first().copied()
    }

    /// Whether a full grid satisfies it, by its plain definition. `digits` is by cell index.
    pub fn holds(&self, layout: &Layout, digits: &[u8]) -> bool {
        let mut has_repeat = false;
        (self.kind.distinct)(self, layout, &mut |group| has_repeat |= !all_differ(group, digits));
        !has_repeat && (self.kind.holds)(self, layout, digits)
    }

    pub(crate) fn sum(&self, digits: &[u8]) -> u16 {
        self.digits(digits).iter().sum()
    }

    /// The digits in its cells, in order.
    pub(crate) fn digits(&self, digits: &[u8]) -> Vec<u16> {
        self.cells.iter().map(|cell| digits[cell.index()].into()).collect()
    }
}

pub(crate) fn all_differ(cells: &[Cell], digits: &[u8]) -> bool {
    itertools::Itertools::all_unique(&mut cells.iter().map(|cell| digits[cell.index()]))
}

impl Kind {
    /// A kind that allows everything, for the real ones to start from.
    pub(crate) const fn new(
        name: &'static str,
        key: &'static str,
        shape: Shape,
        value: Value,
    ) -> Self {
        Self {
            name,
            key,
            shape,
            value,
            rule: |_| None,
            distinct: |_, _, _| {},
            holds: |_, _, _| true,
            constrain: |_, _| {},
        }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
