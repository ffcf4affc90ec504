use nonet_layout::{Candidate, Cell, CellSet, Grid};

use super::history::{Change, History};
use super::square::Square;
use super::squares::Squares;
use super::{Annotations, Help, HintTaken, Move, Notes, Puzzle};
use crate::clock::Clock;
use crate::{Colour, HelpTaken, Millis};

/// A puzzle being played. Its board is always the replay of its log, which is what gets saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    pub(super) squares: Squares,
    pub(super) history: History,
    clock: Clock,
    help: HelpTaken,
    /// Each event with the playing time at which it happened.
    pub(super) log: Vec<(Millis, Event)>,
    /// The player's bookmark, links and struck combinations, which are not in the log.
    pub annotations: Annotations,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    /// A move, as the squares that it left changed.
    Set(Vec<(Cell, Square)>),
    Undo,
    Redo,
    Helped(Help),
    Pause,
}

impl Game {
    /// A fresh game, with its clock stopped.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            squares: Squares::new(&puzzle.definition),
            puzzle,
            history: History::default(),
            clock: Clock::default(),
            help: HelpTaken::default(),
            log: Vec::new(),
            annotations: Annotations::default(),
        }
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Givens and entries.
    pub fn digits(&self) -> Grid {
        self.squares.digits()
    }

    /// With `auto`, the centre shows every candidate in place of the notes written there.
    pub fn notes(&self, cell: Cell, auto: bool) -> Notes {
        self.squares.notes(cell, auto)
    }

    /// The colour that the player gave a cell.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.squares[cell].colour
    }

    /// The eliminations made in empty cells. With the digits, this is all that a hint may assume.
    pub fn ruled_out(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.puzzle.size().cells().filter(|&cell| self.squares[cell].digit.is_none()).flat_map(
            |cell| self.squares[cell].ruled_out.iter().map(move |digit| Candidate { cell, digit }),
        )
    }

    /// How often each kind of help was taken.
    pub fn help_taken(&self) -> HelpTaken {
        self.help
    }

    /// Each hint, with the playing time at which it was taken.
    pub fn hints_taken(&self) -> impl Iterator<Item = (Millis, HintTaken)> + '_ {
        self.log.iter().filter_map(|(at, event)| match *event {
            Event::Helped(Help::Hint(hint)) => Some((*at, hint?)),
            _ => None,
        })
    }

    /// Whether this hint was taken before, and its cell has had no digit or elimination since.
    pub fn has_taken(&self, hint: HintTaken) -> bool {
        let settles = |&(cell, square): &(Cell, Square)| {
            cell == hint.cell && (square.digit.is_some() || !square.ruled_out.is_empty())
        };
        let events = self.log.iter().rev().map(|(_, event)| event);
        events
            .take_while(
                |event| !matches!(event, Event::Set(squares) if squares.iter().any(settles)),
            )
            .any(|event| *event == Event::Helped(Help::Hint(Some(hint))))
    }

    /// A solved game is final: it takes no more moves, and its clock stays stopped.
    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved_by(&self.digits())
    }

    /// Whether no move has ever been made.
    pub fn is_untouched(&self) -> bool {
        self.history.done.is_empty() && self.history.undone.is_empty()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty() && !self.is_solved()
    }

    /// Whether there is an undone move to make again.
    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty() && !self.is_solved()
    }

    /// Makes a move, and says whether it changed anything.
    pub fn play(&mut self, action: &Move, now: Millis) -> bool {
        let previous = self.history.done.last().map_or(&[][..], Vec::as_slice);
        let squares = self.differences(&action.applied(&self.puzzle, &self.squares, previous));
        if squares.is_empty() {
            return false;
        }
        if matches!(action, Move::Reveal(_)) {
            self.take_help(Help::Reveal, now);
        }
        self.happen(Event::Set(squares), now)
    }

    pub(super) fn differences(&self, after: &Squares) -> Vec<(Cell, Square)> {
        let changed = self.puzzle.size().cells().filter(|&cell| after[cell] != self.squares[cell]);
        changed.map(|cell| (cell, after[cell])).collect()
    }

    /// Makes the present position the earliest that Undo can reach. This is not saved.
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// The cells where the last move that stands was made.
    pub fn last_move_cells(&self) -> CellSet {
        self.history.done.last().map_or(CellSet::EMPTY, |changes| made_in(changes))
    }

    /// Takes back the last move, and returns the cells where it was made.
    pub fn undo(&mut self, now: Millis) -> Option<CellSet> {
        let cells = self.last_move_cells();
        self.happen(Event::Undo, now).then_some(cells)
    }

    /// Makes the last undone move again, and returns the cells where it was made.
    pub fn redo(&mut self, now: Millis) -> Option<CellSet> {
        let cells = made_in(self.history.undone.last()?);
        self.happen(Event::Redo, now).then_some(cells)
    }

    /// Records that the player took help. It changes no cell.
    pub fn take_help(&mut self, help: Help, now: Millis) {
        self.happen(Event::Helped(help), now);
    }

    /// The playing time so far.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.clock.elapsed(now)
    }

    /// Starts the clock, unless the game is solved.
    pub fn resume(&mut self, now: Millis) {
        if !self.is_solved() {
            self.clock.start(now);
        }
    }

    /// Stops the clock.
    pub fn pause(&mut self, now: Millis) {
        if self.clock.is_running() {
            self.clock.stop(now);
            self.happen(Event::Pause, now);
        }
    }

    /// Moves a stopped clock forward, for playing time that the log missed.
    pub fn advance_clock_to(&mut self, elapsed: Millis) {
        if !self.is_solved() && !self.clock.is_running() {
            self.clock.advance_to(elapsed);
        }
    }

    /// The one place where the game changes. False if the event is not possible now.
    pub(super) fn happen(&mut self, event: Event, now: Millis) -> bool {
        if self.is_solved() {
            return false;
        }
        match event {
            Event::Set(ref squares) => self.history.record(&mut self.squares, squares),
            Event::Undo if !self.history.undo(&mut self.squares) => return false,
            Event::Redo if !self.history.redo(&mut self.squares) => return false,
            Event::Helped(Help::Hint(_)) => self.help.hints += 1,
            Event::Helped(Help::Check) => self.help.checks += 1,
            Event::Helped(Help::Reveal) => self.help.reveals += 1,
            Event::Undo | Event::Redo | Event::Pause => {}
        }
        if self.is_solved() {
            self.clock.stop(now);
        }
        self.log.push((self.clock.elapsed(now), event));
        true
    }
}

/// The cells that a move changed, leaving out peers whose notes it only swept.
fn made_in(changes: &[Change]) -> CellSet {
    let direct =
        |change: &&Change| Square { swept: change.after.swept, ..change.before } != change.after;
    changes.iter().filter(direct).map(|change| change.cell).collect()
}
