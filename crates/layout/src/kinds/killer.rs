use crate::{Clue, Equation, Figure, Kind, Shape, Sketch, Value};

/// No digit repeats in the cage, and its digits add up to its value, if it has one.
pub static KILLER: Kind = Kind {
    distinct: |clue, _, group| group(&clue.cells),
    sums: |clue, _| Vec::from_iter(clue.value().map(|sum| Equation::sum(&clue.cells, sum))),
    draw,
    ..Kind::new("killer", "killercage", Shape::Cage, Value::Optional)
};

fn draw(clue: &Clue, sketch: &mut Sketch) {
    let edges = sketch.outline(clue.cells.iter().collect(), 0.1).into_iter();
    sketch.over.extend(edges.map(|ends| Figure::Dashes { ends, width: 0.02, dash: 0.0625 }));
    if let (Some(sum), Some(&first)) = (clue.value(), clue.cells.iter().min()) {
        let [x, y] = sketch.centre(first);
        sketch.tag(&sum.to_string(), [x - 0.42, y - 0.32], 0.27, true);
    }
}
