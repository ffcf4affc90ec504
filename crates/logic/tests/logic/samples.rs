//! Random puzzles with each kind of clue. They need not be proper: a sound step holds for every solution.

use nonet_layout::{Cell, Clue, Kind, Layout, Puzzle, Shape, Size, Value, kinds};
use nonet_solver::general::solutions;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const JIGSAW: &str =
    "000011222000111222001111222333344555333444555334444555666677888666777888667777888";

/// Each with one of its solutions.
pub fn samples() -> Vec<(Puzzle, Vec<u8>)> {
    let (size, rng) = (Size::CLASSIC, &mut ChaCha8Rng::seed_from_u64(1));
    let window = |corner: usize| {
        let cells = (0..9).map(|index| size.cell_at(corner + index / 3 * 9 + index % 3).unwrap());
        Clue::new(&kinds::EXTRA_REGION, Vec::from_iter(cells), [])
    };
    let regions = Vec::from_iter(JIGSAW.bytes());
    let mut frames = vec![
        (Layout::new(size, Some(&regions), vec![]).unwrap(), None),
        (Layout::new(size, None, [10, 14, 46, 50].map(window).into()).unwrap(), None),
    ];
    for &kind in kinds::ALL {
        frames.push(match kind.shape {
            Shape::Global | Shape::Negative => {
                (Layout::new(size, None, vec![Clue::global(kind)]).unwrap(), None)
            }
            _ => (Layout::plain(size), Some(kind)),
        });
    }
    for side in [6, 9, 9, 9, 12] {
        frames.push((Layout::plain(Size::new(side).unwrap()), Some(&kinds::KILLER)));
    }
    frames.into_iter().map(|(frame, kind)| sample(&frame, kind, rng)).collect()
}

fn sample(frame: &Layout, kind: Option<&'static Kind>, rng: &mut ChaCha8Rng) -> (Puzzle, Vec<u8>) {
    let size = frame.size();
    let solution =
        solutions(&Puzzle::new(frame.clone(), vec![0; size.area()]).unwrap(), 1).remove(0);
    let most = if kind == Some(&kinds::KILLER) { size.area() } else { 12 };
    let mut layout = frame.clone();
    for kind in kind.into_iter().cycle().take(3000) {
        let clue = random_clue(kind, size, &solution, rng).filter(|_| layout.clues().len() < most);
        let Some(clue) = clue.filter(|clue| Layout::new(size, None, vec![clue.clone()]).is_ok())
        else {
            continue;
        };
        if clue.holds(&layout, &solution) {
            layout = Layout::new(size, None, [layout.clues(), &[clue]].concat()).unwrap_or(layout);
        }
    }
    let percent = if size.is_big() {
        45
    } else if most > 12 {
        2
    } else {
        22
    };
    let givens =
        solution.iter().map(|&digit| if rng.random_ratio(percent, 100) { digit } else { 0 });
    (Puzzle::new(layout, givens.collect()).unwrap(), solution)
}

/// It may be malformed, or false.
fn random_clue(
    kind: &'static Kind,
    size: Size,
    solution: &[u8],
    rng: &mut ChaCha8Rng,
) -> Option<Clue> {
    let start = size.cell_at(rng.random_range(0..size.area() as u32) as usize)?;
    let length = rng.random_range(3..=5);
    let mut walk = |length| {
        let mut cells = vec![start];
        while cells.len() < length {
            let next =
                size.step(*cells.last()?, *[(0, 1), (1, 0), (0, -1), (-1, 0)].choose(rng)?)?;
            cells.push(Some(next).filter(|next| !cells.contains(next))?);
        }
        Some(cells)
    };
    let cells = match kind.shape {
        Shape::Cell => vec![start],
        Shape::Pair => walk(2)?,
        Shape::Cage => walk(length - 1)?,
        Shape::Arrow => [vec![start], walk(length)?].concat(),
        Shape::Corner => [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .map(|&step| size.step(start, step))
            .collect::<Option<_>>()?,
        Shape::Straight => size.ray(start, *[(0, 1), (1, 0)].choose(rng)?),
        Shape::Diagonal => size.ray(start, *[(1, 1), (-1, 1)].choose(rng)?),
        _ => walk(length)?,
    };
    let digit = |cell: &Cell| u16::from(solution[cell.index()]);
    let values = match (kind.shape, kind.value) {
        (Shape::Arrow, _) => vec![1],
        (Shape::Straight, _) => vec![rng.random_range(0..=35)],
        (Shape::Cage | Shape::Diagonal, _) | (_, Value::Letter(_)) => {
            vec![cells.iter().map(digit).sum()]
        }
        (_, Value::Digits) => cells.iter().take(length - 1).map(digit).collect(),
        _ => vec![],
    };
    Some(Clue::new(kind, cells, values))
}
