use crate::Cell;

/// The cells' digits, each times its weight, add up to the total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equation {
    /// In order, with no cell twice and no weight of 0. The first weight is positive.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Equation {
    /// The cells hold each digit up to their number once.
    pub fn of_house(cells: &[Cell]) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), (cells.len() * (cells.len() + 1) / 2) as i32)
    }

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
}
