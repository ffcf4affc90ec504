//! The expert's tools: a pinned digit, pairs, single candidates, links, a bookmark and singles.

use itertools::Itertools;
use nonet_game::NoteStyle;
use nonet_game::general::{Help, Move};
use nonet_layout::{Candidate, Cell, Digit, DigitSet};
use nonet_logic::{PlayerPosition, Role};
use nonet_text::t;

use super::PlayState;
use crate::{Aim, Mode, Scene, Shade, Tool, note_place, position_of};

/// Which tools are on. They last for as long as the game is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExpertTools {
    /// The digit that stays highlighted.
    pub pin: Pin,
    /// Whether cells with two candidates are marked.
    pub shows_pairs: bool,
    /// What a tap on a candidate does, if taps are aimed at candidates.
    pub aim: Option<Aim>,
    /// Where the next link starts.
    link_start: Option<Candidate>,
}

/// Whether a digit is pinned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pin {
    /// None is.
    #[default]
    Off,
    /// The next digit that is pressed will be.
    Choosing,
    /// This one is highlighted, with every cell that it can go in.
    Digit(Digit),
}

impl PlayState {
    pub(super) fn toggle_pin(&mut self) {
        match (self.tools.pin, self.digit_in_hand()) {
            (Pin::Off, Some(digit)) => self.pin(digit),
            (Pin::Off, None) => {
                self.tools.pin = Pin::Choosing;
                self.notify(t!(pin_choose));
            }
            _ => self.tools.pin = Pin::Off,
        }
    }

    fn pin(&mut self, digit: Digit) {
        self.tools.pin = Pin::Digit(digit);
        self.announce(t!(pin_set, digit));
    }

    pub(super) fn toggle_aim(&mut self, aim: Aim) {
        let was_linking = matches!(self.tools.aim, Some(Aim::Link { .. }));
        self.tools.aim = (self.tools.aim != Some(aim)).then_some(aim);
        match self.tools.aim {
            // Changing a link's strength keeps its start.
            Some(Aim::Link { .. }) if was_linking => return,
            Some(Aim::Link { .. }) => self.notify(t!(link_how)),
            Some(Aim::Pick) => self.notify(t!(pick_how)),
            None => {}
        }
        self.tools.link_start = None;
    }

    /// Gives a key to a tool that is waiting for one. Says whether there was such a tool.
    pub(super) fn offer_to_tools(&mut self, key: Tool) -> bool {
        match (key, self.tools.pin, self.tools.aim) {
            (Tool::Digit(digit), Pin::Choosing, _) => self.pin(digit),
            (Tool::Digit(digit), _, Some(Aim::Link { strong })) => {
                self.link_to(Candidate { cell: self.selection.cursor, digit }, strong);
            }
            (Tool::Erase, _, Some(Aim::Link { .. })) => {
                self.tools.link_start = self.game.annotations.links.pop().map(|link| link.from);
                self.announce(t!(link_erased));
            }
            _ => return false,
        }
        true
    }

    /// A finger is wider than a note, so the nearest note that shows is taken.
    pub(super) fn tap_candidate(&mut self, Candidate { cell, digit }: Candidate) {
        self.selection.only(cell);
        let place = |digit| note_place(self.size(), digit, NoteStyle::Centre);
        let distance = |&other: &Digit| {
            let ([x, y], [other_x, other_y]) = (place(digit), place(other));
            (100.0 * ((x - other_x).powi(2) + (y - other_y).powi(2))) as u32
        };
        let Some(digit) = self.notes(cell).digits().iter().min_by_key(distance) else { return };
        match self.tools.aim {
            Some(Aim::Link { strong }) => self.link_to(Candidate { cell, digit }, strong),
            _ => self.use_tool(Tool::Digit(digit), self.mode),
        }
    }

    /// Rules the candidate out, or brings it back.
    pub(super) fn strike_candidate(&mut self, Candidate { cell, digit }: Candidate) {
        self.selection.only(cell);
        self.use_tool(Tool::Digit(digit), Mode::Note(NoteStyle::Centre));
    }

