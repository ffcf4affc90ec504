//! The rule of 45: a house's sum is known, so its clues' sums say something of the cells left over.

use std::collections::BTreeSet;

use itertools::Itertools;
use nonet_layout::propagation::{Constraints, Equation};
use nonet_layout::{Cell, Size};

/// Adds the short equations that follow from the clues' and the houses'.
pub fn add_equations(constraints: &mut Constraints) {
    let known = [&constraints.equations[..], &constraints.implied].concat();
    if known.is_empty() {
        return;
    }
    let (size, houses) = (constraints.layout.size(), Vec::from_iter(constraints.layout.houses()));
    let (side, mut found) = (size.side(), BTreeSet::new());
    let longest = super::knob("LONG", 8.) as usize;
    let groups = super::knob("GROUPS", 3.) as usize;
    let mut add_area = |area: &[&[Cell]]| {
        let mut sum = Combination::of_houses(size, area);
        if sum.simplify(&known) && (1..=longest).contains(&sum.length)
            || sum.length == 0 && sum.total != 0
        {
            found.insert(sum.to_equation());
        }
    };
    for lines in houses[..2 * side].chunks(side) {
        for (first, last) in
            (0..side).tuple_combinations().chain((0..side).map(|line| (line, line)))
        {
            add_area(&lines[first..=last]);
        }
    }
    houses[2 * side..].iter().for_each(|&house| add_area(&[house]));
    let regions = &houses[2 * side..3 * side];
    regions.iter().tuple_combinations().for_each(|(&a, &b)| add_area(&[a, b]));
    found.retain(|equation: &Equation| {
        let count = |sign: i32| {
            constraints
                .distinct_groups(
                    equation.terms.iter().filter(|t| t.1.signum() == sign).map(|t| t.0).collect(),
                    9,
                )
                .len()
        };
        !known.contains(equation) && (equation.terms.len() <= 4 || count(1) + count(-1) <= groups)
    });
    constraints.equations.extend(found);
}

/// A sum of equations, with a weight for every cell.
struct Combination {
    size: Size,
    weights: [i32; 256],
    total: i32,
    /// The weights' magnitudes, added up.
    length: usize,
}

impl Combination {
    fn of_houses(size: Size, houses: &[&[Cell]]) -> Self {
        let (mut weights, side) = ([0; 256], size.side());
        houses.iter().copied().flatten().for_each(|cell| weights[cell.index()] += 1);
        Self {
            size,
            weights,
            total: (houses.len() * side * (side + 1) / 2) as i32,
            length: houses.len() * side,
        }
    }

    /// Adds and subtracts the equations for as long as that shortens it. Says whether any did.
    fn simplify(&mut self, equations: &[Equation]) -> bool {
        let start = self.length;
        loop {
            let before = self.length;
            for equation in equations {
                for sign in [-1, 1] {
                    let growth = |&(cell, weight): &(Cell, i32)| {
                        let own = self.weights[cell.index()];
                        (own + sign * weight).abs() - own.abs()
                    };
                    let growth: i32 = equation.terms.iter().map(growth).sum();
                    if growth < 0 {
                        equation.terms.iter().for_each(|&(cell, weight)| {
                            self.weights[cell.index()] += sign * weight
                        });
                        self.total += sign * equation.total;
                        self.length -= growth.unsigned_abs() as usize;
                    }
                }
            }
            if self.length == before {
                return before < start;
            }
        }
    }

    fn to_equation(&self) -> Equation {
        Equation::new(
            self.size.cells().zip(self.weights).filter(|&(_, weight)| weight != 0),
            self.total,
        )
    }
}
