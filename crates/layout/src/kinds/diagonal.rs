use crate::{Cell, Kind, Layout, Shape, Value};

/// No digit repeats on the diagonal from the bottom left.
pub static RISING_DIAGONAL: Kind = Kind {
    rule,
    distinct: |_, layout, group| {
        group(&layout.size().ray(Cell(layout.size().highest() - 1), (1, -1)))
    },
    ..Kind::new("rising-diagonal", "diagonal+", Shape::Global, Value::None)
};

/// No digit repeats on the diagonal from the top left.
pub static FALLING_DIAGONAL: Kind = Kind {
    rule,
    distinct: |_, layout, group| group(&layout.size().ray(Cell(0), (1, 1))),
    ..Kind::new("falling-diagonal", "diagonal-", Shape::Global, Value::None)
};

fn rule(layout: &Layout) -> Option<&'static str> {
    let has = |kind| layout.clues_of(kind).next().is_some();
    Some(if has(&RISING_DIAGONAL) && has(&FALLING_DIAGONAL) { "x" } else { "diagonal" })
}
