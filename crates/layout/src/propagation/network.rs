use super::relation::Relation;
use super::sums::Sum;
use super::{
    Board, Constraints, Contradiction, Digits, Outcome, Propagator, bit, each, is_settled,
};
use crate::{Cell, CellSet};

/// A layout's rules, ready to run until none of them changes anything.
///
/// The houses and the propagators are its *rules*, numbered in that order. The waiting rule with
/// the lowest number runs next, so the cheap ones go first.
pub struct Network {
    start: Vec<Digits>,
    peers: Vec<CellSet>,
    peer_lists: Vec<Vec<Cell>>,
    relations: Vec<Relation>,
    arcs: Vec<Vec<(Cell, usize)>>,
    houses: Vec<Vec<Cell>>,
    propagators: Vec<Box<dyn Propagator>>,
    /// For each cell, its rules, as a bit set of `words` words.
    rules_of_cell: Vec<u64>,
    words: usize,
}

/// What found a contradiction.
#[derive(Clone, Copy)]
pub enum Culprit {
    /// This cell's change emptied another.
    Cell(Cell),
    Rule(usize),
}

impl Network {
    pub fn new(mut constraints: Constraints) -> Self {
        let sums = Vec::from_iter(
            constraints.equations.iter().map(|equation| Sum::new(equation, &constraints)),
        );
        sums.into_iter().for_each(|sum| constraints.add(sum));
        let Constraints { layout, start, peers, relations, arcs, propagators, .. } = constraints;
        let houses = Vec::from_iter(layout.houses().map(<[_]>::to_vec));
        let words = (houses.len() + propagators.len()).div_ceil(64);
        let mut rules_of_cell = vec![0; words * start.len()];
        let rules =
            houses.iter().map(Vec::as_slice).chain(propagators.iter().map(|rule| rule.cells()));
        for (rule, cells) in rules.enumerate() {
            cells.iter().for_each(|cell| {
                rules_of_cell[cell.index() * words + rule / 64] |= 1 << (rule % 64)
            });
        }
        let list = |peers: &CellSet| {
            let mut list = Vec::with_capacity(peers.len());
            list.extend(peers.iter());
            list
        };
        let peer_lists = peers.iter().map(list).collect();
        Self {
            start,
            peers,
            peer_lists,
            relations,
            arcs,
            houses,
            propagators,
            rules_of_cell,
            words,
        }
    }

    /// The board with these givens, propagated.
    pub fn start(&self, givens: &[u8]) -> Outcome<Board<'_>> {
        let mut board = Board { digits: [0; 256], changed: CellSet::EMPTY, peers: &self.peers };
        for (index, (&allowed, &given)) in self.start.iter().zip(givens).enumerate() {
            board.digits[index] = if given == 0 { allowed } else { allowed & bit(given.into()) };
            board.changed.insert(Cell(index as u8));
        }
        // A rule with no cell is never woken.
        let mut cell_less = self.propagators.iter().filter(|rule| rule.cells().is_empty());
        if board.candidates().contains(&0)
            || cell_less.any(|rule| rule.propagate(&mut board).is_err())
        {
            return Err(Contradiction);
        }
        self.settle(&mut board, &mut self.queue()).map_err(|_| Contradiction)?;
        Ok(board)
    }

    /// Room for [`Self::settle`] to note the waiting rules in.
    pub fn queue(&self) -> Vec<u64> {
        vec![0; self.words]
    }

    pub fn rule_count(&self) -> usize {
        self.houses.len() + self.propagators.len()
    }

    pub fn cells_of(&self, rule: usize) -> &[Cell] {
        self.houses
            .get(rule)
            .map_or_else(|| self.propagators[rule - self.houses.len()].cells(), Vec::as_slice)
    }

    /// Propagates the board's changes.
    pub fn settle(&self, board: &mut Board, waiting: &mut [u64]) -> Result<(), Culprit> {
        waiting.fill(0);
        loop {
            while let Some(cell) = board.changed.pop() {
                self.pass_on(cell, board).map_err(|_| Culprit::Cell(cell))?;
                let rules = &self.rules_of_cell[cell.index() * self.words..][..self.words];
                waiting.iter_mut().zip(rules).for_each(|(word, rules)| *word |= rules);
            }
            let Some(index) = waiting.iter().position(|&word| word != 0) else { return Ok(()) };
            let rule = index * 64 + waiting[index].trailing_zeros() as usize;
            waiting[index] &= waiting[index] - 1;
            let outcome = match self.houses.get(rule) {
                Some(house) => place_hidden_singles(house, board),
                None => self.propagators[rule - self.houses.len()].propagate(board),
            };
            outcome.map_err(|_| Culprit::Rule(rule))?;
        }
    }

    /// Narrows the cell's peers, and the cells that it is in a relation with.
    #[inline]
    fn pass_on(&self, cell: Cell, board: &mut Board) -> Outcome {
        let digits = board[cell];
        if is_settled(digits) {
            self.peer_lists[cell.index()].iter().try_for_each(|&peer| board.keep(peer, !digits))?;
        }
        let mut arcs = self.arcs[cell.index()].iter();
        arcs.try_for_each(|&(other, relation)| {
            board.keep(other, self.relations[relation].support(digits))
        })
    }
}

#[inline]
fn place_hidden_singles(house: &[Cell], board: &mut Board) -> Outcome {
    let (mut once, mut twice, mut settled): (Digits, Digits, Digits) = (0, 0, 0);
    for digits in house.iter().map(|&cell| board[cell]) {
        twice |= once & digits;
        once |= digits;
        settled |= if is_settled(digits) { digits } else { 0 };
    }
    if once != Digits::MAX >> (16 - house.len()) {
        return Err(Contradiction);
    }
    for digit in each(once & !twice & !settled) {
        let &cell = house.iter().find(|&&cell| board[cell] & digit != 0).ok_or(Contradiction)?;
        board.keep(cell, digit)?;
    }
    Ok(())
}
