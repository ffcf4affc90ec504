use crate::{Cell, Digit, Grid};

/// A rearrangement that changes how a puzzle looks and nothing about how it solves: digits
/// relabelled, lines and bands swapped, the whole perhaps transposed. It keeps 180° symmetry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transformation {
    rows: [usize; 9],
    columns: [usize; 9],
    digits: [usize; 9],
    transpose: bool,
}

impl Transformation {
    /// How many different disguises there are: 24 for rows, 24 for columns, 2, and 9! labellings.
    pub const COUNT: u64 = 24 * 24 * 2 * 362_880;

    /// The disguise with this number, modulo [`Self::COUNT`].
    ///
    /// The numbering never changes, because daily puzzles depend on it.
    pub fn numbered(number: u64) -> Self {
        let mut choices = Choices(number);
        Self {
            rows: choices.line_order(),
            columns: choices.line_order(),
            transpose: choices.next(2) == 1,
            digits: choices.permutation(),
        }
    }

    /// The transformed grid.
    pub fn apply(&self, grid: &Grid) -> Grid {
        Grid::from_fn(|cell| {
            let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
            let source = if self.transpose { Cell::at(column, row) } else { Cell::at(row, column) };
            Digit::from_index(self.digits[grid[source?]?.index()])
        })
    }
}

/// A number read as a run of mixed-radix choices.
struct Choices(u64);

impl Choices {
    fn next(&mut self, options: usize) -> usize {
        let choice = self.0 % options as u64;
        self.0 /= options as u64;
        choice as usize
    }

    fn permutation<const N: usize>(&mut self) -> [usize; N] {
        let mut items = std::array::from_fn(|index| index);
        for last in (1..N).rev() {
            items.swap(last, self.next(last + 1));
        }
        items
    }

    /// An order of nine lines in which opposite lines stay opposite.
    fn line_order(&mut self) -> [usize; 9] {
        let outer_band = 6 * self.next(2);
        let [a, b, c] = self.permutation::<3>().map(|line| outer_band + line);
        let d = 3 + 2 * self.next(2);
        [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
    }
}
