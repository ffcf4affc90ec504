//! Names for clues, and for the sums that follow from them.

use nonet_grid::UnitKind;
use nonet_layout::{Clue, Shape};
use nonet_text::t;

use crate::check::clues::Definition;
use crate::explain::names::Names;
use crate::geometry::*;
use crate::{Part, Rule};

impl<G: Geometry> Names<'_, G> {
    /// `the shaded cage`, `the arrow at row 1, column 2`, `row 3`. Some rules have only their cells.
    pub fn part(&self, part: &Part<G>) -> String {
        let clue = match part.rule {
            Rule::Clue(index) => {
                self.position.layout().and_then(|layout| layout.clues().get(index))
            }
            Rule::Sum(_) => None,
        };
        match clue {
            Some(clue) if !is_only_cells(clue) => self.clue(clue, part.cells),
            _ => self.cells(part.cells),
        }
    }

    /// The same, with what it must do, for a sentence that does not state that.
    pub fn part_with_rule(&self, part: &Part<G>) -> String {
        let (name, Some(definition)) = (self.part(part), Definition::of(self.position, part))
        else {
            return self.cells(part.cells);
        };
        let plain_sum =
            definition.sums.first().filter(|sum| sum.terms.iter().all(|term| term.1 == 1));
        match (definition.clue, plain_sum) {
            (None, Some(sum)) => t!(derived_sum_name, cells = name, total = sum.total),
            (None, None) => t!(derived_balance_name, cells = name),
            (Some(clue), _) if is_only_cells(clue) => {
                t!(cells_rule_name, kind = clue.kind.name, cells = name)
            }
            (Some(clue), _) if clue.kind.shape == Shape::Straight => t!(sandwich_name, name),
            (Some(_), Some(sum)) => t!(name_with_sum, name, total = sum.total),
            (Some(_), None) => name,
        }
    }

    pub fn clue(&self, clue: &Clue, cells: G::Cells) -> String {
        let (kind, start) =
            (clue.kind.name, clue.cells.iter().take(1).map(|&c| c.cast::<G::Cell>()));
        let line = self
            .position
            .common_units(cells)
            .filter(|unit| self.position.kind(unit) != UnitKind::Box);
        match (clue.kind.shape, line.first()) {
            (Shape::Straight, Some(line)) => self.unit(line),
            _ if self.is_shaded(cells) => self.shape(kind, cells),
            (Shape::Line | Shape::Arrow | Shape::Diagonal, _) => {
                self.shape_at(kind, start.collect())
            }
            _ => self.shape(kind, cells),
        }
    }
}

fn is_only_cells(clue: &Clue) -> bool {
    matches!(clue.kind.shape, Shape::Global | Shape::Negative | Shape::Cell | Shape::Pair)
}
