use crate::{Kind, Shape, Value};

/// No digit repeats in the cage, and its digits add up to its value, if it has one.
pub static KILLER: Kind = Kind {
    distinct: |clue, _, group| group(&clue.cells),
    holds: |clue, _, digits| clue.value().is_none_or(|sum| sum == clue.sum(digits)),
    constrain: |clue, constraints| {
        if let Some(sum) = clue.value() {
            constraints.sum(&clue.cells, sum);
        }
    },
    ..Kind::new("killer", "killercage", Shape::Cage, Value::Optional)
};
