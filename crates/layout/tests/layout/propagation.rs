//! Holds every kind's propagation to its plain definition. A new kind is covered by its shape.

use nonet_layout::propagation::{Constraints, Network};
use nonet_layout::{Cell, Clue, Kind, Layout, Shape, Size, Value, kinds};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, sides: usize) -> usize {
        self.0.next_u32() as usize % sides
    }

    fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut order = Vec::from_iter(0..count);
        order.sort_by_cached_key(|_| self.0.next_u32());
        order
    }

    /// A solved plain grid, with its digits, bands, stacks and lines shuffled.
    fn grid(&mut self, size: Size) -> Vec<u8> {
        let ((high, wide), side) = (size.box_shape(), size.side());
        let mut lines = |outer, inner| -> Vec<usize> {
            let groups = self.shuffled(outer).into_iter();
            groups
                .flat_map(|group| {
                    self.shuffled(inner).into_iter().map(move |line| group * inner + line)
                })
                .collect()
        };
        let (rows, columns) = (lines(wide, high), lines(high, wide));
        let labels = self.shuffled(side);
        let digit = |(row, column): (usize, usize)| {
            labels[(rows[row] % high * wide + rows[row] / high + columns[column]) % side] as u8 + 1
        };
        size.cells().map(|cell| digit(size.place(cell))).collect()
    }

    fn walk(&mut self, size: Size, length: usize) -> Vec<Cell> {
        let mut cells = vec![size.cell_at(self.below(size.area())).unwrap()];
        while cells.len() < length {
            let step = (self.below(3) as isize - 1, self.below(3) as isize - 1);
            cells.extend(size.step(cells[cells.len() - 1], step).filter(|_| step != (0, 0)));
        }
        cells
    }

    /// It may be malformed.
    fn clue(&mut self, kind: &'static Kind, size: Size) -> Clue {
        let (length, circle) = (1 + self.below(size.side()), 1 + self.below(8) / 7);
        let top = size.cell(0, self.below(size.side())).unwrap();
        let cells = match kind.shape {
            Shape::Global | Shape::Negative => Vec::new(),
            Shape::Cell => self.walk(size, 1),
            Shape::Pair => self.walk(size, 2),
            Shape::Corner => self.walk(size, 4),
            Shape::Straight => size.ray(top, (1, 0)),
            Shape::Diagonal => size.ray(top, (1, 1)),
            Shape::Arrow => {
                let path = self.walk(size, circle + length);
                return Clue::new(
                    kind,
                    [&path[..circle], &path[circle - 1..]].concat(),
                    [circle as u16],
                );
            }
            _ => self.walk(size, length),
        };
        let values = match kind.value {
            Value::Optional if self.below(4) == 0 => Vec::new(),
            Value::Number | Value::Optional => {
                vec![self.below(1 + cells.len() * size.side()) as u16]
            }
            Value::Letter(letters) => vec![letters[self.below(letters.len())].1],
            Value::Digits => {
                (0..1 + self.below(4)).map(|_| 1 + self.below(size.side()) as u16).collect()
            }
            _ => Vec::new(),
        };
        Clue::new(kind, cells, values)
    }
}

#[test]
fn propagation_accepts_just_the_grids_that_the_definition_does_and_never_loses_one() {
    let mut dice = Dice(TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    for &kind in kinds::ALL {
        let mut verdicts = [0, 0];
        for &size in Size::ALL.iter().cycle().take(1500) {
            let (grid, clue) = (dice.grid(size), dice.clue(kind, size));
            let Ok(layout) = Layout::new(size, None, vec![clue]) else { continue };
            let (network, holds) =
                (Network::new(Constraints::of(&layout), &[]), layout.is_solved_by(&grid));
            assert_eq!(network.start(&grid).is_ok(), holds, "{:?} {grid:?}", layout.clues());
            verdicts[usize::from(holds)] += 1;
            if holds {
                let (mut board, mut agenda) = network.start(&vec![0; size.area()]).unwrap();
                for cell in size.cells().cycle().take(3 * size.area()) {
                    let truth = 1 << (grid[cell.index()] - 1);
                    board.keep(cell, truth | dice.0.next_u32() as u16).unwrap();
                    assert!(
                        network.settle(&mut board, &mut agenda).is_ok(),
                        "{:?} {grid:?}",
                        layout.clues()
                    );
                }
                let keeps = |(digits, truth): (&u16, &u8)| digits >> (truth - 1) & 1 == 1;
                assert!(
                    board.candidates().iter().zip(&grid).all(keeps),
                    "{:?} {grid:?}",
                    layout.clues()
                );
            }
        }
        // A shuffled grid seldom obeys a rule for the whole grid. The solver's tests make some that do.
        let is_global = matches!(kind.shape, Shape::Global | Shape::Negative);
        assert!(verdicts[0] > 10 && (verdicts[1] > 10 || is_global), "{kind:?} {verdicts:?}");
    }
}
