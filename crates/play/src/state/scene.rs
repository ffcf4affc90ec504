//! The state of play, as the board should draw it.

use nonet_grid::{Cell, CellSet, Digit};
use nonet_logic::Drawing;

use super::{Hint, PlayState};
use crate::{CellView, Scene, Shade, Tool};

impl PlayState {
    /// What the board shows. A paused game shows nothing.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene { cursor: self.selection.cursor, ..Scene::default() };
        if self.paused {
            return scene;
        }
        let drawing = match &self.hint {
            Hint::Nudge(advice) => Some(Drawing::of_area(advice.area())),
            Hint::Explained(advice, part) => Some(advice.drawing(*part)),
            _ if self.game.is_solved() => {
                Some(Drawing::of_area(self.game.hints_taken().map(|(_, hint)| hint.cell).collect()))
            }
            _ => None,
        };
        let digits = self.game.digits();
        let (givens, conflicts, wrong) = (self.givens(), digits.conflicts(), self.marked_wrong());
        let selected = if self.game.is_solved() { CellSet::EMPTY } else { self.selection.cells };
        // The selection and the highlight would distract from an explanation.
        let quiet = self.game.is_solved() || matches!(self.hint, Hint::Explained(..));
        let highlight = self.highlighted_digit().filter(|_| !quiet);
        let shades_peers =
            self.settings.highlight_peers && drawing.is_none() && !selected.is_empty();
        let peers = if shades_peers { selected.common_peers() } else { CellSet::EMPTY };

        for cell in Cell::all() {
            let notes = self.notes(cell);
            scene.cells[cell.index()] = CellView {
                digit: digits[cell],
                given: givens.contains(cell),
                notes,
                clashing_notes: notes.digits() - digits.candidates(cell),
                colour: self.game.colour(cell),
                selected: selected.contains(cell) && !quiet,
                highlight: highlight
                    .filter(|&d| digits[cell] == Some(d) || notes.digits().contains(d)),
                conflict: conflicts.contains(cell),
                wrong: wrong.contains(cell),
                shade: peers.contains(cell).then_some(Shade::Peer),
                ..CellView::default()
            };
        }
        drawing.into_iter().for_each(|drawing| scene.overlay(drawing));
        scene
    }

    fn highlighted_digit(&self) -> Option<Digit> {
        let digit = match self.armed {
            Some(Tool::Digit(digit)) => Some(digit),
            _ => self.selection.cells.single().and_then(|cell| self.game.digits()[cell]),
        };
        digit.filter(|_| self.settings.highlight_digits)
    }

    fn marked_wrong(&self) -> CellSet {
        let (wrong, digits) = (self.game.wrong_digits(), self.game.digits());
        wrong.filter(|cell| self.settings.show_mistakes || self.checked[cell] == digits[cell])
    }
}
