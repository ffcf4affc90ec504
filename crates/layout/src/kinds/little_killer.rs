use crate::sketch::{arrow, moved};
use crate::{Clue, Equation, Kind, Paint, Shape, Sketch, Value};

/// The digits on the diagonal add up to the value. They may repeat.
pub static LITTLE_KILLER: Kind = Kind {
    sums: |clue, _| vec![Equation::sum(&clue.cells, clue.values[0])],
    draw,
    ..Kind::new("little-killer", "littlekillersum", Shape::Diagonal, Value::Number)
};

fn draw(clue: &Clue, sketch: &mut Sketch) {
    let (first, middle) = (sketch.centre(clue.cells[0]), sketch.size().side() as f32 / 2.0);
    let direction = match clue.cells.get(1) {
        Some(&next) => moved(sketch.centre(next), first, -1.0),
        // A diagonal of one cell cuts a corner. It is drawn from the top or the bottom.
        None => [(first[0] - middle).signum(), (middle - first[1]).signum()],
    };
    sketch.outside(clue.values[0], clue.cells[0], direction, 1.05);
    let points = vec![moved(first, direction, -0.8), moved(first, direction, -0.58)];
    sketch.over.extend(arrow(points, 0.15, 0.03, Paint::Ink));
}
