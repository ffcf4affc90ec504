//! The state of play, as the board should draw it.

use crate::{Drawing, Scene, Shade, Tool};
use nonet_layout::{CellSet, Digit, Grid, Layout};
use nonet_logic::Role;

use super::{Hint, Pin, PlayState};

impl PlayState {
    /// What the board shows. A paused game shows nothing, not even its clues.
    pub fn scene(&self) -> Scene {
        let cursor = self.selection.cursor;
        if self.paused {
            return Scene {
                cursor,
                ..Scene::of(&Layout::plain(self.size()).into(), &Grid::empty(self.size()))
            };
        }
        let mut scene =
            Scene { cursor, ..Scene::of_game(&self.game, self.settings.auto_candidates) };
        if self.game.is_solved() {
            let hinted: CellSet = self.game.hints_taken().map(|(_, hint)| hint.cell).collect();
            scene.change(hinted, |view| view.shade = Some(Shade::Area));
            return scene;
        }
        scene.change(self.selection.cells, |view| view.selected = true);
        scene.change(self.marked_wrong(), |view| view.wrong = true);
        match &self.hint {
            // Highlights would distract from an explanation.
            Hint::Explained(advice, part) => scene.overlay(self.still_to_do(advice.drawing(*part))),
            Hint::Nudge(advice) => {
                self.highlight(&mut scene);
                scene.overlay(Drawing::shading(advice.area()));
            }
            _ => {
                if self.settings.highlight_peers && !self.selection.cells.is_empty() {
                    let peers = self.layout().common_peers(self.selection.cells);
                    scene.change(peers, |view| view.shade = Some(Shade::Peer));
                }
                self.highlight(&mut scene);
                self.draw_tools(&mut scene);
            }
        }
        scene
    }

    /// Eliminations that the player has made since the hint opened are drawn as done.
    fn still_to_do(&self, mut drawing: Drawing) -> Drawing {
        let done = Vec::from_iter(self.game.ruled_out());
        for (candidate, role) in &mut drawing.marks {
            if *role == Role::Remove && done.contains(candidate) {
                *role = Role::RuledOut;
            }
        }
        drawing
    }

    fn highlight(&self, scene: &mut Scene) {
        let highlight = self.highlighted_digit();
        for view in &mut scene.cells {
            view.highlight =
                highlight.filter(|&d| view.digit == Some(d) || view.notes.digits().contains(d));
        }
    }

    fn highlighted_digit(&self) -> Option<Digit> {
        match self.tools.pin {
            Pin::Digit(digit) => Some(digit),
            _ => self.digit_in_hand().filter(|_| self.settings.highlight_digits),
        }
    }

    /// The armed key's digit, or else the selected cell's.
    pub(super) fn digit_in_hand(&self) -> Option<Digit> {
        match self.armed {
            Some(Tool::Digit(digit)) => Some(digit),
            _ => self.selection.cells.single().and_then(|cell| self.game.digits()[cell]),
        }
    }

    fn marked_wrong(&self) -> CellSet {
        let (wrong, digits) = (self.game.wrong_digits(), self.game.digits());
        wrong.filter(|cell| self.settings.show_mistakes || self.checked[cell] == digits[cell])
    }
}
