//! Random full grids for any layout.

use nonet_layout::propagation::{Agenda, Board, Constraints, Network, each, lowest};
use nonet_layout::{Layout, Size};
use rand::Rng;
use rand::seq::SliceRandom;

/// A search that has guessed this often for each cell has gone astray, and a new one will be quicker.
const GUESSES_PER_CELL: usize = 4;

/// A random solution that keeps these digits, from at most so many searches.
pub fn solution(
    layout: &Layout,
    kept: &[u8],
    searches: usize,
    rng: &mut impl Rng,
) -> Option<Vec<u8>> {
    let network = Network::new(Constraints::of(layout), &[]);
    let (board, agenda) = network.start(kept).ok()?;
    let start = board.candidates().to_vec();
    let mut search =
        Search { size: layout.size(), network: &network, board, agenda, guesses_left: 0 };
    for _ in 0..searches {
        search.board.restore(&start);
        search.guesses_left = GUESSES_PER_CELL * kept.len();
        if search.fill(rng) {
            return Some(
                search.board.candidates().iter().map(|&digit| lowest(digit) as u8).collect(),
            );
        }
        if search.guesses_left > 0 {
            break;
        }
    }
    None
}

struct Search<'a> {
    size: Size,
    network: &'a Network,
    board: Board<'a>,
    agenda: Agenda,
    guesses_left: usize,
}

impl Search<'_> {
    fn fill(&mut self, rng: &mut impl Rng) -> bool {
        let open = self.size.cells().filter(|&cell| !self.board[cell].is_power_of_two());
        let Some(cell) = open.min_by_key(|&cell| self.board[cell].count_ones()) else {
            return true;
        };
        let (before, mut digits) =
            (self.board.candidates().to_vec(), Vec::from_iter(each(self.board[cell])));
        digits.shuffle(rng);
        for digit in digits {
            if self.guesses_left == 0 {
                break;
            }
            self.guesses_left -= 1;
            if self.board.keep(cell, digit).is_ok()
                && self.network.settle(&mut self.board, &mut self.agenda).is_ok()
                && self.fill(rng)
            {
                return true;
            }
            self.board.restore(&before);
        }
        false
    }
}
