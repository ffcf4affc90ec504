use crate::{Clue, Equation, Kind, Shape, Sketch, Value};

/// No digit repeats in the cage, and its digits add up to its value, if it has one.
pub static KILLER: Kind = Kind {
    distinct: |clue, _, group| group(&clue.cells),
    sums: |clue, _| Vec::from_iter(clue.value().map(|sum| Equation::sum(&clue.cells, sum))),
    draw,
    ..Kind::new("killer", "killercage", Shape::Cage, Value::Optional)
};

fn draw(clue: &Clue, sketch: &mut Sketch) {
    let sum = clue.value().map(|sum| sum.to_string());
    sketch.add_cage(clue.cells.iter().collect(), &sum.unwrap_or_default());
}
