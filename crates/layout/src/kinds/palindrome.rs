use crate::{Kind, Shape, Value};

/// The line reads the same from both ends.
pub static PALINDROME: Kind = Kind {
    holds: |clue, _, digits| clue.digits(digits).iter().eq(clue.digits(digits).iter().rev()),
    constrain: |clue, constraints| {
        let opposite = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
        opposite.for_each(|(&a, &b)| constraints.same(a, b));
    },
    ..Kind::new("palindrome", "palindrome", Shape::Line, Value::None)
};
