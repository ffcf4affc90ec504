//! Cells that must differ though they share no row, column or box.

use itertools::{Itertools, iproduct};
use nonet_grid::UnitKind;
use nonet_text::t;

use super::units::joining;
use super::{Draft, Role};
use crate::Pattern;
use crate::geometry::*;

impl<G: Geometry> Draft<'_, G> {
    /// What makes cells peers, as the catalogue's selectors have it.
    pub(super) fn sight(&self) -> &'static str {
        match self.position.layout() {
            Some(layout) if !self.extra_peer_kinds().is_empty() || layout.is_jigsaw() => "any",
            _ => "box",
        }
    }

    /// Whether the only units are rows, columns and boxes, as the catalogue's selectors have it.
    pub(super) fn units_there_are(&self) -> &'static str {
        let has_more = self.position.units().len() > 3 * self.position.side();
        if has_more || self.position.layout().is_some_and(|layout| layout.is_jigsaw()) {
            "any"
        } else {
            "box"
        }
    }

    /// States each rule by which the drawing's cells see each other, unless it is Sudoku's own.
    pub(super) fn remind_of_extra_peers(&mut self) {
        // These name their own units and clues, and rest on nothing else.
        let is_said = match self.step.pattern {
            Pattern::Fish { fins, .. } => fins.is_empty(),
            Pattern::NakedSubset { .. } | Pattern::HiddenSubset { .. } => true,
            Pattern::Clue(_) | Pattern::Leftovers { .. } => true,
            _ => false,
        };
        if !is_said {
            self.extra_peer_kinds().into_iter().for_each(|kind| self.say(t!(extra_peers, kind)));
        }
    }

    fn extra_peer_kinds(&self) -> Vec<&'static str> {
        let (position, drawing) = (self.position, &self.drawing);
        let Some(layout) = position.layout() else { return Vec::new() };
        let blocked = match self.step.pattern {
            Pattern::OnlyDigit(_) => drawing.cells,
            _ => drawing.area & position.empty_cells(),
        };
        let links = drawing.links.iter().filter(|link| !link.strong);
        let keys = drawing.marks.iter().filter(|(_, role)| *role != Role::RuledOut);
        let victims =
            iproduct!(keys, &self.step.remove).filter(|((key, _), gone)| key.digit == gone.digit);
        let pairs = iproduct!(drawing.witnesses, blocked)
            .chain(links.map(|link| (link.from.cell, link.to.cell)))
            .chain(victims.map(|((key, _), gone)| (key.cell, gone.cell)));
        let is_plain = |a, b| {
            [UnitKind::Row, UnitKind::Column, UnitKind::Box]
                .into_iter()
                .any(|kind| position.unit_at(a, kind) == position.unit_at(b, kind))
        };
        let extra = pairs.filter(|&(a, b)| position.sees(a, b) && !is_plain(a, b));
        let clues = extra.filter_map(|(a, b)| joining(layout, G::Cells::of(a).with(b).cast()));
        clues
            .map(
                |clue| {
                    if clue.kind.name.ends_with("-diagonal") { "diagonal" } else { clue.kind.name }
                },
            )
            .unique()
            .collect()
    }
}
