//! Turns taps, keys and the keypad into moves.

use nonet_game::general::Move;
use nonet_game::{Colour, NoteStyle};
use nonet_layout::{Cell, CellSet, Digit};
use nonet_text::t;

use super::PlayState;
use crate::{Command, Gesture, Mode, Tool};

impl PlayState {
    pub(super) fn gesture(&mut self, gesture: Gesture) {
        let armed = self.armed.filter(|_| self.settings.digit_first);
        let after_gesture = matches!(self.previous_command, Some(Command::Board(_)));
        match (gesture, armed) {
            // Coming back to the board keeps a selection of several cells.
            (Gesture::Focus(cell), _) if self.selection.cells.contains(cell) => {
                self.selection.add(cell)
            }
            (Gesture::Focus(cell), _) => self.selection.only(cell),
            (Gesture::Aimed(candidate), _) => self.tap_candidate(candidate),
            (Gesture::Strike(candidate), _) => self.strike_candidate(candidate),
            (Gesture::Tap { cell, .. } | Gesture::DoubleTap(cell), Some(tool)) => {
                self.selection.only(cell);
                self.use_armed(tool, cell);
            }
            (Gesture::Drag(_), Some(_)) => {}
            (Gesture::Drag(cell), None) => self.selection.add(cell),
            (Gesture::Tap { cell, .. } | Gesture::DoubleTap(cell), None) if self.multi_select => {
                self.selection.toggle(cell);
            }
            (Gesture::Tap { cell, extend: true }, None) => self.selection.toggle(cell),
            // Two taps with a key press between them are not a double tap.
            (Gesture::DoubleTap(cell), None) if after_gesture => self.place_only_note(cell),
            (Gesture::Tap { cell, .. } | Gesture::DoubleTap(cell), None) => {
                self.selection.only(cell)
            }
        }
    }

    pub(super) fn activate(&mut self) {
        let cell = self.selection.cursor;
        match self.armed.filter(|_| self.settings.digit_first) {
            Some(tool) => self.use_armed(tool, cell),
            None if self.selection.cells.is_empty() => self.selection.only(cell),
            None => self.place_only_note(cell),
        }
    }

    /// With no cell to act on, a key is armed: it highlights its digit, and in digit-first entry it
    /// is used on each cell tapped.
    pub(super) fn press(&mut self, tool: Tool) {
        if self.offer_to_tools(tool) {
            return;
        }
        if self.settings.digit_first || self.selection.cells.is_empty() {
            self.armed = (self.armed != Some(tool)).then_some(tool);
            self.announce(match (self.armed, self.settings.digit_first) {
                (None, _) => t!(keypad_nothing_chosen),
                (_, true) => t!(keypad_chosen),
                (_, false) => t!(keypad_highlighted),
            });
            if !self.settings.digit_first && self.game.is_untouched() {
                self.notify(t!(keypad_cell_first));
            }
        } else {
            self.use_tool(tool, self.mode);
        }
    }

    pub(super) fn type_digit(&mut self, digit: Digit, style: Option<NoteStyle>) {
        match (self.mode, style) {
            (Mode::Colour, None) => {
                if let Some(&colour) = Colour::ALL.get(digit.index()) {
                    self.colour = colour;
                    self.use_tool(Tool::Paint, Mode::Colour);
                }
            }
            (Mode::Colour, Some(_)) => self.use_tool(Tool::Digit(digit), Mode::Colour),
            (_, Some(style)) => self.use_tool(Tool::Digit(digit), Mode::Note(style)),
            (_, None) => self.press(Tool::Digit(digit)),
        }
    }

    pub(super) fn use_tool(&mut self, tool: Tool, mode: Mode) {
        if let Tool::Digit(digit) = tool
            && self.follow_hint(digit)
        {
            return;
        }
        let (cells, colour) = (self.selection.cells, self.colour);
        let action = match (tool, mode) {
            (Tool::Paint, _) => Move::Paint { cells, colour },
            (Tool::Erase, Mode::Colour) => Move::Unpaint { cells },
            (Tool::Erase, _) => Move::Erase { cells },
            (Tool::Digit(digit), Mode::Digit) => Move::Enter { cells, digit },
            (Tool::Digit(digit), Mode::Note(NoteStyle::Centre))
                if self.settings.auto_candidates =>
            {
                Move::Strike { cells, digit }
            }
            (Tool::Digit(digit), Mode::Note(style)) => Move::Note { cells, digit, style },
            (Tool::Digit(digit), Mode::Colour) => {
                let cells = cells.filter(|cell| self.notes(cell).digits().contains(digit));
                if cells.is_empty() {
                    return self.notify(t!(play_no_note_to_colour, digit));
                }
                Move::PaintNote { cells, digit, colour }
            }
        };
        if !self.play(&action, None) && !cells.is_empty() && cells.is_subset(self.givens()) {
            self.announce(t!(play_given_is_fixed));
        }
    }

    /// Tapping a given picks its digit, which saves a trip to the keypad.
    fn use_armed(&mut self, tool: Tool, cell: Cell) {
        match self.game.puzzle().givens()[cell] {
            Some(digit) if self.mode != Mode::Colour => self.armed = Some(Tool::Digit(digit)),
            _ => self.use_tool(tool, self.mode),
        }
    }

    fn place_only_note(&mut self, cell: Cell) {
        if let Some(digit) = self.notes(cell).digits().single() {
            self.play(&Move::Enter { cells: CellSet::of(cell), digit }, None);
        }
    }
}
