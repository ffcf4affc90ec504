//! The types that a message's arguments can have.

use fluent_bundle::FluentValue;
use nonet_grid::UnitKind;
use nonet_layout::{Digit, Size};

use crate::{Describe, t};

pub trait Argument {
    fn value(self) -> FluentValue<'static>;

    /// Any value, for the test that formats every message.
    fn sample() -> Self;
}

pub struct Number(f64);

macro_rules! number_from {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            fn from(integer: $integer) -> Self {
                Self(integer as f64)
            }
        }
    )*};
}

number_from!(u8, u32, u64, usize, i32);

impl Argument for Number {
    fn value(self) -> FluentValue<'static> {
        self.0.into()
    }

    fn sample() -> Self {
        2.into()
    }
}

pub struct Text(String);

impl<T: Into<String>> From<T> for Text {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

impl Argument for Text {
    fn value(self) -> FluentValue<'static> {
        self.0.into()
    }

    fn sample() -> Self {
        "Sample".into()
    }
}

impl Argument for Digit {
    fn value(self) -> FluentValue<'static> {
        u8::from(self).into()
    }

    fn sample() -> Self {
        Self::all().last().expect("there are digits")
    }
}

/// A cell's row and column, from 0.
pub struct Cell(usize, usize);

impl From<nonet_grid::Cell> for Cell {
    fn from(cell: nonet_grid::Cell) -> Self {
        Self(cell.row(), cell.column())
    }
}

impl From<(Size, nonet_layout::Cell)> for Cell {
    fn from((size, cell): (Size, nonet_layout::Cell)) -> Self {
        let (row, column) = size.place(cell);
        Self(row, column)
    }
}

impl Argument for Cell {
    fn value(self) -> FluentValue<'static> {
        t!(cell_name, row = self.0 + 1, column = self.1 + 1).into()
    }

    fn sample() -> Self {
        Self(0, 0)
    }
}

/// A unit's name. Only a layout can name the units of other sizes and rules, so it gives a `String`.
pub struct Unit(String);

impl From<nonet_grid::Unit> for Unit {
    fn from(unit: nonet_grid::Unit) -> Self {
        Self(unit.describe())
    }
}

impl From<String> for Unit {
    fn from(name: String) -> Self {
        Self(name)
    }
}

impl Argument for Unit {
    fn value(self) -> FluentValue<'static> {
        self.0.into()
    }

    fn sample() -> Self {
        nonet_grid::Cell::FIRST.unit(UnitKind::Box).into()
    }
}
