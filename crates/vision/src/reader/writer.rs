//! One person wrote the whole page, so their clear 8s say what their unclear 8s look like.

use nonet_grid::{Cell, CellSet, Grid};

use super::classify::{Chances, Shape};
use super::entries::{Rates, normalised};
use super::plane::argmax;

/// An entry with this chance, after weighing it against the solution, is a model of its digit.
const SURE: f32 = 0.97;
/// With fewer models than this, there is no telling what is usual for the hand.
const FEWEST_MODELS: usize = 8;
/// The likeness of two digits that says nothing either way. It stands in for a missing model.
const NEUTRAL: f32 = 0.35;
/// Log odds for each unit of likeness.
const WEIGHT: f32 = 8.0;

/// The chances, with each handwritten cell's revised by its likeness to the page's other entries.
pub fn adapted(
    written: CellSet,
    chances: &[Chances],
    shapes: &[Shape],
    solution: Option<&Grid>,
) -> Vec<Chances> {
    let rates = Rates::estimate(written, chances, solution);
    let model = |cell: Cell| {
        let weighed = rates.weigh(&chances[cell.index()], solution.and_then(|grid| grid[cell]));
        let class = argmax(weighed);
        (class != 0 && weighed[class] >= SURE).then_some((cell, class))
    };
    let models: Vec<_> = written.iter().filter_map(model).collect();
    let mut revised = chances.to_vec();
    if models.len() < FEWEST_MODELS || shapes.is_empty() {
        return revised;
    }
    let shapes = distinctive(shapes, written);
    for cell in written {
        let likeness = |class: usize| {
            let others = models.iter().filter(|&&(other, of)| other != cell && of == class);
            let each = others.map(|(other, _)| dot(&shapes[cell.index()], &shapes[other.index()]));
            each.reduce(f32::max).unwrap_or(NEUTRAL)
        };
        let [blank, ..] = chances[cell.index()];
        let mut digits = chances[cell.index()];
        digits[0] = 0.0;
        (1..10).for_each(|class| digits[class] *= (WEIGHT * likeness(class)).exp());
        // Likeness says which digit it is, and not whether there is one.
        revised[cell.index()] = normalised(digits).map(|chance| chance * (1.0 - blank));
        revised[cell.index()][0] = blank;
    }
    revised
}

/// Each shape less what the page's entries all share, which is the pen and the paper, at length 1.
fn distinctive(shapes: &[Shape], written: CellSet) -> Vec<Shape> {
    let mean = |feature: usize| {
        written.iter().map(|cell| shapes[cell.index()][feature]).sum::<f32>() / written.len() as f32
    };
    let shared: Vec<_> = (0..shapes[0].len()).map(mean).collect();
    let own = |shape: &Shape| {
        let own: Shape = shape.iter().zip(&shared).map(|(value, mean)| value - mean).collect();
        let length = dot(&own, &own).sqrt().max(1e-6);
        own.iter().map(|value| value / length).collect()
    };
    shapes.iter().map(own).collect()
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unclear_digit_goes_to_the_clear_ones_that_it_resembles() {
        let class = |cell: usize| cell % 9 + 1;
        let only = |class: usize| std::array::from_fn(|other| f32::from(other == class) + 1e-4);
        let mut chances: Vec<Chances> = (0..81).map(|cell| normalised(only(class(cell)))).collect();
        let shapes: Vec<Shape> = (0..81).map(|cell| only(class(cell)).to_vec()).collect();
        // Cell 7 is shaped like the page's 8s, though alone it looks more like a 5.
        (chances[7][5], chances[7][8]) = (0.7, 0.3);
        let revised = adapted(CellSet::ALL, &chances, &shapes, None);
        assert!(revised[7][8] > 0.9, "{:?}", revised[7]);
        assert!((0..81).all(|cell| argmax(revised[cell]) == class(cell)));
    }
}
