use crate::{Clue, Kind, Paint, Shape, Size, Value};

/// Neighbours on the line differ by at least the value. Without one, by half the side, rounded up.
pub static WHISPERS: Kind = Kind {
    holds: |clue, layout, digits| {
        clue.neighbours(digits, |a, b| a.abs_diff(b) >= gap(clue, layout.size()))
    },
    constrain: |clue, constraints| {
        let gap = gap(clue, constraints.layout.size());
        constraints.along(&clue.cells, |a, b| a.abs_diff(b) >= gap);
    },
    draw: |clue, sketch| {
        sketch.line(&clue.cells, 0.22, Paint::Green);
        if let Some(gap) = clue.value() {
            sketch.tag(&gap.to_string(), sketch.between(&clue.cells[..2]), 0.25, false);
        }
    },
    ..Kind::new("whispers", "whispers", Shape::Line, Value::Optional)
};

fn gap(clue: &Clue, size: Size) -> u16 {
    clue.value().unwrap_or(size.highest().div_ceil(2).into())
}
