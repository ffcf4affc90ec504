use nonet_grid::{Candidate, Cell, CellSet, DigitSet, Grid, Snapshot};

use super::{Help, HintTaken, Mistake, Move, Puzzle, narrowed};
use crate::{Colour, HelpTaken, Millis, general};

/// A classic puzzle being played. Its board is always the replay of its log, which is what gets saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) puzzle: Puzzle,
    pub(super) general: general::Game,
}

/// The pencil marks that an empty cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// The notes round the edge.
    pub corner: DigitSet,
    /// The notes in the middle.
    pub centre: DigitSet,
    /// Ruled out though never written, so there was no note to take away.
    pub crossed: DigitSet,
    /// By digit index; only notes that show have one.
    pub colours: [Option<Colour>; 9],
}

impl Notes {
    /// The digits noted in either style.
    pub fn digits(&self) -> DigitSet {
        self.corner | self.centre
    }
}

impl Game {
    /// A fresh game, with its clock stopped.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, general: general::Game::new(puzzle.into()) }
    }

    /// A fresh game whose first move, if it needs one, reaches this position.
    pub fn at(puzzle: Puzzle, snapshot: &Snapshot) -> Self {
        let mut game = Self::new(puzzle);
        game.play(&Move::Adopt(snapshot.clone().into()), 0);
        game
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Givens and entries.
    pub fn digits(&self) -> Grid {
        self.general.digits().to_classic().unwrap_or_default()
    }

    /// With `auto`, the centre shows every candidate in place of the notes written there.
    pub fn notes(&self, cell: Cell, auto: bool) -> Notes {
        let notes = self.general.notes(cell.into(), auto);
        let [corner, centre, crossed] =
            [notes.corner, notes.centre, notes.crossed].map(|set| set.to_classic());
        Notes {
            corner,
            centre,
            crossed,
            colours: std::array::from_fn(|index| notes.colours[index]),
        }
    }

    /// The colour that the player gave a cell.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.general.colour(cell.into())
    }

    /// The eliminations made in empty cells. With the digits, this is all that a hint may assume.
    pub fn ruled_out(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.general.ruled_out().filter_map(narrowed)
    }

    /// The position as the player sees it, without colours or history.
    pub fn snapshot(&self, auto: bool) -> Snapshot {
        let position = self.general.position(auto).to_classic();
        position.map_or_else(|| self.puzzle.givens.into(), |position| position.snapshot)
    }

    /// How often each kind of help was taken.
    pub fn help_taken(&self) -> HelpTaken {
        self.general.help_taken()
    }

    /// Each hint, with the playing time at which it was taken.
    pub fn hints_taken(&self) -> impl Iterator<Item = (Millis, HintTaken)> + '_ {
        self.general.hints_taken().filter_map(|(at, general::HintTaken { cell, technique })| {
            Some((at, HintTaken { cell: cell.to_classic()?, technique }))
        })
    }

    /// A solved game is final: it takes no more moves, and its clock stays stopped.
    pub fn is_solved(&self) -> bool {
        self.general.is_solved()
    }

    /// Whether no move has ever been made.
    pub fn is_untouched(&self) -> bool {
        self.general.is_untouched()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.general.can_undo()
    }

    /// Whether there is an undone move to make again.
    pub fn can_redo(&self) -> bool {
        self.general.can_redo()
    }

    /// Makes a move, and says whether it changed anything.
    pub fn play(&mut self, action: &Move, now: Millis) -> bool {
        self.general.play(&action.into(), now)
    }

    /// The cells where the last move that stands was made.
    pub fn last_move_cells(&self) -> CellSet {
        self.general.last_move_cells().to_classic()
    }

    /// Takes back the last move, and returns the cells where it was made.
    pub fn undo(&mut self, now: Millis) -> Option<CellSet> {
        Some(self.general.undo(now)?.to_classic())
    }

    /// Makes the last undone move again, and returns the cells where it was made.
    pub fn redo(&mut self, now: Millis) -> Option<CellSet> {
        Some(self.general.redo(now)?.to_classic())
    }

    /// Records that the player took help. It changes no cell.
    pub fn take_help(&mut self, help: Help, now: Millis) {
        self.general.take_help(help.into(), now);
    }

    /// The playing time so far.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.general.elapsed(now)
    }

    /// Starts the clock, unless the game is solved.
    pub fn resume(&mut self, now: Millis) {
        self.general.resume(now);
    }

    /// Stops the clock.
    pub fn pause(&mut self, now: Millis) {
        self.general.pause(now);
    }

    /// Moves a stopped clock forward, for playing time that the log missed.
    pub fn advance_clock_to(&mut self, elapsed: Millis) {
        self.general.advance_clock_to(elapsed);
    }

    /// The entries that differ from the solution.
    pub fn wrong_digits(&self) -> CellSet {
        self.general.wrong_digits().to_classic()
    }

    /// The mistake to put right first: the oldest wrong digit, and then a true digit that was struck out.
    pub fn first_mistake(&self) -> Option<Mistake> {
        match self.general.first_mistake()? {
            general::Mistake::WrongDigit(wrong) => narrowed(wrong).map(Mistake::WrongDigit),
            general::Mistake::StruckOut(truth) => narrowed(truth).map(Mistake::StruckOut),
        }
    }
}
