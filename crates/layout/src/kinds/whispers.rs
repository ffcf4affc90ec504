use crate::{Clue, Kind, Shape, Size, Value};

/// Neighbours on the line differ by at least the value. Without one, by half the side, rounded up.
pub static WHISPERS: Kind = Kind {
    holds: |clue, layout, digits| {
        clue.digits(digits)
            .windows(2)
            .all(|pair| pair[0].abs_diff(pair[1]) >= gap(clue, layout.size()))
    },
    constrain: |clue, constraints| {
        let gap = gap(clue, constraints.layout.size());
        constraints.along(&clue.cells, |a, b| a.abs_diff(b) >= gap);
    },
    ..Kind::new("whispers", "whispers", Shape::Line, Value::Optional)
};

fn gap(clue: &Clue, size: Size) -> u16 {
    clue.value().unwrap_or(size.highest().div_ceil(2).into())
}
