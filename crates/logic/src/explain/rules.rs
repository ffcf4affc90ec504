use itertools::Itertools;
use nonet_layout::{Kind, Layout, Shape, Value, kinds};
use nonet_text::t;

/// A layout's rules in the reader's language, a sentence each.
pub fn rules(layout: &Layout) -> Vec<String> {
    let total = layout.size().side();
    let limit = total.div_ceil(2);
    let used = layout.clues().iter().map(|clue| clue.kind).dedup().collect_vec();
    let of_kind = |own: &&Kind| {
        let is_bare =
            own.value == Value::Optional && layout.clues_of(own).all(|clue| clue.values.is_empty());
        match is_bare {
            true => t!(rule_of_bare_clue, kind = own.name, limit),
            false => t!(rule_of_clue, kind = own.name, total, limit),
        }
    };
    let is_negative =
        |kind: &&Kind| kind.shape == Shape::Negative || **kind == kinds::NON_CONSECUTIVE;
    let may_lack_marks =
        used.iter().any(|kind| kind.shape == Shape::Pair) && !used.iter().any(is_negative);
    let first = if layout.is_jigsaw() { t!(rule_jigsaw, total) } else { t!(rule_plain, total) };
    let last = may_lack_marks.then(|| t!(rule_some_marks));
    [first].into_iter().chain(used.iter().map(of_kind).dedup()).chain(last).collect()
}
