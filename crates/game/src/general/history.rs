use nonet_layout::Cell;

use super::square::Square;
use super::squares::Squares;

/// What a move did to one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub cell: Cell,
    pub before: Square,
    pub after: Square,
}

/// Unlimited undo and redo. It holds effects, not moves, so it needs no rules to replay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub done: Vec<Vec<Change>>,
    pub undone: Vec<Vec<Change>>,
}

impl History {
    pub fn record(&mut self, squares: &mut Squares, changed: &[(Cell, Square)]) {
        let change = |&(cell, after)| Change {
            cell,
            before: std::mem::replace(&mut squares[cell], after),
            after,
        };
        self.done.push(changed.iter().map(change).collect());
        self.undone.clear();
    }

    /// Whether there was anything to undo.
    pub fn undo(&mut self, squares: &mut Squares) -> bool {
        let Some(changes) = self.done.pop() else { return false };
        changes.iter().rev().for_each(|change| squares[change.cell] = change.before);
        self.undone.push(changes);
        true
    }

    /// Whether there was anything to redo.
    pub fn redo(&mut self, squares: &mut Squares) -> bool {
        let Some(changes) = self.undone.pop() else { return false };
        changes.iter().for_each(|change| squares[change.cell] = change.after);
        self.done.push(changes);
        true
    }

    /// How many moves in, the cell's present digit was entered.
    pub fn entered_at(&self, cell: Cell) -> Option<usize> {
        let enters =
            |change: &Change| change.cell == cell && change.before.digit != change.after.digit;
        self.done.iter().rposition(|changes| changes.iter().any(enters))
    }
}
