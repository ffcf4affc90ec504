//! Depth-first search over boards. Each level holds one board on the stack; nothing is allocated.

use crate::band;
use crate::board::{Board, Spot};

pub struct Found {
    pub count: u64,
    pub first: Option<Board>,
}

/// Finds up to `limit` solutions.
pub fn search(board: Board, limit: u64) -> Found {
    let found = Found { count: 0, first: None };
    let mut search = Search { limit, found, dead_ends_in_a_row: 0 };
    search.explore(board);
    search.found
}

/// After this many dead ends without a solution, every node is probed before it is split.
///
/// A sparse grid can hide a small contradiction behind millions of unrelated guesses. Probing finds
/// it wherever it lies, and costs too much to do always.
const PATIENCE: u32 = 2000;

struct Search {
    limit: u64,
    found: Found,
    dead_ends_in_a_row: u32,
}

impl Search {
    fn explore(&mut self, mut board: Board) {
        while self.found.count < self.limit {
            if board.propagate().is_err() {
                self.dead_ends_in_a_row = self.dead_ends_in_a_row.saturating_add(1);
                return;
            }
            if board.is_solved() {
                self.found.count += 1;
                self.found.first.get_or_insert(board);
                self.dead_ends_in_a_row = 0;
                return;
            }
            if self.dead_ends_in_a_row > PATIENCE && remove_failing_spots(&mut board) {
                continue;
            }
            let Some(spot) = choose(&board) else { return };
            let mut guess = board;
            guess.place(spot);
            self.explore(guess);
            board.remove(spot);
        }
    }
}

/// A candidate of a cell with two, or failing that of a cell with the fewest.
fn choose(board: &Board) -> Option<Spot> {
    let with_two = (0..3).find_map(|band| {
        let cells = board.unsolved[band] & !board.tally(band).three_or_more;
        (cells != 0).then(|| (band, cells.trailing_zeros()))
    });
    let (band, bit) = with_two.or_else(|| {
        cells_in(board.unsolved).min_by_key(|&(band, bit)| {
            board.places.iter().map(|places| places[band] >> bit & 1).sum::<u32>()
        })
    })?;
    board.first_spot(band, bit)
}

/// Tries each candidate alone, and removes those that lead straight to a contradiction.
fn remove_failing_spots(board: &mut Board) -> bool {
    let mut removed = false;
    for digit in 0..9 {
        let open = [0, 1, 2].map(|band| board.places[digit][band] & board.unsolved[band]);
        for (band, bit) in cells_in(open) {
            let spot = Spot { digit, band, bit };
            let mut trial = *board;
            trial.place(spot);
            if trial.propagate().is_err() {
                board.remove(spot);
                removed = true;
            }
        }
    }
    removed
}

/// The band and bit of each cell in a mask.
fn cells_in(mask: [u32; 3]) -> impl Iterator<Item = (usize, u32)> {
    let bits = 0..band::ALL.count_ones();
    let cells = (0..3).flat_map(move |band| bits.clone().map(move |bit| (band, bit)));
    cells.filter(move |&(band, bit)| mask[band] >> bit & 1 == 1)
}
