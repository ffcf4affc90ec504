//! A game with all that surrounds it while it is played: selection, mode, hint and messages.

mod advice;
mod cages;
mod entry;
mod hint;
mod scene;
mod tools;

use std::rc::Rc;

use nonet_game::general::{Game, Help, Mistake, Move, Notes};
use nonet_game::{Colour, Millis, NoteStyle};
use nonet_layout::{Cell, CellSet, Digit, Grid, Layout, Size};
use nonet_logic::Technique;
use nonet_text::{Describe, list, t};

pub use advice::{Advice, Words};
pub use cages::{CageSums, Combination};
pub use hint::{Hint, HintRequest, position_of};
pub use tools::{ExpertTools, Pin};

use crate::platform::Clock;
use crate::{Arrow, Command, Mode, ReadAloud, RulesCard, Selection, Settings, Tool, TwoFigures};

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
    /// Whether the puzzle's rules are in view.
    pub shows_rules: bool,
    /// Whether the clock is stopped and the board hidden.
    pub paused: bool,
    /// Whether Pause works. A page that has no way to resume leaves this off.
    pub can_pause: bool,
    /// Whether Hint works.
    pub offers_hints: bool,
    /// Whether Check may be asked for.
    pub offers_check: bool,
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
    /// Whether the player opened the rules. Those that open by themselves close at the first move.
    has_asked_for_rules: bool,
    previous_command: Option<Command>,
    two_figures: TwoFigures,
    /// Set if the last command was a 1 that another figure may join.
    first_figure: Option<Box<FirstFigure>>,
    read_aloud: ReadAloud,
    clock: Rc<dyn Clock>,
}

