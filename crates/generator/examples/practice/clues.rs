//! Reads clues off a solution: it proposes them at random, and keeps those that hold.

use itertools::Itertools;
use nonet_layout::{Cell, CellSet, Clue, Kind, Layout, Shape, Size, kinds};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

const SIZE: Size = Size::CLASSIC;
const TRIES: usize = 20_000;
const EDGES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const CORNERS: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Up to `count` of them. No two share a cell, except that diagonals may cross.
pub fn read_off(
    kinds: &[&'static Kind],
    count: usize,
    solution: &[u8],
    rng: &mut impl Rng,
) -> Vec<Clue> {
    let (plain, mut used) = (Layout::plain(SIZE), CellSet::EMPTY);
    let proposed = (0..TRIES).filter_map(|_| propose(kinds.choose(rng)?, solution, rng));
    let sound = proposed.filter(|clue| clue.holds(&plain, solution));
    // A region-sum line that stays in one box says nothing.
    let telling =
        sound.filter(|clue| clue.kind != &kinds::REGION_SUM || !clue.sums(&plain).is_empty());
    let apart = telling.filter(|clue| {
        let cells = match clue.kind.shape {
            Shape::Diagonal => [clue.cells[0], clue.cells[clue.cells.len() - 1]].iter().collect(),
            _ => CellSet::from_iter(&clue.cells),
        };
        let is_free = !used.intersects(cells);
        if is_free {
            used |= cells;
        }
        is_free
    });
    // Two diagonals' sums must not be written in one place.
    apart.unique_by(|clue| before(&clue.cells)).take(count).collect()
}

/// The row and column that come before a run's first cell, which may be outside the grid.
fn before(cells: &[Cell]) -> [isize; 2] {
    let [first, next] = [0, 1].map(|index| SIZE.place(*cells.get(index).unwrap_or(&cells[0])));
    [(first.0, next.0), (first.1, next.1)].map(|(first, next)| 2 * first as isize - next as isize)
}

fn propose(kind: &'static Kind, solution: &[u8], rng: &mut impl Rng) -> Option<Clue> {
    let start = SIZE.cell_at(rng.random_range(0..SIZE.area()))?;
    let digit = |cell: &Cell| u16::from(solution[cell.index()]);
    let with_sum = |cells: Vec<Cell>| Clue::new(kind, &cells[..], [cells.iter().map(digit).sum()]);
    Some(match kind.shape {
        Shape::Cell => Clue::new(kind, [start], []),
        Shape::Cage => {
            let cells = walk(start, *[2, 2, 3, 3, 3, 4].choose(rng)?, &EDGES, rng)?;
            with_sum(cells.into_iter().sorted().collect())
        }
        Shape::Diagonal => {
            let &(down, right) = CORNERS.choose(rng)?;
            let cells = SIZE.ray(start, (down, right));
            let is_whole = SIZE.step(start, (-down, -right)).is_none();
            (is_whole && (2..=5).contains(&cells.len())).then(|| with_sum(cells))?
        }
        Shape::Corner => {
            let square = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| SIZE.step(start, step));
            let cells: Vec<Cell> = square.into_iter().collect::<Option<_>>()?;
            let digits = cells.iter().map(digit).take(rng.random_range(3..=4)).sorted();
            Clue::new(kind, &cells[..], digits.collect_vec())
        }
        // A palindrome's middle cells cannot share a row or a column, so it needs slanting steps.
        _ if kind == &kinds::PALINDROME => {
            let cells = walk(start, 5, &[EDGES, CORNERS].concat(), rng)?;
            Clue::new(kind, cells, [])
        }
        _ => Clue::new(kind, walk(start, rng.random_range(4..=5), &EDGES, rng)?, []),
    })
}

/// None if it leaves the grid, turns sharply, or comes back to a cell.
fn walk(
    start: Cell,
    length: usize,
    steps: &[(isize, isize)],
    rng: &mut impl Rng,
) -> Option<Vec<Cell>> {
    let (mut cells, mut last) = (vec![start], (0, 0));
    while cells.len() < length {
        let onward = steps.iter().filter(|step| step.0 * last.0 + step.1 * last.1 >= 0);
        last = **onward.collect_vec().choose(rng)?;
        cells.push(SIZE.step(*cells.last()?, last)?);
    }
    cells.iter().all_unique().then_some(cells)
}
