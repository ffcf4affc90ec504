use crate::{Kind, Paint, Shape, Value};

/// The line reads the same from both ends.
pub static PALINDROME: Kind = Kind {
    holds: |clue, _, digits| {
        let mut opposite = clue.digits(digits).zip(clue.digits(digits).rev());
        opposite.all(|(a, b)| a == 0 || b == 0 || a == b)
    },
    constrain: |clue, constraints| {
        let opposite = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
        opposite.for_each(|(&a, &b)| constraints.same(a, b));
    },
    draw: |clue, sketch| sketch.line(&clue.cells, 0.18, Paint::Grey),
    ..Kind::new("palindrome", "palindrome", Shape::Line, Value::None)
};
