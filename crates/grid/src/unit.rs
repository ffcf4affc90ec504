use std::fmt;

use serde::{Deserialize, Serialize};

use crate::CellSet;
use crate::bit_set;
use crate::cell::UNIT_CELLS;
use crate::set::numbered;

/// Nine cells that hold each digit once: rows 0 to 8, columns 9 to 17, boxes 18 to 26.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Unit(u8);

numbered!(Unit, "unit", from 0);
bit_set! {
    /// A set of units.
    UnitSet(u32) of 27 Unit
}

/// Row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnitKind {
    /// Nine cells from left to right.
    Row,
    /// Nine cells from top to bottom.
    Column,
    /// Three cells by three.
    Box,
}

impl UnitKind {
    /// The nine units of this kind.
    pub const fn units(self) -> UnitSet {
        UnitSet(0x1ff << (9 * self as u32))
    }

    /// `row`, `column` or `box`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

impl Unit {
    pub(crate) const fn of_kind(kind: UnitKind, position: usize) -> Self {
        Self(kind as u8 * 9 + position as u8)
    }

    /// Whether it is a row, a column or a box.
    pub const fn kind(self) -> UnitKind {
        match self.0 / 9 {
            0 => UnitKind::Row,
            1 => UnitKind::Column,
            _ => UnitKind::Box,
        }
    }

    /// Zero-based place among the units of its kind; boxes count in reading order.
    pub const fn position(self) -> usize {
        self.index() % 9
    }

    /// Its nine cells.
    pub const fn cells(self) -> CellSet {
        UNIT_CELLS[self.index()]
    }
}

impl UnitSet {
    /// Every cell of these units.
    pub fn cells(self) -> CellSet {
        self.iter().map(Unit::cells).collect()
    }
}

impl CellSet {
    /// The units of one kind that these cells lie in.
    pub fn units(self, kind: UnitKind) -> UnitSet {
        self.iter().map(|cell| cell.unit(kind)).collect()
    }

    /// The units that hold every one of these cells.
    pub fn common_units(self) -> UnitSet {
        let around_first = self.first().into_iter().flat_map(|cell| cell.units());
        around_first.filter(|unit| self.is_subset(unit.cells())).collect()
    }
}

/// For people: `row 4`, `the top-left box`.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const BOXES: [&str; 9] = [
            "top-left",
            "top-middle",
            "top-right",
            "middle-left",
            "centre",
            "middle-right",
            "bottom-left",
            "bottom-middle",
            "bottom-right",
        ];
        match self.kind() {
            UnitKind::Box => write!(f, "the {} box", BOXES[self.position()]),
            line => write!(f, "{} {}", line.name(), self.position() + 1),
        }
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.kind().name(), self.position() + 1)
    }
}
