use crate::propagation::Constraints;
use crate::{Cell, Clue, Kind, Layout, Shape, Value};

/// The digits along the arrow add up to the number in its circle.
pub static ARROW: Kind =
    Kind { holds, constrain, ..Kind::new("arrow", "arrow", Shape::Arrow, Value::Number) };

/// The circle, and the path without its first cell, which is in the circle.
fn parts(clue: &Clue) -> (&[Cell], &[Cell]) {
    let (circle, path) = clue.cells.split_at(clue.values[0].into());
    (circle, &path[1..])
}

fn holds(clue: &Clue, _: &Layout, digits: &[u8]) -> bool {
    let ((circle, shaft), digit) = (parts(clue), |cell: &Cell| u32::from(digits[cell.index()]));
    circle.iter().map(digit).fold(0, |number, digit| 10 * number + digit)
        == shaft.iter().map(digit).sum::<u32>()
}

fn constrain(clue: &Clue, constraints: &mut Constraints) {
    let (circle, shaft) = parts(clue);
    let places = circle.iter().rev().zip([-1, -10, -100]).map(|(&cell, weight)| (cell, weight));
    constraints.equation(shaft.iter().map(|&cell| (cell, 1)).chain(places), 0);
}
