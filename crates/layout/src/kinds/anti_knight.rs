use crate::{Kind, Shape, Value};

const MOVES: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];

/// Cells that are a knight's move apart differ.
pub static ANTI_KNIGHT: Kind = Kind {
    distinct: |_, layout, group| layout.size().pairs(&MOVES).for_each(|pair| group(&pair)),
    ..Kind::new("anti-knight", "antiknight", Shape::Global, Value::None)
};
