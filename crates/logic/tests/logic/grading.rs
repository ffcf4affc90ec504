use nonet_grid::Transformation;
use nonet_logic::{Level, Position, Technique, grade, hardest, hardest_up_to, level_up_to};

use crate::rows;

#[test]
fn grades_are_as_recorded_and_levels_hold_in_any_disguise() {
    for (puzzle, expected) in rows() {
        let graded = grade(&puzzle);
        let found = [graded.level.id(), &graded.rating.to_string(), graded.hardest.unwrap().id()];
        assert_eq!(found[..], expected, "{puzzle}");
        let transformed = Transformation::numbered(123_456_789).apply(&puzzle);
        for &ceiling in Level::ALL {
            let within = (graded.level <= ceiling).then_some(graded.level);
            assert_eq!(level_up_to(&transformed, ceiling), within, "{puzzle}");
        }
    }
}

#[test]
fn the_hardest_technique_is_the_hardest_on_the_path() {
    for (puzzle, _) in rows() {
        let on_path = Position::of_proper(&puzzle).path().map(|(_, step)| step.technique).max();
        assert_eq!(hardest(&puzzle), on_path, "{puzzle}");
        for &ceiling in Technique::ALL.iter().step_by(4) {
            assert_eq!(hardest_up_to(&puzzle, ceiling), on_path.filter(|&t| t <= ceiling));
        }
    }
}

#[test]
fn techniques_are_in_order_of_level_and_read_back() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.level()));
    assert!(Technique::ALL.iter().all(|&technique| technique.id().parse() == Ok(technique)));
}

#[test]
fn the_manual_lists_every_technique_at_its_level() {
    let mut level = "";
    let listed = include_str!("../../../../docs/techniques.md").lines().flat_map(|line| {
        let columns = Vec::from_iter(line.split('|').map(str::trim));
        let [_, first, names, _, _] = columns[..] else { return Vec::new() };
        level = if first.is_empty() { level } else { first.trim_matches('`') };
        names.split('`').skip(1).step_by(2).map(|name| (level, name)).collect()
    });
    let others = Technique::every().iter().filter(|technique| !technique.is_classic());
    let known = Technique::ALL
        .iter()
        .chain(others)
        .map(|technique| (technique.level().id(), technique.id()));
    assert_eq!(Vec::from_iter(listed), Vec::from_iter(known));
}
