use super::house::{lock_candidates, place_hidden_singles};
use super::memo::Memo;
use super::relation::Relation;
use super::sums::Sum;
use super::{
    Agenda, Board, Constraints, Contradiction, Digits, Equation, Outcome, Propagator, bit,
    is_settled,
};
use crate::{Cell, CellSet};

/// A layout's rules, ready to run until none of them changes anything.
pub struct Network {
    start: Vec<Digits>,
    peers: Vec<CellSet>,
    peer_lists: Vec<Vec<Cell>>,
    relations: Vec<Relation>,
    arcs: Vec<Vec<(Cell, usize)>>,
    rules: Vec<Rule>,
    /// From here on, the rules follow from the earlier ones.
    first_derived: usize,
    /// For each cell, its rules, as a bit set of `words` words.
    rules_of_cell: Vec<u64>,
    words: usize,
}

enum Rule {
    HiddenSingles(Vec<Cell>),
    LockedCandidates(Vec<Cell>),
    Sum(Sum),
    Other(Box<dyn Propagator>),
}

impl Rule {
    fn cells(&self) -> &[Cell] {
        match self {
            Self::HiddenSingles(house) | Self::LockedCandidates(house) => house,
            Self::Sum(sum) => sum.cells(),
            Self::Other(propagator) => propagator.cells(),
        }
    }

    #[inline]
    fn propagate(&self, board: &mut Board) -> Outcome {
        match self {
            Self::HiddenSingles(house) => place_hidden_singles(house, board),
            Self::LockedCandidates(house) => lock_candidates(house, board),
            Self::Sum(sum) => sum.propagate(board),
            Self::Other(propagator) => propagator.propagate(board),
        }
    }
}

/// What found a contradiction: the cells of a rule, or a cell whose change emptied another.
pub enum Culprit<'a> {
    Cell(Cell),
    Rule(&'a [Cell]),
}

impl Network {
    /// `derived` are equations that follow from the constraints.
    pub fn new(mut constraints: Constraints, derived: &[Equation]) -> Self {
        let others = std::mem::take(&mut constraints.propagators).into_iter().map(Rule::Other);
        let sum =
            |equation| Rule::Sum(Sum::new(equation, constraints.layout.size(), &constraints.peers));
        let houses = constraints.layout.houses().map(<[_]>::to_vec);
        let mut rules = Vec::from_iter(houses.clone().map(Rule::HiddenSingles).chain(others));
        rules.extend(constraints.equations.iter().map(sum));
        let first_derived = rules.len();
        rules.extend(derived.iter().map(sum).chain(houses.map(Rule::LockedCandidates)));

        let Constraints { start, peers, relations, arcs, .. } = constraints;
        let words = rules.len().div_ceil(64);
        let mut rules_of_cell = vec![0; words * start.len()];
        for (index, rule) in rules.iter().enumerate() {
            rule.cells().iter().for_each(|cell| {
                rules_of_cell[cell.index() * words + index / 64] |= 1 << (index % 64)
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
            rules,
            first_derived,
            rules_of_cell,
            words,
        }
    }

    /// The board with these givens, propagated.
    pub fn start(&self, givens: &[u8]) -> Outcome<(Board<'_>, Agenda)> {
        let mut board = Board {
            digits: [0; 256],
            changed: CellSet::EMPTY,
            peers: &self.peers,
            memo: Memo::default(),
        };
        for (index, (&allowed, &given)) in self.start.iter().zip(givens).enumerate() {
            board.digits[index] = if given == 0 { allowed } else { allowed & bit(given.into()) };
            board.changed.insert(Cell(index as u8));
        }
        // A rule with no cell is never woken.
        let mut cell_less = self.rules.iter().filter(|rule| rule.cells().is_empty());
        if board.candidates().contains(&0)
            || cell_less.any(|rule| rule.propagate(&mut board).is_err())
        {
            return Err(Contradiction);
        }
        let mut agenda = Agenda::new(self.words, self.first_derived);
        self.settle(&mut board, &mut agenda).map_err(|_| Contradiction)?;
        Ok((board, agenda))
    }

    /// The cells of each rule.
    pub fn scopes(&self) -> impl Iterator<Item = &[Cell]> {
        self.rules.iter().map(Rule::cells)
    }

    /// Propagates the board's changes.
    pub fn settle(&self, board: &mut Board, agenda: &mut Agenda) -> Result<(), Culprit<'_>> {
        agenda.clear();
        loop {
            while let Some(cell) = board.changed.pop() {
                self.pass_on(cell, board).map_err(|_| Culprit::Cell(cell))?;
                agenda.wake(&self.rules_of_cell[cell.index() * self.words..][..self.words]);
            }
            let Some(rule) = agenda.take().map(|number| &self.rules[number]) else { return Ok(()) };
            rule.propagate(board).map_err(|_| Culprit::Rule(rule.cells()))?;
        }
    }

    /// Narrows the cell's peers, and the cells that it is in a relation with.
    #[inline]
    fn pass_on(&self, cell: Cell, board: &mut Board) -> Outcome {
        let digits = board[cell];
        if is_settled(digits) {
            board.remove_from(&self.peer_lists[cell.index()], digits)?;
        }
        let mut arcs = self.arcs[cell.index()].iter();
        arcs.try_for_each(|&(other, relation)| {
            board.keep(other, self.relations[relation].support(digits))
        })
    }
}
