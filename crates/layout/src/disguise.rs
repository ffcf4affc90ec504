//! Rearrangements that change how a puzzle looks, and keep its rules.

use crate::{Cell, Clue, Details, Kind, Layout, Puzzle, Shape, Size, kinds};

/// One way to make a puzzle look like another. Which there are depends on its rules:
///
/// | Change | When |
/// |---|---|
/// | Flips, and so the half turn | Always |
/// | Rows for columns, and so quarter turns | The boxes are square |
/// | Lines and bands swapped, keeping 180° symmetry | There is no clue, and the regions are boxes |
/// | Any new labels for the digits | Each clue asks only whether digits are equal |
/// | Highest for lowest, and so on inwards | Each clue can be restated so, as a cage can |
///
/// A [drawn](Puzzle::drawn) puzzle has one disguise, which changes nothing.
///
/// ```
/// use nonet_layout::{Disguise, Puzzle};
///
/// let puzzle = Puzzle::from_line("n4x4.p.killer.11ev3.end").unwrap()?;
/// assert_eq!(Disguise::count(&puzzle), 16);
/// assert_eq!(Disguise::numbered(&puzzle, 3).puzzle().to_line(), "n4x4.p.killer.41ev7.end");
/// # Ok::<(), nonet_layout::LineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disguise<'a> {
    original: &'a Puzzle,
    /// What each digit becomes, with both counted from 0.
    labels: Vec<usize>,
    /// Whether the labels run backwards, so that clues must be restated.
    is_reversed: bool,
    /// Where each row goes.
    rows: Vec<usize>,
    /// Where each column goes.
    columns: Vec<usize>,
    is_transposed: bool,
}

impl<'a> Disguise<'a> {
    /// How many disguises the puzzle has, or `u64::MAX` if that is more. Two may look the same.
    pub fn count(puzzle: &Puzzle) -> u64 {
        let mut choices = Choices::of(0);
        Disguise::chosen(puzzle, &mut choices);
        choices.count
    }

    /// The puzzle's disguise with this number, modulo [`Self::count`]. Number 0 moves nothing.
    ///
    /// The numbering never changes, because daily puzzles depend on it.
    pub fn numbered(puzzle: &'a Puzzle, number: u64) -> Self {
        Self::chosen(puzzle, &mut Choices::of(number))
    }

    /// The puzzle in this disguise. It keeps its title and setter, but not the setter's wording of
    /// the rules, which may name cells or digits.
    pub fn puzzle(&self) -> Puzzle {
        let (old, details) = (self.original.layout(), self.original.details());
        if details.drawn.is_some() {
            return self.original.clone();
        }
        let mut clues = Vec::from_iter(old.clues().iter().map(|clue| self.clue(clue)));
        clues.sort_by(|a, b| a.cells.cmp(&b.cells));
        Layout::new(old.size(), Some(&self.moved(old.regions())), clues)
            .and_then(|layout| Puzzle::new(layout, self.digits(self.original.givens())))
            .expect("a disguise keeps each clue's shape")
            .with_details(Details { rules: String::new(), ..details.clone() })
    }

    /// The puzzle's solution, or any other digits of its grid, in this disguise. They are row by
    /// row, with 0 for an empty cell.
    pub fn digits(&self, digits: &[u8]) -> Vec<u8> {
        self.moved(digits).into_iter().map(|digit| self.label(digit.into()) as u8).collect()
    }

    fn chosen(original: &'a Puzzle, choices: &mut Choices) -> Self {
        let (layout, side) = (original.layout(), original.size().side());
        let (high, wide) = layout.size().box_shape();
        let is_known = original.drawn().is_none();
        let all = |test: fn(&Clue) -> bool| is_known && layout.clues().iter().all(test);

        let is_free = all(ignores_values);
        let is_reversed = !is_free && all(can_be_reversed) && choices.yes();
        let labels = if is_free { choices.permutation(side) } else { run(side, is_reversed) };
        let is_plain = is_known && layout.clues().is_empty() && !layout.is_jigsaw();
        let [rows, columns] = [high, wide].map(|band| match is_plain {
            true => choices.line_order(side / band, band),
            false => run(side, is_known && choices.yes()),
        });
        let is_transposed = is_known && high == wide && choices.yes();
        Self { original, labels, is_reversed, rows, columns, is_transposed }
    }

    fn size(&self) -> Size {
        self.original.size()
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = self.size().place(cell);
        let (row, column) = (self.rows[row], self.columns[column]);
        let (row, column) = if self.is_transposed { (column, row) } else { (row, column) };
        self.size().cell(row, column).unwrap_or(cell)
    }

    fn label(&self, digit: u16) -> u16 {
        let label = usize::from(digit).checked_sub(1).and_then(|index| self.labels.get(index));
        label.map_or(0, |&index| index as u16 + 1)
    }

