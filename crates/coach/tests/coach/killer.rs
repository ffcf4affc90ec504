use nonet_coach::{Learning, MomentKind, Review};

use super::*;

/// It has no givens, so its first step must use a cage.
const KILLER: &str = "n4x4.p.killer.11ev3-13ev7-21ev7-23ev3-31gv6-32ev7-34gv4-42ev3.end";

/// Begins with a long pause, and then a wrong digit that stays a while.
fn finished() -> (Player, Candidate) {
    let puzzle = nonet_layout::Puzzle::from_line(KILLER).unwrap().unwrap();
    let mut player = Player::playing(puzzle, Level::Medium);
    player.now += 90_000;
    while player.game.digits().filled().is_empty() || player.step().place.is_empty() {
        let Step { place, remove, .. } = player.step();
        player.play(Move::Deduce { place, remove });
    }
    let wrong = player.go_wrong();
    player.now += 10_000;
    player.game.undo(player.now);
    player.play_until(None);
    (player, wrong)
}

#[test]
fn a_killers_review_has_its_moments_and_credits_its_cages() {
    let (player, wrong) = finished();
    let review = Review::of::<Variant>(&player.game);
    let kinds = Vec::from_iter(review.moments.iter().map(|moment| moment.kind));
    assert_eq!(kinds, [MomentKind::Pause(95_000), MomentKind::WrongDigit(wrong)]);
    assert!(!review.moments[0].step.technique.is_classic() && review.moments[1].refutes_mistake());
    assert!(review.found.keys().any(|technique| !technique.is_classic()), "{:?}", review.found);
    assert_eq!((review.unexplained, review.time_by_cell.len()), (0, 16));
    assert!(review.effort.is_some());
}

#[test]
fn a_killers_drills_keep_their_cages_in_the_record() {
    let (player, mut learning) = (finished().0, Learning::default());
    let review = Review::of::<Variant>(&player.game);
    learning.add_game("killer", &player.summary(3), true, &review);
    let drills = Learning::decode(&learning.encode()).unwrap().due_drills(3);
    let positions = Vec::from_iter(drills.iter().map(|drill| &drill.position));
    assert_eq!(positions, [&review.moments[1].position, &review.moments[0].position]);
    for drill in drills {
        let position = drill.position.to_position::<Variant>().unwrap();
        assert!(!position.steps(drill.technique).is_empty(), "{}", drill.technique);
    }
}
