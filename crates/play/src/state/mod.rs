//! A game with all that surrounds it while it is played: selection, mode, hint and messages.

mod advice;
mod entry;
mod hint;
mod scene;
mod tools;

use std::rc::Rc;

use nonet_game::{Colour, Game, Help, Millis, Mistake, Move, NoteStyle, Notes};
use nonet_grid::{Cell, CellSet, Digit, Grid, Unit, UnitKind};
use nonet_logic::Technique;
use nonet_text::{Describe, list, t};

pub use advice::{Advice, Words};
pub use hint::Hint;
pub use tools::{ExpertTools, Pin};

use crate::platform::Clock;
use crate::{Command, Mode, ReadAloud, Selection, Settings, Tool};

/// After a move that changes more cells than this, they are counted and not read out.
const MOST_CELLS_READ_OUT: usize = 4;

/// It is plain data, changed by commands. Only the game is saved.
#[non_exhaustive]
pub struct PlayState {
    /// The digits, notes and history.
    pub game: Game,
    /// The selected cells.
    pub selection: Selection,
    /// What a digit does.
    pub mode: Mode,
    /// The colour to paint with.
    pub colour: Colour,
    /// The keypad key that is held for the next cells.
    pub armed: Option<Tool>,
    /// Whether taps add to the selection.
    pub multi_select: bool,
    /// The expert's tools.
    pub tools: ExpertTools,
    /// The hint, and its stage.
    pub hint: Hint,
    /// Whether the clock is stopped and the board hidden.
    pub paused: bool,
    /// Whether Pause works. A page that has no way to resume leaves this off.
    pub can_pause: bool,
    /// Whether Hint works.
    pub offers_hints: bool,
    /// In a lesson: the technique that hints keep to.
    pub practising: Option<Technique>,
    /// The game can be looked at, but not changed.
    pub read_only: bool,
    /// The latest thing said to the player.
    pub message: Message,
    settings: Settings,
    /// The style that the Notes button switches to.
    note_style: NoteStyle,
    /// The digits at the last Check: a wrong one stays marked until it changes.
    checked: Grid,
    previous_command: Option<Command>,
    read_aloud: ReadAloud,
    clock: Rc<dyn Clock>,
}

/// The latest thing said to the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// The words.
    pub text: String,
    /// Whether it is shown. Otherwise only screen readers say it, since the board already shows it.
    pub visible: bool,
    /// Rises with each message, so that a repeated one is said again.
    pub serial: u32,
}

impl PlayState {
    /// Starts with nothing selected, and the clock stopped.
    pub fn new(game: Game, settings: Settings, clock: Rc<dyn Clock>) -> Self {
        Self {
            game,
            settings,
            selection: Selection::default(),
            mode: Mode::Digit,
            colour: Colour::default(),
            armed: None,
            multi_select: false,
            tools: ExpertTools::default(),
            hint: Hint::Closed,
            paused: false,
            can_pause: false,
            offers_hints: true,
            practising: None,
            read_only: false,
            message: Message::default(),
            note_style: NoteStyle::Centre,
            checked: Grid::EMPTY,
            previous_command: None,
            read_aloud: ReadAloud::default(),
            clock,
        }
    }

    /// Carries out a command. If it leaves the hint waiting, the caller asks the engine.
    pub fn handle(&mut self, command: Command) {
        if self.paused && command != Command::TogglePause {
            return;
        }
        let (game, cursor) = (&self.game, self.selection.cursor);
        let is_ruled_out = |candidate| game.ruled_out().any(|out| out == candidate);
        if let Some(answer) = self.read_aloud.answer(command, &game.digits(), cursor, is_ruled_out)
        {
            return self.notify(answer);
        }
        let only_looks =
            matches!(command, Command::Board(_) | Command::Go { .. } | Command::Walk { .. });
        if (self.game.is_solved() || self.read_only) && !only_looks {
            return;
        }
        match command {
            Command::Read(_) | Command::Where => {}
            Command::Board(gesture) => self.gesture(gesture),
            Command::Go { direction, extend } => self.selection.go(direction, extend),
            Command::SelectAll => self.selection.cells = CellSet::ALL,
            Command::Escape if self.hint == Hint::Closed => {
                self.selection.cells = CellSet::EMPTY;
                self.armed = None;
                self.tools = ExpertTools::default();
            }
            Command::Escape | Command::CloseHint => self.hint = Hint::Closed,
            Command::Activate => self.activate(),
            Command::Press(tool) => self.press(tool),
            Command::Type(digit, style) => self.type_digit(digit, style),
            Command::Erase if self.offer_to_tools(Tool::Erase) => {}
            Command::Erase => self.use_tool(Tool::Erase, self.mode),
            Command::SetMode(Mode::Colour) if self.mode == Mode::Colour => {
                self.pick_colour(self.colour.next());
            }
            Command::SetMode(mode) => self.set_mode(mode),
            Command::ToggleMode(mode) => {
                self.set_mode(if self.mode == mode { Mode::Digit } else { mode })
            }
            Command::ToggleNotes if matches!(self.mode, Mode::Note(_)) => {
                self.set_mode(Mode::Digit)
            }
            Command::ToggleNotes => self.set_mode(Mode::Note(self.note_style)),
            Command::NextMode => self.set_mode(self.mode.next()),
            Command::PickColour(colour) => self.pick_colour(colour),
            Command::ToggleMultiSelect => self.multi_select = !self.multi_select,
            Command::TogglePin => self.toggle_pin(),
            Command::TogglePairs => self.tools.shows_pairs ^= true,
            Command::ToggleAim(aim) => self.toggle_aim(aim),
            Command::Bookmark => self.set_bookmark(),
            Command::Return => self.return_to_bookmark(),
            Command::FillSingles => self.fill_singles(),
            Command::Undo => self.undo_or_redo(Game::undo, t!(play_undone)),
            Command::Redo => self.undo_or_redo(Game::redo, t!(play_redone)),
            Command::Hint if !self.offers_hints => {}
            Command::Hint => self.advance_hint(),
            Command::Walk { forwards } => self.walk(forwards),
            Command::Check => self.check(),
            Command::Reveal => self.reveal(),
            Command::FillNotes => self.fill_notes(),
            Command::Restart => {
                if self.play(&Move::Restart, None) {
                    self.notify(t!(play_restarted));
                }
            }
            Command::TogglePause if !self.can_pause => {}
            Command::TogglePause => {
                self.paused = !self.paused;
                self.run_clock(true);
                self.hint = Hint::Closed;
                self.announce(if self.paused { t!(play_paused) } else { t!(play_resumed) });
            }
        }
        if !self.settings.digit_first && !self.selection.cells.is_empty() {
            self.armed = None;
        }
        self.previous_command = Some(command);
    }

