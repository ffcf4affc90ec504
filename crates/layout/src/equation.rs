use crate::Cell;

/// The cells' digits, each times its weight, add up to the total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equation {
    /// In order, with no cell twice and no weight of 0. The first weight is positive.
    pub terms: Vec<(Cell, i32)>,
    /// What the terms add up to.
    pub total: i32,
}

impl Equation {
    /// The cells hold each digit up to their number once.
    pub fn of_house(cells: &[Cell]) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), (cells.len() * (cells.len() + 1) / 2) as i32)
    }

    /// Terms of one cell are added together.
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut terms = Vec::from_iter(terms);
        terms.sort_unstable();
        terms.dedup_by(|(cell, weight), (kept, sum)| {
            *sum += if cell == kept { *weight } else { 0 };
            cell == kept
        });
        terms.retain(|&(_, weight)| weight != 0);
        let sign = terms.first().map_or(1, |&(_, weight)| weight.signum());
        terms.iter_mut().for_each(|(_, weight)| *weight *= sign);
        Self { terms, total: total * sign }
    }

    /// The cells add up to the total.
    pub fn sum(cells: &[Cell], total: u16) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), total.into())
    }

    /// The two groups have the same sum.
    pub fn balance(one: &[Cell], other: &[Cell]) -> Self {
        let (added, taken) =
            (one.iter().map(|&cell| (cell, 1)), other.iter().map(|&cell| (cell, -1)));
        Self::new(added.chain(taken), 0)
    }

    /// Whether the total is within reach, if each 0 among the digits may be any up to `highest`.
    pub fn holds(&self, digits: &[u8], highest: u8) -> bool {
        let (mut least, mut most) = (0, 0);
        for &(cell, weight) in &self.terms {
            let ends = match digits[cell.index()] {
                0 => [1, highest],
                digit => [digit; 2],
            };
            let [a, b] = ends.map(|digit| i32::from(digit) * weight);
            (least, most) = (least + a.min(b), most + a.max(b));
        }
        (least..=most).contains(&self.total)
    }
}
