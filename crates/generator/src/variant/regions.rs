//! Jigsaw regions. Random regions often have no solution, and that is slow to find out. So these grow
//! from a solved grid's boxes: two regions trade cells that hold the same digit, which keeps it solved.

use nonet_layout::{Cell, CellSet, Layout, Size};
use rand::Rng;
use rand::seq::SliceRandom;

use super::fill;
use super::shapes::Neighbours;

/// After each round of trades, the digits are dealt afresh. That allows other trades, and leaves no
/// trace of the boxes in the solution.
const ROUNDS: usize = 3;
/// How many of the digits are dealt afresh. More would make large grids slow to fill.
const DEALT: usize = 9;

/// Changes the layout's regions, and the solution with them. None if too many stay ordinary boxes.
pub fn jigsaw(mut layout: Layout, solution: &mut Vec<u8>, rng: &mut impl Rng) -> Option<Layout> {
    let size = layout.size();
    let mut regions = Regions::boxes(size);
    let (boxes, mut cells) = (regions.cells.clone(), Vec::from_iter(size.cells()));
    for _ in 0..ROUNDS {
        cells.shuffle(rng);
        cells.iter().for_each(|&cell| regions.trade(cell, solution));
        layout = Layout::new(size, Some(&regions.labels), layout.clues().to_vec()).ok()?;

        let mut digits = Vec::from_iter(1..=size.highest());
        digits.shuffle(rng);
        let keep =
            |digit: &u8| if digits[DEALT.min(digits.len())..].contains(digit) { *digit } else { 0 };
        let kept = Vec::from_iter(solution.iter().map(keep));
        if let Some(other) = fill::solution(&layout, &kept, 2, rng) {
            *solution = other;
        }
    }
    let unchanged = regions.cells.iter().filter(|cells| boxes.contains(cells)).count();
    (unchanged <= size.side() / 8).then_some(layout)
}

struct Regions {
    size: Size,
    neighbours: Neighbours,
    labels: Vec<u8>,
    cells: Vec<CellSet>,
    /// The longest border that a region may have, which keeps it compact.
    longest: usize,
}

impl Regions {
    fn boxes(size: Size) -> Self {
        let labels = Vec::from_iter(size.cells().map(|cell| size.box_of(cell)));
        let of = |label| size.cells().filter(|&cell| size.box_of(cell) == label).collect();
        let (rows, columns) = size.box_shape();
        let longest = 2 * (rows + columns) + 2 * (rows - 1);
        Self {
            size,
            neighbours: Neighbours::new(size),
            labels,
            cells: (0..size.highest()).map(of).collect(),
            longest,
        }
    }

    /// Gives the cell to a region beside it, if that region's cell with the same digit can come back.
    fn trade(&mut self, cell: Cell, solution: &[u8]) {
        let region = |cell: Cell| usize::from(self.labels[cell.index()]);
        let own = self.cells[region(cell)];
        let is_tidy = |cells| {
            self.neighbours.perimeter(cells) <= self.longest && self.neighbours.is_connected(cells)
        };
        let trade = (self.neighbours.of(cell) - own).iter().find_map(|beside| {
            let other = self.cells[region(beside)];
            let twin =
                other.iter().find(|twin| solution[twin.index()] == solution[cell.index()])?;
            let after = [own.without(cell).with(twin), other.without(twin).with(cell)];
            // Trades that only undo others would leave the regions much like boxes.
            let is_home = |cell, to: Cell| self.size.box_of(cell) == self.labels[to.index()];
            (!(is_home(cell, twin) && is_home(twin, cell)) && after.into_iter().all(is_tidy))
                .then_some((twin, after))
        });
        if let Some((twin, after)) = trade {
            [self.cells[region(cell)], self.cells[region(twin)]] = after;
            self.labels.swap(cell.index(), twin.index());
        }
    }
}
