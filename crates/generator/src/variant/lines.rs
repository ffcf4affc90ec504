//! Lays thermometers and arrows on a solved grid. No two share a cell or cross, and none turns sharply.

use nonet_layout::{Cell, CellSet, Clue, Size, kinds};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Rule;

/// Clockwise, so that a turn is a difference of indexes. The odd ones are diagonal.
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The percentage of the cells that lines are laid on.
const COVER: usize = 48;
const LONGEST: usize = 6;

/// For those of the rules that are lines.
pub fn lay(size: Size, solution: &[u8], rules: &[Rule], rng: &mut impl Rng) -> Vec<Clue> {
    let rules =
        Vec::from_iter(rules.iter().filter(|rule| matches!(rule, Rule::Thermo | Rule::Arrow)));
    let mut sheet = Sheet { size, solution, used: CellSet::EMPTY, crossed: CellSet::EMPTY };
    let mut clues = Vec::new();
    for (done, &&rule) in rules.iter().enumerate() {
        let mut starts = Vec::from_iter(size.cells());
        starts.shuffle(rng);
        // The longest lines start from low bulbs and high circles.
        starts.sort_by_key(|&cell| (2 * sheet.digit(cell) > size.side()) == (rule == Rule::Thermo));
        let enough = size.area() * COVER * (done + 1) / rules.len() / 100;
        for start in starts {
            if sheet.used.len() < enough && !sheet.used.contains(start) {
                clues.extend(sheet.draw(rule, start, rng));
            }
        }
    }
    clues
}

struct Sheet<'a> {
    size: Size,
    solution: &'a [u8],
    used: CellSet,
    /// The corners that a diagonal passes through, each by the cell above and to the left of it.
    crossed: CellSet,
}

#[derive(Clone)]
struct Path {
    cells: Vec<Cell>,
    crossed: CellSet,
    direction: Option<usize>,
    /// It rises with length, and falls with turns and diagonals.
    merit: i32,
}

impl Sheet<'_> {
    fn digit(&self, cell: Cell) -> usize {
        self.solution[cell.index()].into()
    }

    fn draw(&mut self, rule: Rule, start: Cell, rng: &mut impl Rng) -> Option<Clue> {
        let mut open =
            vec![Path { cells: vec![start], crossed: self.crossed, direction: None, merit: 0 }];
        let mut finished = Vec::new();
        while let Some(path) = open.pop() {
            let digits = || path.cells.iter().map(|&cell| self.digit(cell));
            let shaft: usize = digits().skip(1).sum();
            let (is_sound, is_whole) = match rule {
                Rule::Thermo => (digits().is_sorted_by(|a, b| a < b), true),
                _ => (shaft <= self.digit(start), shaft == self.digit(start)),
            };
            if is_sound && path.cells.len() < LONGEST {
                open.extend(
                    (0..DIRECTIONS.len()).filter_map(|direction| self.longer(&path, direction)),
                );
            }
            if is_sound && is_whole && path.cells.len() >= 3 {
                finished.push(path);
            }
        }
        let best = finished.into_iter().max_by_key(|path| path.merit + rng.random_range(0..4))?;
        (self.used, self.crossed) = (self.used | best.cells.iter().collect(), best.crossed);
        Some(match rule {
            Rule::Thermo => Clue::new(&kinds::THERMO, best.cells, []),
            _ => Clue::new(&kinds::ARROW, [vec![start], best.cells].concat(), [1]),
        })
    }

    fn longer(&self, path: &Path, direction: usize) -> Option<Path> {
        let (last, (down, right)) = (*path.cells.last()?, DIRECTIONS[direction]);
        let next = self.size.step(last, (down, right))?;
        let turn = path
            .direction
            .map_or(0, |old| old.abs_diff(direction).min(8 - old.abs_diff(direction)));
        let corner =
            self.size.step(last, (down.min(0), right.min(0))).filter(|_| direction % 2 == 1);
        let is_free = !self.used.contains(next)
            && !path.cells.contains(&next)
            && corner.is_none_or(|corner| !path.crossed.contains(corner));
        (is_free && turn <= 2).then(|| Path {
            cells: [&path.cells[..], &[next]].concat(),
            crossed: path.crossed | corner.into_iter().collect(),
            direction: Some(direction),
            merit: path.merit + 5 - 2 * i32::from(turn > 0) - 2 * i32::from(corner.is_some()),
        })
    }
}
