use crate::{Kind, Shape, Value};

/// Cells that touch at a corner differ.
pub static ANTI_KING: Kind = Kind {
    distinct: |_, layout, group| {
        layout.size().pairs(&[(1, -1), (1, 1)]).for_each(|pair| group(&pair))
    },
    ..Kind::new("anti-king", "antiking", Shape::Global, Value::None)
};
