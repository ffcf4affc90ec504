use crate::{Cell, Figure, Kind, Layout, Paint, Shape, Sketch, Value};

/// No digit repeats on the diagonal from the bottom left.
pub static RISING_DIAGONAL: Kind = Kind {
    rule,
    distinct: |_, layout, group| {
        group(&layout.size().ray(Cell(layout.size().highest() - 1), (1, -1)))
    },
    draw: |_, sketch| draw(sketch, [1.0, 0.0]),
    ..Kind::new("rising-diagonal", "diagonal+", Shape::Global, Value::None)
};

/// No digit repeats on the diagonal from the top left.
pub static FALLING_DIAGONAL: Kind = Kind {
    rule,
    distinct: |_, layout, group| group(&layout.size().ray(Cell(0), (1, 1))),
    draw: |_, sketch| draw(sketch, [0.0, 1.0]),
    ..Kind::new("falling-diagonal", "diagonal-", Shape::Global, Value::None)
};

fn rule(layout: &Layout) -> Option<&'static str> {
    let has = |kind| layout.clues_of(kind).next().is_some();
    Some(if has(&RISING_DIAGONAL) && has(&FALLING_DIAGONAL) { "x" } else { "diagonal" })
}

/// From the left side to the right, at these shares of the way down.
fn draw(sketch: &mut Sketch, [left, right]: [f32; 2]) {
    let side = sketch.size().side() as f32;
    let points = vec![[0.0, left * side], [side, right * side]];
    sketch.under.push(Figure::Line { points, width: 0.05, paint: Paint::Blue });
}
