//! Names for units and clues.

use itertools::Itertools;
use nonet_grid::UnitKind;
use nonet_layout::{Clue, Layout};
use nonet_text::t;

use super::names::{Names, Of};
use crate::geometry::*;

impl<G: Geometry> Names<'_, G> {
    /// `row 2`, `the centre box`, `the region at row 1, column 4`.
    pub fn unit(&self, unit: G::Unit) -> String {
        let (position, number) = (self.position, self.position.number(unit));
        match (position.kind(unit), position.layout()) {
            (UnitKind::Row, _) => t!(row_name, number),
            (UnitKind::Column, _) => t!(column_name, number),
            (UnitKind::Box, None) => t!(box_name, number),
            (UnitKind::Box, Some(layout)) => self.box_or_region(layout, unit),
        }
    }

    fn box_or_region(&self, layout: &Layout, unit: G::Unit) -> String {
        let (position, cells) = (self.position, self.position.cells_in(unit));
        let (height, width) = layout.size().box_shape();
        // Which of the nine places in a 3 × 3 arrangement it is nearest to, from 1.
        let third = |index: usize, length: usize| (2 * index + length) * 3 / (2 * position.side());
        let first =
            cells.first().map_or((0, 0), |cell| (position.row(cell), position.column(cell)));
        let number = 3 * third(first.0, height) + third(first.1, width) + 1;
        match self.kind(unit) {
            "box" if position.side() == 9 => t!(box_name, number),
            // There are `width` boxes down the grid.
            "box" if width <= 3 => t!(small_box_name, number),
            "window" => t!(window_name, number),
            "diagonal" if first == (0, 0) => t!(falling_diagonal_name),
            "diagonal" => t!(rising_diagonal_name),
            "box" if !self.is_shaded(cells) => t!(box_by_number, number = position.number(unit)),
            kind => self.shape(kind, cells),
        }
    }

    /// The word for a unit, as the catalogue's selectors have it.
    pub fn kind(&self, unit: G::Unit) -> &'static str {
        let (kind, cells) = (self.position.kind(unit), self.position.cells_in(unit));
        let Some(layout) = self.position.layout().filter(|_| kind == UnitKind::Box) else {
            return kind.name();
        };
        if self.position.number(unit) <= self.position.side() {
            return if layout.is_jigsaw() { "region" } else { "box" };
        }
        match joining(layout, cells.cast()).map(|clue| clue.kind.name) {
            Some("rising-diagonal" | "falling-diagonal") => "diagonal",
            Some("extra-region") if layout.rules().contains(&"windoku") => "window",
            Some(name @ ("killer" | "thermo" | "renban" | "disjoint-groups")) => name,
            _ => "extra-region",
        }
    }

    /// The word for these units, or `mixed`.
    pub fn common_kind(&self, units: G::Units) -> &'static str {
        units.iter().map(|unit| self.kind(unit)).all_equal_value().unwrap_or("mixed")
    }

    /// `row 2`, `rows 2 and 6`.
    pub fn units(&self, units: G::Units) -> String {
        self.units_as(units, Of::All)
    }

    pub(super) fn units_as(&self, units: G::Units, of: Of) -> String {
        let numbers = || of.list(units.iter().map(|unit| self.position.number(unit)));
        match (self.common_kind(units), units.len(), of) {
            ("row", 2.., Of::All) => t!(all_rows, numbers = numbers()),
            ("row", 2.., Of::Any) => t!(any_row, numbers = numbers()),
            ("column", 2.., Of::All) => t!(all_columns, numbers = numbers()),
            ("column", 2.., Of::Any) => t!(any_column, numbers = numbers()),
            ("region", 2.., Of::All) => {
                let firsts = units.iter().filter_map(|unit| self.position.cells_in(unit).first());
                t!(regions_at, cells = self.by_place(firsts.collect()))
            }
            _ => of.list(units.iter().map(|unit| self.unit(unit))),
        }
    }

    /// `the shaded cage`, `the cage at row 1, column 2`. The kind is a clue's or a unit's.
    pub fn shape(&self, kind: &str, cells: G::Cells) -> String {
        match cells.first() {
            Some(cell) if !self.is_shaded(cells) => self.shape_at(kind, G::Cells::of(cell)),
            _ => t!(shape_shaded, kind),
        }
    }

    pub fn shape_at(&self, kind: &str, place: G::Cells) -> String {
        t!(shape_at, kind, place = self.by_place(place))
    }

    pub fn is_shaded(&self, cells: G::Cells) -> bool {
        self.point() && self.shaded == cells
    }
}

/// The first clue that makes these cells all differ.
pub fn joining(layout: &Layout, cells: nonet_layout::CellSet) -> Option<&Clue> {
    layout.clues().iter().find(|clue| {
        let mut joins = false;
        clue.distinct(layout, &mut |group| joins |= cells.is_subset(group.iter().collect()));
        joins
    })
}
