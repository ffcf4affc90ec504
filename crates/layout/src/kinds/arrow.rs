use crate::sketch::{arrow, moved};
use crate::{Cell, Clue, Equation, Kind, Layout, Paint, Shape, Sketch, Value};

/// The digits along the arrow add up to the number in its circle.
pub static ARROW: Kind =
    Kind { sums, draw, ..Kind::new("arrow", "arrow", Shape::Arrow, Value::Number) };

/// The circle, and the path without its first cell, which is in the circle.
fn parts(clue: &Clue) -> (&[Cell], &[Cell]) {
    let (circle, path) = clue.cells.split_at(clue.values[0].into());
    (circle, &path[1..])
}

fn sums(clue: &Clue, _: &Layout) -> Vec<Equation> {
    let (circle, shaft) = parts(clue);
    let places = circle.iter().rev().zip([-1, -10, -100]).map(|(&cell, weight)| (cell, weight));
    vec![Equation::new(shaft.iter().map(|&cell| (cell, 1)).chain(places), 0)]
}

fn draw(clue: &Clue, sketch: &mut Sketch) {
    let (circle, path) = clue.cells.split_at(clue.values[0].into());
    let mut points = Vec::from_iter(path.iter().map(|&cell| sketch.centre(cell)));
    // The head goes past the middle of the last cell, to be clear of its digit.
    if let [.., before, last] = &mut points[..] {
        *last = moved(*last, moved(*last, *before, -1.0), 0.2);
    }
    sketch.under.extend(arrow(points, 0.26, 0.07, Paint::Grey));
    sketch.ring(circle);
}
