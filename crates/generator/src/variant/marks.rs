//! The clues that are simply read off a solved grid: dots, X and V, and sandwich sums.

use itertools::Itertools;
use nonet_layout::{Cell, Clue, Size, kinds};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::Rule;

/// One mark on each edge that can have one under these rules.
pub fn on_edges(size: Size, solution: &[u8], rules: &[Rule], rng: &mut impl Rng) -> Vec<Clue> {
    let (has_dots, has_letters) = (rules.contains(&Rule::Kropki), rules.contains(&Rule::Xv));
    let mark = |pair: [Cell; 2]| {
        let [a, b] = pair.map(|cell| u16::from(solution[cell.index()]));
        let fitting = [
            (has_dots && a.abs_diff(b) == 1).then(|| Clue::new(&kinds::WHITE_DOT, pair, [])),
            (has_dots && a.max(b) == 2 * a.min(b)).then(|| Clue::new(&kinds::BLACK_DOT, pair, [])),
            (has_letters && matches!(a + b, 5 | 10)).then(|| Clue::new(&kinds::XV, pair, [a + b])),
        ];
        fitting.into_iter().flatten().collect_vec().choose(rng).cloned()
    };
    size.pairs(&[(0, 1), (1, 0)]).filter_map(mark).collect()
}

/// One for each row, from the left, and each column, from the top.
pub fn sandwiches(size: Size, solution: &[u8]) -> Vec<Clue> {
    let rows = size.cells().step_by(size.side()).map(|first| size.ray(first, (0, 1)));
    let columns = size.cells().take(size.side()).map(|first| size.ray(first, (1, 0)));
    let clue = |line: Vec<Cell>| {
        let is_filling = |digit: &u8| *digit != 1 && *digit != size.highest();
        let digits = line.iter().map(|cell| solution[cell.index()]);
        let sum = digits.skip_while(is_filling).skip(1).take_while(is_filling).map(u16::from).sum();
        Clue::new(&kinds::SANDWICH, line, [sum])
    };
    rows.chain(columns).map(clue).collect()
}
