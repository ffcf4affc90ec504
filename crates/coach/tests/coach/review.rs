use nonet_coach::{MomentKind, Review};
use nonet_game::general::{Help, HintTaken};

use super::*;

fn kinds(player: &Player) -> Vec<MomentKind> {
    Review::of::<Classic>(&player.game).moments.iter().map(|moment| moment.kind).collect()
}

#[test]
fn a_steady_game_has_no_moment_and_credits_every_digit_and_its_pattern() {
    let mut player = Player::of(Technique::XWing);
    player.play_until(None);
    let review = Review::of::<Classic>(&player.game);
    assert_eq!((kinds(&player), review.unexplained), (vec![], 0));
    assert!(review.found.contains_key(&Technique::XWing));
    let singles = review.found.iter().filter(|(technique, _)| technique.level() == Level::Easy);
    let empty = 81 - player.game.puzzle().givens().filled().len();
    assert_eq!(singles.map(|(_, &count)| count as usize).sum::<usize>(), empty);
    assert_eq!(review.time_by_cell.iter().sum::<u64>(), player.now);
}

#[test]
fn a_long_pause_shows_the_simplest_step_and_its_cell_is_the_slowest() {
    let mut player = Player::of(Technique::HiddenSingle);
    let step = player.step();
    player.now += 90_000;
    player.play_until(None);
    let review = Review::of::<Classic>(&player.game);
    assert_eq!(kinds(&player), [MomentKind::Pause(95_000)]);
    assert_eq!(review.moments[0].step.place, step.place);
    assert_eq!(review.slow_cells(), [(step.place[0].cell, 95_000, 4)]);
}

#[test]
fn time_with_the_clock_stopped_is_no_pause() {
    let mut player = Player::of(Technique::HiddenSingle);
    player.game.pause(0);
    player.now += 900_000;
    player.game.resume(player.now);
    player.play_until(None);
    assert_eq!(kinds(&player), []);
}

#[test]
fn the_first_mistake_comes_with_a_step_that_shows_it_and_a_slip_is_passed_over() {
    let mut player = Player::of(Technique::HiddenSingle);
    player.go_wrong();
    player.game.undo(player.now + 1000);
    player.enter(player.step().place[0]);
    let wrong = player.go_wrong();
    player.now += 10_000;
    player.game.undo(player.now);
    player.play_until(None);
    assert_eq!(kinds(&player), [MomentKind::WrongDigit(wrong)]);
    let moment = &Review::of::<Classic>(&player.game).moments[0];
    assert!(moment.refutes_mistake() && moment.position.digits[wrong.cell].is_none());
}

#[test]
fn a_hinted_pattern_is_a_moment_and_is_not_credited() {
    let mut player = Player::of(Technique::XWing);
    player.play_until(Some(Technique::XWing));
    let hint = HintTaken { cell: player.step().remove[0].cell, technique: Some(Technique::XWing) };
    player.game.take_help(Help::Hint(Some(hint)), player.now);
    player.play_until(None);
    let review = Review::of::<Classic>(&player.game);
    assert_eq!(
        (kinds(&player), review.moments[0].step.technique),
        (vec![MomentKind::Hint], Technique::XWing)
    );
    assert_eq!(review.found.get(&Technique::XWing), None);
}

#[test]
fn a_guess_a_reveal_and_a_chain_earn_no_technique() {
    let mut guesser = Player::of(Technique::XWing);
    guesser.play_until(Some(Technique::XWing));
    let (before, digits) = (Review::of::<Classic>(&guesser.game).found, guesser.game.digits());
    let mut truths = guesser.game.puzzle().solution.digits().filter(|at| digits[at.cell].is_none());
    let (guessed, revealed) = (truths.next().unwrap(), truths.next().unwrap());
    drop(truths);
    guesser.enter(guessed);
    guesser.play(Move::Reveal(revealed.cell));
    let review = Review::of::<Classic>(&guesser.game);
    assert_eq!((review.found, review.unexplained), (before, 1));

    let mut expert = Player::of(Technique::XyChain);
    expert.play_until(None);
    assert!(
        Review::of::<Classic>(&expert.game).found.keys().all(|found| found.level() < Level::Master)
    );
}
