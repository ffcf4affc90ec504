//! Clues cut into pieces that each run alone, so that a deduction can name the one that it is from.

use itertools::Itertools;

use super::memo::Memo;
use super::relation::Relation;
use super::sums::Sum;
use super::{Board, Constraints, Contradiction, Digits, Outcome, Propagator, each, is_settled};
use crate::{Cell, CellSet, Clue, Equation, Layout};

/// A longer line is taken in stretches of this many cells, which overlap by about half.
const STRETCH: usize = 9;

/// One rule on a few cells: a sum, a stretch of a line, an edge, or a whole clue.
pub struct Segment {
    cells: CellSet,
    propagator: Box<dyn Propagator>,
}

/// A board on which segments run. Between runs, every cell has every digit.
pub struct Scratch<'a>(Board<'a>);

impl<'a> Scratch<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let (digits, peers) = ([Digits::MAX; 256], layout.all_peers());
        Self(Board { digits, changed: CellSet::EMPTY, peers, memo: Memo::default() })
    }
}

impl Segment {
    /// Together with the layout's peers, these say all that the clue does.
    pub fn of_clue(layout: &Layout, clue: &Clue) -> Vec<Self> {
        let sums = clue.sums(layout);
        if !sums.is_empty() {
            return sums.iter().map(|sum| Self::of_sum(layout, sum)).collect();
        }
        let mut own = Constraints::without_clues(layout);
        (clue.kind.constrain)(clue, &mut own);
        let every = Digits::MAX >> (16 - layout.size().side());
        let limited = layout.size().cells().filter(|cell| own.start[cell.index()] != every);
        let singles = limited.map(CellSet::of);
        let groups = singles.chain(related_cells(clue, &own)).unique();
        let mut segments = Vec::from_iter(groups.map(|cells| Self::new(Related::new(&own, cells))));
        let whole = |propagator: Box<dyn Propagator>| Self {
            cells: propagator.cells().iter().collect(),
            propagator,
        };
        segments.extend(own.propagators.into_iter().map(whole));
        segments
    }

    pub fn of_sum(layout: &Layout, sum: &Equation) -> Self {
        Self::new(Sum::new(sum, layout.size(), layout.all_peers()))
    }

    fn new(propagator: impl Propagator + 'static) -> Self {
        Self { cells: propagator.cells().iter().collect(), propagator: Box::new(propagator) }
    }

    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Passes on each cell, its own or not, with digits that the cell cannot have if the segment's
    /// cells have these candidates. It misses nothing if just one of them is unsettled.
    pub fn narrow(
        &self,
        Scratch(board): &mut Scratch,
        candidates: impl Fn(Cell) -> Digits,
        mut rule_out: impl FnMut(Cell, Digits),
    ) -> Outcome {
        let cells = self.propagator.cells();
        cells.iter().for_each(|&cell| board.digits[cell.index()] = candidates(cell));
        let mut touched = CellSet::EMPTY;
        let mut open = cells.iter().filter(|&&cell| !is_settled(board[cell]));
        let outcome = match (open.next(), open.next()) {
            (Some(&last), None) => self.try_each(board, last, &mut touched),
            _ => self.settle(board, &mut touched),
        };
        for cell in touched | self.cells | std::mem::take(&mut board.changed) {
            let kept = std::mem::replace(&mut board.digits[cell.index()], Digits::MAX);
            if outcome.is_ok() && touched.contains(cell) {
                rule_out(cell, !kept);
            }
        }
        outcome
    }

    fn settle(&self, board: &mut Board, touched: &mut CellSet) -> Outcome {
        let mut fresh = self.cells;
        while !fresh.is_empty() {
            for cell in fresh {
                if is_settled(board[cell]) {
                    let (digit, peers) = (board[cell], board.peers[cell.index()] & self.cells);
                    peers.iter().try_for_each(|peer| board.keep(peer, !digit))?;
                }
            }
            self.propagator.propagate(board)?;
            *touched |= board.changed;
            fresh = std::mem::take(&mut board.changed) & self.cells;
        }
        Ok(())
    }

    fn try_each(&self, board: &mut Board, last: Cell, touched: &mut CellSet) -> Outcome {
        self.settle(board, touched)?;
        let mut fitting = board[last];
        for digit in each(fitting).filter(|_| !is_settled(board[last])).collect_vec() {
            board.digits[last.index()] = digit;
            if self.propagator.propagate(board).is_err() {
                fitting ^= digit;
                touched.insert(last);
            }
        }
        board.digits[last.index()] = fitting;
        if fitting == 0 { Err(Contradiction) } else { Ok(()) }
    }
}

/// The stretches of a line whose neighbours are related, or else each related pair.
fn related_cells(clue: &Clue, own: &Constraints) -> Vec<CellSet> {
    let partners = |cell: Cell| own.arcs[cell.index()].iter().map(|&(other, _)| other);
    let is_line = clue.cells.len() > 1
        && clue.cells.iter().tuple_windows().all(|(&a, &b)| partners(a).contains(&b));
    if !is_line {
        let pairs = |cell| partners(cell).map(move |other| CellSet::of(cell).with(other));
        return own.layout.size().cells().flat_map(pairs).collect();
    }
    let last_start = clue.cells.len().saturating_sub(STRETCH);
    let starts = (0..last_start).step_by(STRETCH / 2).chain([last_start]);
    starts.map(|start| clue.cells[start..].iter().take(STRETCH).collect()).collect()
}

/// The rules for one cell and for two, among some cells.
struct Related {
    cells: Vec<Cell>,
    allowed: Vec<Digits>,
    arcs: Vec<(Cell, Cell, Relation)>,
}

impl Related {
    fn new(own: &Constraints, cells: CellSet) -> Self {
        let from = |cell: Cell| {
            let arcs = own.arcs[cell.index()].iter().filter(move |(to, _)| cells.contains(*to));
            arcs.map(move |&(to, relation)| (cell, to, own.relations[relation].clone()))
        };
        Self {
            cells: cells.iter().collect(),
            allowed: cells.iter().map(|cell| own.start[cell.index()]).collect(),
            arcs: cells.iter().flat_map(from).collect(),
        }
    }
}

impl Propagator for Related {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn propagate(&self, board: &mut Board) -> Outcome {
        self.cells.iter().zip(&self.allowed).try_for_each(|(&cell, &own)| board.keep(cell, own))?;
        let mut arcs = self.arcs.iter();
        arcs.try_for_each(|(from, to, relation)| board.keep(*to, relation.support(board[*from])))
    }
}