    /// Each cell's item goes with it.
    fn moved(&self, items: &[u8]) -> Vec<u8> {
        let mut moved = vec![0; self.size().area()];
        for (cell, &item) in self.size().cells().zip(items) {
            moved[self.cell(cell).index()] = item;
        }
        moved
    }

    fn clue(&self, old: &Clue) -> Clue {
        let mut cells = Vec::from_iter(old.cells.iter().map(|&cell| self.cell(cell)));
        match old.kind.shape {
            // Their order means nothing. Sorted, a sandwich's sum stays above or to the left.
            Shape::Pair | Shape::Group | Shape::Cage | Shape::Corner | Shape::Straight => {
                cells.sort()
            }
            _ if self.is_reversed && old.kind == &kinds::THERMO => cells.reverse(),
            _ => {}
        }
        let is_sum = [&kinds::KILLER, &kinds::LITTLE_KILLER].contains(&old.kind);
        // Each digit and its reverse add up to one more than the side.
        let both = (cells.len() * (self.size().side() + 1)) as u16;
        let values = old.values.iter().map(|&value| match old.kind.shape {
            Shape::Corner => self.label(value),
            _ if self.is_reversed && is_sum => both.saturating_sub(value),
            _ => value,
        });
        let mut values = Vec::from_iter(values);
        values.sort();
        Clue::new(self.kind(old.kind), cells, values)
    }

    fn kind(&self, old: &'static Kind) -> &'static Kind {
        let is_mirrored = self.rows[0] != self.columns[0];
        let is_parity_changed = self.is_reversed && self.size().side().is_multiple_of(2);
        let swaps = [
            (is_mirrored, [&kinds::RISING_DIAGONAL, &kinds::FALLING_DIAGONAL]),
            (is_parity_changed, [&kinds::ODD, &kinds::EVEN]),
        ];
        match swaps.into_iter().find(|(applies, pair)| *applies && pair.contains(&old)) {
            Some((_, [one, other])) if one == old => other,
            Some((_, [one, _])) => one,
            None => old,
        }
    }
}

/// Whether the clue cares only which digits are equal.
fn ignores_values(clue: &Clue) -> bool {
    use kinds::*;
    let groups = [&RISING_DIAGONAL, &FALLING_DIAGONAL, &EXTRA_REGION, &DISJOINT_GROUPS, &KILLER];
    let pairs = [&ANTI_KNIGHT, &ANTI_KING, &PALINDROME];
    clue.values.is_empty() && (groups.contains(&clue.kind) || pairs.contains(&clue.kind))
}

/// Whether a clue of its kind can say the same of the digits when they run backwards.
fn can_be_reversed(clue: &Clue) -> bool {
    use kinds::*;
    let unchanged = [&WHITE_DOT, &NON_CONSECUTIVE, &RENBAN, &WHISPERS, &BETWEEN];
    let restated = [&KILLER, &LITTLE_KILLER, &THERMO, &ODD, &EVEN, &QUADRUPLE];
    ignores_values(clue) || unchanged.contains(&clue.kind) || restated.contains(&clue.kind)
}

/// The numbers below `count`.
fn run(count: usize, is_reversed: bool) -> Vec<usize> {
    (0..count).map(|index| if is_reversed { count - 1 - index } else { index }).collect()
}

/// A number read as a run of mixed-radix choices. A choice of 0 changes nothing.
struct Choices {
    rest: u64,
    /// How many ways the choices so far could have gone.
    count: u64,
}

impl Choices {
    fn of(number: u64) -> Self {
        Self { rest: number, count: 1 }
    }

    fn next(&mut self, options: usize) -> usize {
        let choice = self.rest % options as u64;
        self.rest /= options as u64;
        self.count = self.count.saturating_mul(options as u64);
        choice as usize
    }

    fn yes(&mut self) -> bool {
        self.next(2) == 1
    }

    fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut items = run(count, false);
        for last in (1..count).rev() {
            items.swap(last, last - self.next(last + 1));
        }
        items
    }

    /// An order of bands, and of the lines in each, in which opposite lines stay opposite.
    fn line_order(&mut self, bands: usize, lines_each: usize) -> Vec<usize> {
        let mut first_half = Vec::new();
        for band in self.permutation(bands / 2) {
            let band = if self.yes() { bands - 1 - band } else { band };
            let lines = self.permutation(lines_each).into_iter();
            first_half.extend(lines.map(|line| band * lines_each + line));
        }
        // The middle band is its own opposite, so its lines are ordered as bands of one line are.
        let middle = match (bands % 2, lines_each) {
            (0, _) => Vec::new(),
            (_, 1) => vec![0],
            _ => self.line_order(lines_each, 1),
        };
        let middle = middle.into_iter().map(|line| bands / 2 * lines_each + line);
        let second_half = first_half.iter().rev().map(|line| bands * lines_each - 1 - line);
        first_half.iter().copied().chain(middle).chain(second_half).collect()
    }
}
