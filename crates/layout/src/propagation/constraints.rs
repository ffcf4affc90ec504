use super::relation::Relation;
use super::sums::EqualSums;
use super::{Digits, Equation, Propagator, bit};
use crate::{Cell, CellSet, Layout};

/// A layout's rules, gathered in the few forms that a [`super::Network`] runs.
pub struct Constraints<'a> {
    pub layout: &'a Layout,
    /// Each cell's candidates before any propagation.
    pub(super) start: Vec<Digits>,
    pub(super) peers: Vec<CellSet>,
    pub(super) relations: Vec<Relation>,
    /// For each cell, the cells that it narrows, each with the index of the relation.
    pub(super) arcs: Vec<Vec<(Cell, usize)>>,
    pub(super) propagators: Vec<Box<dyn Propagator>>,
    pub(super) equations: Vec<Equation>,
    /// Equations that a propagator already enforces. They are only for deriving others.
    implied: Vec<Equation>,
}

impl<'a> Constraints<'a> {
    pub fn of(layout: &'a Layout) -> Self {
        let mut constraints = Self::without_clues(layout);
        layout.clues().iter().for_each(|clue| (clue.kind.constrain)(clue, &mut constraints));
        constraints
    }

    pub(super) fn without_clues(layout: &'a Layout) -> Self {
        let size = layout.size();
        Self {
            layout,
            start: vec![Digits::MAX >> (16 - size.side()); size.area()],
            peers: layout.all_peers().to_vec(),
            relations: Vec::new(),
            arcs: vec![Vec::new(); size.area()],
            propagators: Vec::new(),
            equations: Vec::new(),
            implied: Vec::new(),
        }
    }

    /// Every equation that the clues give.
    pub fn known_equations(&self) -> Vec<Equation> {
        [&self.equations[..], &self.implied].concat()
    }

    /// The cell may have only these digits.
    pub(crate) fn allow(&mut self, cell: Cell, allows: impl Fn(u16) -> bool) {
        self.start[cell.index()] &=
            (1..=16).filter(|&digit| allows(digit)).map(bit).sum::<Digits>();
    }

    /// Each pair's digits are such as this allows.
    pub(crate) fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        allows: impl Fn(u16, u16) -> bool,
    ) {
        let (size, forwards) = (self.layout.size(), self.relations.len());
        self.relations
            .extend([Relation::new(size, &allows), Relation::new(size, |a, b| allows(b, a))]);
        for [a, b] in pairs {
            if a == b {
                self.allow(a, |digit| allows(digit, digit));
            } else {
                self.arcs[a.index()].push((b, forwards));
                self.arcs[b.index()].push((a, forwards + 1));
            }
        }
    }

    /// [`Self::pairs`] for each cell of a line and the next.
    pub(crate) fn along(&mut self, line: &[Cell], allows: impl Fn(u16, u16) -> bool) {
        self.pairs(line.windows(2).map(|pair| [pair[0], pair[1]]), allows);
    }

    /// The two have one digit, so whatever differs from either differs from both.
    pub(crate) fn same(&mut self, a: Cell, b: Cell) {
        if self.peers[a.index()].contains(b) {
            return self.allow(a, |_| false);
        }
        self.pairs([[a, b]], |a, b| a == b);
        self.implied.push(Equation::new([(a, 1), (b, -1)], 0));
        let shared = self.peers[a.index()] | self.peers[b.index()];
        for twin in [a, b] {
            self.peers[twin.index()] = shared;
            shared.iter().for_each(|peer| self.peers[peer.index()].insert(twin));
        }
    }

    pub(crate) fn equations(&mut self, equations: Vec<Equation>) {
        self.equations.extend(equations);
    }

    /// The groups all have one sum. Within each, the cells are peers.
    pub(crate) fn equal_sums(&mut self, groups: Vec<Vec<Cell>>) {
        let equations =
            Vec::from_iter(groups.windows(2).map(|pair| Equation::balance(&pair[0], &pair[1])));
        match EqualSums::new(self.layout.size(), groups) {
            Some(propagator) => {
                self.add(propagator);
                self.implied.extend(equations);
            }
            None => self.equations.extend(equations),
        }
    }

    pub(crate) fn add(&mut self, propagator: impl Propagator + 'static) {
        self.propagators.push(Box::new(propagator));
    }

    /// How many of the cells are known to differ from one another.
    pub(crate) fn most_distinct(&self, cells: &[Cell]) -> usize {
        self.distinct_groups(cells.iter().collect(), usize::MAX)
            .iter()
            .map(Vec::len)
            .max()
            .unwrap_or(0)
    }

    /// Splits the cells into groups of peers, of at most this many, the largest that greed finds first.
    pub fn distinct_groups(&self, cells: CellSet, most: usize) -> Vec<Vec<Cell>> {
        distinct_groups(&self.peers, cells, most)
    }
}

pub(super) fn distinct_groups(
    peers: &[CellSet],
    mut cells: CellSet,
    most: usize,
) -> Vec<Vec<Cell>> {
    let mut groups = Vec::new();
    while !cells.is_empty() {
        let (mut group, mut open) = (Vec::new(), cells);
        let best =
            |open: CellSet| open.iter().max_by_key(|cell| (peers[cell.index()] & open).len());
        while let Some(cell) = best(open).filter(|_| group.len() < most) {
            group.push(cell);
            cells.remove(cell);
            open &= peers[cell.index()];
        }
        groups.push(group);
    }
    groups
}