/// All that a typed 1 may change, as it was before.
struct FirstFigure {
    has_moved: bool,
    explained: Option<Hint>,
    armed: Option<Tool>,
    tools: ExpertTools,
    links: Vec<Arrow>,
    read_aloud: ReadAloud,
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
            checked: Grid::empty(game.puzzle().size()),
            game,
            settings,
            selection: Selection::default(),
            mode: Mode::Digit,
            colour: Colour::default(),
            armed: None,
            multi_select: false,
            tools: ExpertTools::default(),
            hint: Hint::Closed,
            shows_rules: false,
            paused: false,
            can_pause: false,
            offers_hints: true,
            offers_check: true,
            practising: None,
            read_only: false,
            message: Message::default(),
            note_style: NoteStyle::Centre,
            two_figures: TwoFigures::default(),
            first_figure: None,
            has_asked_for_rules: false,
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
        let joined = self.two_figures.join(command, self.size(), self.clock.now());
        // In colour mode a plain figure is a colour, and there are fewer than ten.
        let joined = joined
            .filter(|&both| self.mode != Mode::Colour || matches!(both, Command::Type(_, Some(_))));
        if let Some((both, first)) = joined.zip(self.first_figure.take()) {
            self.undo_first_figure(*first);
            return self.carry_out(both);
        }
        let before = self.game.log_length();
        let first = self.two_figures.is_waiting().then(|| FirstFigure {
            has_moved: false,
            explained: matches!(self.hint, Hint::Explained(..)).then(|| self.hint.clone()),
            armed: self.armed,
            tools: self.tools,
            links: self.game.annotations.links.clone(),
            read_aloud: self.read_aloud,
        });
        self.carry_out(command);
        let has_moved = self.game.log_length() > before;
        self.first_figure = first.map(|first| FirstFigure { has_moved, ..first }.into());
    }

    fn undo_first_figure(&mut self, first: FirstFigure) {
        // If the 1 finished the game, it stands.
        if first.has_moved && self.game.undo(self.clock.now()).is_none() {
            return;
        }
        if let Some(hint) = first.explained {
            self.hint = hint;
        }
        (self.armed, self.tools, self.read_aloud) = (first.armed, first.tools, first.read_aloud);
        self.game.annotations.links = first.links;
    }

    fn carry_out(&mut self, command: Command) {
        let (game, cursor) = (&self.game, self.selection.cursor);
        let is_ruled_out = |candidate| game.ruled_out().any(|out| out == candidate);
        let (layout, digits) = (game.puzzle().layout(), game.digits());
        if let Some(answer) = self.read_aloud.answer(command, layout, &digits, cursor, is_ruled_out)
        {
            return self.notify(answer);
        }
        let only_looks = matches!(
            command,
            Command::Board(_) | Command::Go { .. } | Command::Walk { .. } | Command::ToggleRules
        );
        if (self.game.is_solved() || self.read_only) && !only_looks {
            return;
        }
        match command {
            Command::Read(_) | Command::Where => {}
            Command::Board(gesture) => self.gesture(gesture),
            Command::Go { direction, extend } => self.selection.go(self.size(), direction, extend),
            Command::SelectAll => self.selection.cells = self.size().all_cells(),
            Command::Escape if self.shows_rules => self.shows_rules = false,
            Command::Escape if self.hint == Hint::Closed => {
                self.selection.cells = CellSet::EMPTY;
                self.armed = None;
                self.tools = ExpertTools::default();
            }
            Command::Escape | Command::CloseHint => self.hint = Hint::Closed,
            Command::Activate => self.activate(),
            Command::Press(tool) => self.press(tool),
            Command::Type(digit, _)
                if !self.size().digits().contains(digit) && self.mode != Mode::Colour => {}
            Command::Type(digit, style) => self.type_digit(digit, style),
            Command::Zero(Some(_)) => {}
            Command::Erase | Command::Zero(None) if self.offer_to_tools(Tool::Erase) => {}
            Command::Erase | Command::Zero(None) => self.use_tool(Tool::Erase, self.mode),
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
            Command::StrikeCombination(digits) => self.strike_combination(digits),
            Command::ToggleRules => self.toggle_rules(),
            Command::Undo => self.undo_or_redo(Game::undo, t!(play_undone)),
            Command::Redo => self.undo_or_redo(Game::redo, t!(play_redone)),
            Command::Hint if !self.offers_hints => {}
            Command::Check if !self.offers_check => {}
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

    /// Closes the hint and clears the message, as when the language changes.
    pub fn forget_words(&mut self) {
        self.hint = Hint::Closed;
        self.announce("");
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

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.layout().size()
    }

    /// Whether shapes stand for the digits.
    pub fn shows_shapes(&self) -> bool {
        self.settings.shapes && Settings::allow_shapes(&self.game.puzzle().definition)
    }

    /// How many of a digit are still to be placed. Two in one row, column or box count as one.
    pub fn remaining(&self, digit: Digit) -> usize {
        let placed = self.game.digits().cells_with(digit);
        let (side, houses) = (self.size().side(), Vec::from_iter(self.layout().houses()));
        let lacking = |of_kind: &[&[Cell]]| {
            of_kind.iter().filter(|house| !house.iter().any(|&cell| placed.contains(cell))).count()
        };
        houses.chunks(side).take(3).map(lacking).max().unwrap_or(0)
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

    fn layout(&self) -> &Layout {
        self.game.puzzle().layout()
    }

    /// The rules take an open hint's place.
    fn toggle_rules(&mut self) {
        let card = RulesCard::of(&self.game.puzzle().definition).filter(|_| !self.shows_rules);
        (self.shows_rules, self.has_asked_for_rules) = (card.is_some(), true);
        if let Some(RulesCard { heading, credit, paragraphs, .. }) = card {
            self.hint = Hint::Closed;
            let text = list::sentences(credit.into_iter().chain(paragraphs));
            self.announce(t!(hint_explained, title = heading, text));
        }
    }

    fn givens(&self) -> CellSet {
        self.game.puzzle().givens().filled()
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
        self.shows_rules &= self.has_asked_for_rules && !self.game.is_solved();
        if self.game.is_solved() {
            // The finish screen takes the focus, and speaks for itself.
            return self.announce("");
        }
        if self.game.digits().is_full() {
            return self.notify(t!(play_full_but_wrong));
        }
        let scene = self.scene();
        let labels = cells.iter().map(|cell| scene.label(cell));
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
        if !self.game.puzzle().solution.is_full() && self.game.wrong_digits().is_empty() {
            return self.notify(t!(check_no_solution));
        }
        self.checked = self.game.digits();
        if self.checked == self.game.puzzle().givens() && self.game.ruled_out().next().is_none() {
            return self.notify(t!(check_nothing));
        }
        self.game.take_help(Help::Check, self.clock.now());
        let wrong = self.game.wrong_digits();
        self.notify(match (wrong.first(), self.game.first_mistake()) {
            (Some(cell), _) => t!(check_wrong, cell = (self.size(), cell), count = wrong.len()),
            (_, Some(Mistake::StruckOut(needed))) => {
                t!(check_struck_out, cell = (self.size(), needed.cell))
            }
            _ => t!(check_all_right, count = self.checked.empty_cells().len()),
        });
    }

    fn reveal(&mut self) {
        match self.selection.cells.single() {
            Some(cell) if self.play(&Move::Reveal(cell), Some(t!(play_revealed))) => {}
            Some(cell) if self.game.puzzle().solution[cell].is_none() => {
                self.notify(t!(check_no_solution))
            }
            Some(_) => self.notify(t!(reveal_already_right)),
            None => self.notify(t!(reveal_no_cell)),
        }
    }
}