    /// Starts or stops the clock, which runs only while the game is in view and not paused.
    pub fn run_clock(&mut self, in_view: bool) {
        if in_view && !self.paused {
            self.game.resume(self.clock.now())
        } else {
            self.game.pause(self.clock.now())
        }
    }

    /// The playing time so far.
    pub fn elapsed(&self) -> Millis {
        self.game.elapsed(self.clock.now())
    }

    pub(crate) fn apply_settings(&mut self, settings: Settings) {
        if settings.digit_first != self.settings.digit_first {
            self.armed = None;
        }
        if self.settings.show_tools && !settings.show_tools {
            self.tools = ExpertTools::default();
        }
        self.settings = settings;
    }

    /// How many of a digit are still to be placed. Two in one row, column or box count as one.
    pub fn remaining(&self, digit: Digit) -> usize {
        let placed = self.game.digits().cells_with(digit);
        let lacking = |kind| {
            Unit::all()
                .filter(|unit| unit.kind() == kind && !unit.cells().intersects(placed))
                .count()
        };
        [UnitKind::Row, UnitKind::Column, UnitKind::Box].map(lacking).into_iter().max().unwrap_or(0)
    }

    /// Shows a message to every player.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.announce(text);
        self.message.visible = true;
    }

    /// Says a message to screen readers only.
    pub fn announce(&mut self, text: impl Into<String>) {
        let serial = self.message.serial.wrapping_add(1);
        self.message = Message { text: text.into(), visible: false, serial };
    }

    fn notes(&self, cell: Cell) -> Notes {
        self.game.notes(cell, self.settings.auto_candidates)
    }

    fn givens(&self) -> CellSet {
        self.game.puzzle().givens.filled()
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.armed = self.armed.filter(|&tool| tool != Tool::Paint);
        if let Mode::Note(style) = mode {
            self.note_style = style;
        }
        self.announce(mode.describe());
    }

    fn pick_colour(&mut self, colour: Colour) {
        self.colour = colour;
        self.announce(colour.describe());
    }

    /// Makes a move. `preface` is a sentence that screen readers say before its effect.
    fn play(&mut self, action: &Move, preface: Option<String>) -> bool {
        let changed = !self.read_only && self.game.play(action, self.clock.now());
        if changed {
            self.after_change(self.game.last_move_cells(), preface);
        }
        changed
    }

    fn undo_or_redo(&mut self, step: fn(&mut Game, u64) -> Option<CellSet>, preface: String) {
        if let Some(cells) = step(&mut self.game, self.clock.now()) {
            cells.single().into_iter().for_each(|cell| self.selection.only(cell));
            self.after_change(cells, Some(preface));
        }
    }

    fn after_change(&mut self, cells: CellSet, preface: Option<String>) {
        self.hint = Hint::Closed;
        if self.game.is_solved() {
            // The finish screen takes the focus, and speaks for itself.
            return self.announce("");
        }
        if self.game.digits().filled() == CellSet::ALL {
            return self.notify(t!(play_full_but_wrong));
        }
        let scene = self.scene();
        let labels = cells.iter().map(|cell| scene.cells[cell.index()].label(cell));
        let outcome = match cells.len() {
            1..=MOST_CELLS_READ_OUT => {
                let follow = |labels, next| t!(play_cell_labels, labels, next);
                list::join(labels, follow, follow)
            }
            count => t!(play_cells_changed, count),
        };
        self.announce(list::sentences(preface.into_iter().chain([outcome])));
    }

    fn check(&mut self) {
        self.checked = self.game.digits();
        if self.checked == self.game.puzzle().givens && self.game.ruled_out().next().is_none() {
            return self.notify(t!(check_nothing));
        }
        self.game.take_help(Help::Check, self.clock.now());
        let wrong = self.game.wrong_digits();
        self.notify(match (wrong.first(), self.game.first_mistake()) {
            (Some(cell), _) => t!(check_wrong, cell, count = wrong.len()),
            (_, Some(Mistake::StruckOut(needed))) => t!(check_struck_out, cell = needed.cell),
            _ => t!(check_all_right, count = 81 - self.checked.filled().len()),
        });
    }

    fn reveal(&mut self) {
        match self.selection.cells.single() {
            Some(cell) if self.play(&Move::Reveal(cell), Some(t!(play_revealed))) => {}
            Some(_) => self.notify(t!(reveal_already_right)),
            None => self.notify(t!(reveal_no_cell)),
        }
    }
}
