use std::fmt;

use itertools::Itertools;

use crate::propagation::Constraints;
use crate::{Cell, Equation, Layout, Sketch};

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
    /// The sums that it states.
    pub(crate) sums: fn(&Clue, &Layout) -> Vec<Equation>,
    /// The rest of its plain definition: whether the digits so far obey it. An empty cell is 0.
    pub(crate) holds: fn(&Clue, &Layout, &[u8]) -> bool,
    /// The same as `sums` and `holds`, in terms that a solver can propagate.
    pub(crate) constrain: fn(&Clue, &mut Constraints),
    /// Draws it. A rule for the whole grid may have nothing to show.
    pub(crate) draw: fn(&Clue, &mut Sketch),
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

    /// Whether the digits so far obey it, by its plain definition. `digits` is by cell index, with 0
    /// for an empty cell. Until its cells are all filled, it may pass digits that will not work out.
    pub fn holds(&self, layout: &Layout, digits: &[u8]) -> bool {
        let mut has_repeat = false;
        self.distinct(layout, &mut |group| has_repeat |= !all_differ(group, digits));
        !has_repeat && self.holds_but_for_repeats(layout, digits)
    }

    pub(crate) fn holds_but_for_repeats(&self, layout: &Layout, digits: &[u8]) -> bool {
        (self.kind.holds)(self, layout, digits)
            && self.sums(layout).iter().all(|sum| sum.holds(digits, layout.size().highest()))
    }

    /// Passes on each group of cells in which it lets no digit repeat.
    pub fn distinct(&self, layout: &Layout, group: &mut dyn FnMut(&[Cell])) {
        (self.kind.distinct)(self, layout, group);
    }

    /// The sums that it states.
    pub fn sums(&self, layout: &Layout) -> Vec<Equation> {
        (self.kind.sums)(self, layout)
    }

    /// The digits in its cells, in order.
    pub(crate) fn digits<'a>(
        &'a self,
        digits: &'a [u8],
    ) -> impl DoubleEndedIterator<Item = u16> + Clone + 'a {
        self.cells.iter().map(|cell| digits[cell.index()].into())
    }

    /// Whether this allows the digits of each cell and the next, where both are filled.
    pub(crate) fn neighbours(&self, digits: &[u8], allows: impl Fn(u16, u16) -> bool) -> bool {
        self.digits(digits).tuple_windows().all(|(a, b)| a == 0 || b == 0 || allows(a, b))
    }
}

pub(crate) fn all_differ(cells: &[Cell], digits: &[u8]) -> bool {
    let mut seen = [false; 256];
    let mut filled = cells.iter().map(|cell| digits[cell.index()]).filter(|&digit| digit != 0);
    filled.all(|digit| !std::mem::replace(&mut seen[usize::from(digit)], true))
}

impl Kind {
    /// Whether its clues have cells. Otherwise it is a rule for the whole grid.
    pub fn has_cells(&self) -> bool {
        !matches!(self.shape, Shape::Global | Shape::Negative)
    }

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
            sums: |_, _| Vec::new(),
            holds: |_, _, _| true,
            constrain: |clue, constraints| constraints.equations(clue.sums(constraints.layout)),
            draw: |_, _| {},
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