    /// Each link starts where the last ended, and is of the other strength, as in a chain.
    fn link_to(&mut self, end: Candidate, strong: bool) {
        let (Candidate { cell, digit }, size) = (end, self.size());
        if !self.candidates(cell).contains(digit) {
            return self.notify(t!(link_no_candidate, digit));
        }
        match self.tools.link_start.replace(end) {
            None => self.announce(t!(link_started, cell = (size, cell), digit)),
            Some(start) if start == end => {
                self.tools.link_start = None;
                self.announce(t!(link_ended));
            }
            Some(start) => {
                self.game.annotations.toggle_link(start, end, strong);
                self.tools.aim = Some(Aim::Link { strong: !strong });
                self.announce(if strong {
                    t!(link_strong, cell = (size, cell), digit)
                } else {
                    t!(link_weak, cell = (size, cell), digit)
                });
            }
        }
    }

    pub(super) fn set_bookmark(&mut self) {
        self.game.annotations.bookmark = Some(self.game.frame_count());
        self.notify(t!(bookmark_set));
    }

    pub(super) fn return_to_bookmark(&mut self) {
        let bookmark = self.game.annotations.bookmark;
        match bookmark {
            Some(frames) if self.game.return_to(frames, self.clock.now()) => {
                self.after_change(self.game.last_move_cells(), Some(t!(bookmark_returned)));
            }
            Some(_) => self.notify(t!(bookmark_here)),
            None => self.notify(t!(bookmark_none)),
        }
    }

    /// It reasons from the board as it stands, mistakes and all, so that a guess can be followed up.
    pub(super) fn fill_singles(&mut self) {
        let (mut position, mut place) = (position_of(&self.game, false), Vec::new());
        while let Some(single) = next_single(&position) {
            position.digits[single.cell] = Some(single.digit);
            place.push(single);
        }
        if place.is_empty() {
            return self.notify(t!(singles_none));
        }
        self.game.take_help(Help::Hint(None), self.clock.now());
        self.play(&Move::Deduce { place, remove: Vec::new() }, Some(t!(singles_filled)));
    }

    pub(super) fn draw_tools(&self, scene: &mut Scene) {
        if let Pin::Digit(digit) = self.tools.pin {
            let places =
                self.size().all_cells().filter(|cell| self.candidates(cell).contains(digit));
            scene.change(places, |view| view.shade = Some(Shade::Possible));
        }
        if self.tools.shows_pairs {
            let pairs = self.size().all_cells().filter(|cell| self.candidates(cell).len() == 2);
            scene.change(pairs, |view| view.is_pair = true);
        }
        let is_there = |end: Candidate| self.candidates(end.cell).contains(end.digit);
        let links = self
            .game
            .annotations
            .links
            .iter()
            .filter(|link| is_there(link.from) && is_there(link.to));
        scene.links = links.copied().collect();
        if let Some(start) = self.tools.link_start.filter(|&start| is_there(start)) {
            scene.cells[start.cell.index()].marks[start.digit.index()] = Some(Role::Key);
        }
    }

    /// The cell's centre notes if it has any, and otherwise all that the board allows.
    fn candidates(&self, cell: Cell) -> DigitSet {
        let (noted, allowed) = (self.notes(cell).centre, self.game.notes(cell, true).centre);
        if noted.is_empty() { allowed } else { noted & allowed }
    }
}

/// A cell's only candidate, or else a digit's only place in a house.
fn next_single(position: &PlayerPosition) -> Option<Candidate> {
    let (layout, size) = (position.puzzle.layout(), position.puzzle.size());
    let by_cell = Vec::from_iter(size.cells().map(|cell| position.candidates(cell)));
    let naked = |cell: Cell| Some(Candidate { cell, digit: by_cell[cell.index()].single()? });
    let hidden = |house: &[Cell]| {
        size.digits().iter().find_map(|digit| {
            let places = house.iter().filter(|cell| by_cell[cell.index()].contains(digit));
            Some(Candidate { cell: *places.exactly_one().ok()?, digit })
        })
    };
    size.cells().find_map(naked).or_else(|| layout.houses().find_map(hidden))
}
