use std::cell::RefCell;
use std::collections::BTreeMap;

use nonet_coach::{Learning, LessonState, Review, Round};
use nonet_play::storage::KeyValueStore;

use super::*;

const LESSON: Technique = Technique::NakedPair;

#[derive(Default)]
struct Store(RefCell<BTreeMap<String, String>>);

impl KeyValueStore for Store {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) {
        self.0.borrow_mut().insert(key.into(), text.into());
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

fn round(answers: &str) -> Round {
    let mut round = Round::default();
    answers.chars().for_each(|answer| round.answer(answer == 'y'));
    round
}

/// Adds a game that began with this long a pause. Returns its time and its review.
fn add_game(learning: &mut Learning, day: i32, pause: Millis) -> (Millis, Review) {
    let mut player = Player::of(Technique::HiddenSingle);
    player.now += pause;
    player.play_until(None);
    let review = Review::of::<Classic>(&player.game);
    learning.add_game(&day.to_string(), &player.summary(day), true, &review);
    (player.now, review)
}

#[test]
fn a_lesson_keeps_its_best_whole_round() {
    let mut learning = Learning::default();
    assert_eq!(learning.lesson(Some(LESSON)), LessonState::New);
    for (answers, state) in [
        ("yyyy", LessonState::Started),
        ("ynyny", LessonState::Practised(3)),
        ("nnnnnyyyy", LessonState::Practised(3)),
        ("yyyny", LessonState::Learned),
        ("nnnnn", LessonState::Learned),
    ] {
        learning.finish_round(LESSON, &round(answers));
        assert_eq!(learning.lesson(Some(LESSON)), state, "{answers}");
    }
    assert_eq!(learning.next_lesson(), Technique::ALL.iter().copied().find(|&next| next > LESSON));
}

#[test]
fn a_drill_comes_at_growing_intervals_and_a_miss_starts_them_again() {
    let mut learning = Learning::default();
    add_game(&mut learning, 10, 90_000);
    let mut days = Vec::new();
    for counts in [true, true, false, true, true, true, true, true] {
        let day = learning.next_due().unwrap();
        assert_eq!(learning.due_drills(day - 1), []);
        learning.answer_drill(&learning.due_drills(day)[0], counts, day);
        days.push(day);
    }
    assert_eq!((days, learning.next_due()), (vec![10, 11, 14, 15, 16, 19, 26, 47], None));
}

#[test]
fn a_game_counts_once_and_three_give_a_pace_that_one_slow_game_does_not_sway() {
    let mut learning = Learning::default();
    add_game(&mut learning, 1, 900_000);
    let (_, slow) = add_game(&mut learning, 1, 900_000);
    let (time, review) = add_game(&mut learning, 2, 0);
    let effort = review.effort.unwrap();
    assert_eq!(learning.technique(slow.moments[0].step.technique).missed, 1);
    assert_eq!((learning.knows_pace(), learning.expected_time(effort, None)), (false, None));
    add_game(&mut learning, 3, 0);
    assert!(learning.knows_pace());
    assert!(learning.expected_time(effort, None).unwrap().abs_diff(time) < 1000);
    assert_eq!(learning.expected_time(effort, Some("3")), None);
}

#[test]
fn merging_keeps_the_further_of_each_in_either_order() {
    let mut own = Learning::default();
    add_game(&mut own, 1, 90_000);
    let mut theirs = own.clone();
    own.finish_round(LESSON, &round("yyyyy"));
    theirs.open_lesson(Some(LESSON));
    theirs.answer_drill(&theirs.due_drills(1)[0], true, 1);
    let before = own.clone();
    own.merge(theirs.clone());
    theirs.merge(before);
    assert_eq!((own.lesson(Some(LESSON)), own.next_due()), (LessonState::Learned, Some(2)));
    assert_eq!(own, theirs);
}

#[test]
fn format_1_opens_and_a_record_that_cannot_be_read_is_kept_aside() {
    let store = Store::default();
    store.set("nonet.learning", r#"{"lessons":{"rules":null,"x-wing":3,"from-later":5}}"#);
    let learning = Learning::update(&store, |learning| learning.open_lesson(Some(LESSON)));
    assert_eq!(learning.lesson(Some(Technique::XWing)), LessonState::Practised(3));
    assert_eq!((learning.lesson(None), Learning::load(&store)), (LessonState::Learned, learning));
    assert!(store.get("nonet.learning").unwrap().contains("from-later"));

    store.set("nonet.learning", "{broken");
    assert_eq!(Learning::update(&store, |_| {}), Learning::default());
    assert_eq!(store.get("nonet.learning.unreadable").unwrap(), "{broken");
}

#[test]
fn a_drill_from_before_there_were_other_sizes_is_still_offered() {
    let givens = Technique::XWing.example();
    let drill = format!(
        r#"{{"technique":"x-wing","givens":"{givens}","digits":"{givens}","ruled_out":[[80,9]],"due":7,"run":1,"tries":2}}"#
    );
    let record = format!(r#"{{"games":{{"id":{{"played_at":1,"drills":[{drill}]}}}}}}"#);
    let drill = Learning::decode(&record).unwrap().due_drills(7).remove(0);
    assert_eq!((drill.technique, drill.position.puzzle), (Technique::XWing, givens.into()));
    let [Candidate { cell, digit }] = drill.position.ruled_out[..] else { panic!() };
    assert_eq!((drill.position.digits, cell.index(), u8::from(digit)), (givens.into(), 80, 9));
}
