//! Cuts a solved grid into killer cages.

use nonet_layout::{Cell, CellSet, Clue, Size, kinds};
use nonet_logic::Level;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::shapes::{Neighbours, random_cell};

/// No cage grows past this by taking in a cell that was left over.
const LARGEST: usize = 5;

pub struct Cutter<'a> {
    size: Size,
    neighbours: Neighbours,
    solution: &'a [u8],
    /// A cage's size is drawn from these.
    sizes: &'static [usize],
}

impl<'a> Cutter<'a> {
    pub fn new(size: Size, solution: &'a [u8], level: Level) -> Self {
        let sizes: &[usize] = match level {
            Level::Easy | Level::Medium => &[2, 2, 2, 2, 2, 3, 3],
            Level::Hard => &[2, 2, 3, 3, 3, 3, 4],
            Level::Expert => &[2, 2, 2, 3, 3, 3, 4, 4],
            Level::Master => &[2, 2, 3, 3, 3, 3, 4, 4, 4, 5],
            _ => &[3, 3, 3, 4, 4, 4, 4, 5],
        };
        Self { size, neighbours: Neighbours::new(size), solution, sizes }
    }

    pub fn cut_all(&self, rng: &mut impl Rng) -> Vec<Clue> {
        self.cut(self.size.cells().collect(), rng)
            .into_iter()
            .map(|cells| self.cage(cells))
            .collect()
    }

    /// The clues, with the cell's cage and up to two beside it cut anew. None if that changes nothing,
    /// or leaves a cage of one cell.
    pub fn recut(&self, clues: &[Clue], cell: Cell, rng: &mut impl Rng) -> Option<Vec<Clue>> {
        let cage_at = |cell| cages(clues).find(|cells| cells.contains(cell));
        let mut area = cage_at(cell)?;
        for _ in 0..2 {
            area |= random_cell(self.neighbours.around(area), rng).and_then(cage_at)?;
        }
        let pieces = self.cut(area, rng);
        let is_new = |piece: &CellSet| cages(clues).all(|cells| cells != *piece);
        (pieces.iter().any(is_new) && pieces.iter().all(|piece| piece.len() > 1))
            .then(|| self.replace(clues, area, pieces))
    }

    /// The clues, with the cell in a cage of its own. None if that would cut its cage in two.
    pub fn isolate(&self, clues: &[Clue], cell: Cell) -> Option<Vec<Clue>> {
        let cage = cages(clues).find(|cells| cells.contains(cell))?;
        let rest = cage.without(cell);
        (!rest.is_empty() && self.neighbours.is_connected(rest))
            .then(|| self.replace(clues, cage, vec![rest, CellSet::of(cell)]))
    }

    fn replace(&self, clues: &[Clue], area: CellSet, pieces: Vec<CellSet>) -> Vec<Clue> {
        let is_kept = |clue: &&Clue| clue.kind != &kinds::KILLER || !area.contains(clue.cells[0]);
        let new = pieces.into_iter().map(|cells| self.cage(cells));
        clues.iter().filter(is_kept).cloned().chain(new).collect()
    }

    /// Cages start and grow where there is least room, so that few cells are left alone.
    fn cut(&self, mut free: CellSet, rng: &mut impl Rng) -> Vec<CellSet> {
        let mut pieces: Vec<CellSet> = Vec::new();
        while let Some(first) = self.most_enclosed(free, free, rng) {
            let (mut piece, wanted) = (CellSet::of(first), *self.sizes.choose(rng).unwrap_or(&2));
            free.remove(first);
            while piece.len() < wanted {
                let fitting =
                    (self.neighbours.around(piece) & free).filter(|cell| self.fits(piece, cell));
                let Some(next) = self.most_enclosed(fitting, free, rng) else { break };
                piece.insert(next);
                free.remove(next);
            }
            let takes_first = |other: &&mut CellSet| {
                other.len() < LARGEST
                    && other.intersects(self.neighbours.of(first))
                    && self.fits(**other, first)
            };
            match pieces.iter_mut().filter(takes_first).min_by_key(|other| other.len()) {
                Some(other) if piece.len() == 1 => other.insert(first),
                _ => pieces.push(piece),
            }
        }
        pieces
    }

    /// Any of the cells that have the fewest free neighbours, where two or more count as equal.
    fn most_enclosed(&self, cells: CellSet, free: CellSet, rng: &mut impl Rng) -> Option<Cell> {
        let room = |cell| (self.neighbours.of(cell) & free).len().min(2);
        let least = cells.iter().map(room).min()?;
        random_cell(cells.filter(|cell| room(cell) == least), rng)
    }

    fn fits(&self, piece: CellSet, cell: Cell) -> bool {
        piece.iter().all(|other| self.solution[other.index()] != self.solution[cell.index()])
    }

    fn cage(&self, cells: CellSet) -> Clue {
        let sum = cells.iter().map(|cell| u16::from(self.solution[cell.index()])).sum();
        Clue::new(&kinds::KILLER, Vec::from_iter(cells), [sum])
    }
}

fn cages(clues: &[Clue]) -> impl Iterator<Item = CellSet> {
    clues.iter().filter(|clue| clue.kind == &kinds::KILLER).map(|clue| clue.cells.iter().collect())
}
