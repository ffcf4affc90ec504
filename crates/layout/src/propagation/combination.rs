use crate::{Cell, Equation, Size};

/// A sum of equations, with a weight for every cell.
#[derive(Clone)]
pub struct Combination {
    weights: [i32; 256],
    total: i32,
}

impl Combination {
    pub const EMPTY: Self = Self { weights: [0; 256], total: 0 };

    pub fn weight(&self, cell: Cell) -> i32 {
        self.weights[cell.index()]
    }

    /// `sign` is 1 or -1.
    pub fn add(&mut self, equation: &Equation, sign: i32) {
        equation
            .terms
            .iter()
            .for_each(|&(cell, weight)| self.weights[cell.index()] += sign * weight);
        self.total += sign * equation.total;
    }

    /// How much [`Self::add`] would change the sum, over the cells, of this measure of a weight.
    pub fn growth(&self, equation: &Equation, sign: i32, measure: impl Fn(i32) -> i32) -> i32 {
        let own = equation.terms.iter().map(|&(cell, weight)| (self.weights[cell.index()], weight));
        own.map(|(own, weight)| measure(own + sign * weight) - measure(own)).sum()
    }

    pub fn to_equation(&self, size: Size) -> Equation {
        let weights = self.weights[..size.area()].iter().copied();
        Equation::new(size.cells().zip(weights).filter(|&(_, weight)| weight != 0), self.total)
    }
}
