//! The types that a message's arguments can have.

use fluent_bundle::FluentValue;
use nonet_layout::{Digit, Size};

use crate::{Describe, t};

pub trait Argument {
    fn value(self) -> FluentValue<'static>;

    /// A value that goes with this number, for the test that formats every message.
    fn sample(number: u8) -> Self;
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

    fn sample(number: u8) -> Self {
        number.into()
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

    fn sample(number: u8) -> Self {
        crate::list::and([Unit::sample(number).0, t!(cell_name, row = number, column = 2)]).into()
    }
}

impl Argument for Digit {
    fn value(self) -> FluentValue<'static> {
        u8::from(self).into()
    }

    fn sample(number: u8) -> Self {
        Self::new(number.clamp(1, 16)).expect("it is a digit")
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

    fn sample(number: u8) -> Self {
        Self(number.into(), 0)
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

    fn sample(number: u8) -> Self {
        let units = nonet_grid::Unit::all().cycle();
        units.step_by(2).nth(number.into()).expect("they go round").into()
    }
}
