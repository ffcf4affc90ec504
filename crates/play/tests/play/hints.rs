use nonet_layout::Digit;
use nonet_logic::Level;
use nonet_play::platform::EngineError;
use nonet_play::{Advice, Command, Hint};

use crate::fakes::puzzle;
use crate::tab::Tab;

fn hint(tab: &Tab) -> Hint {
    tab.read(|state| state.hint.clone())
}

#[test]
fn a_hint_nudges_then_explains_then_applies() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    let before = tab.digits().filled().len();
    tab.send(Command::Hint);
    assert!(matches!(hint(&tab), Hint::Nudge(_)));
    tab.send(Command::Hint);
    assert!(matches!(hint(&tab), Hint::Explained(..)));
    tab.send(Command::Hint);
    assert_eq!((hint(&tab), tab.digits().filled().len()), (Hint::Closed, before + 1));
    assert_eq!(tab.game().help_taken().hints, 1);
}

#[test]
fn a_mistake_comes_before_any_step_and_needs_no_engine() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    tab.engine.delay.set(10_000);
    let cell = tab.empty_cell();
    let wrong = Digit::all().find(|&digit| Some(digit) != tab.game().puzzle().solution[cell]);
    tab.tap(cell);
    tab.send(Command::Type(wrong.unwrap(), None));
    tab.send(Command::Hint);
    assert!(matches!(hint(&tab), Hint::Nudge(Advice::Mistake { .. })));
}

#[test]
fn only_a_slow_hint_is_announced_and_cancelled() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    tab.engine.delay.set(1000);
    for (wait, cancelled) in [(299, 0), (300, 1)] {
        tab.send(Command::Hint);
        tab.pass(wait);
        assert_eq!(hint(&tab).is_slow(), cancelled == 1);
        tab.send(Command::CloseHint);
        tab.pass(2000);
        assert_eq!((hint(&tab), tab.engine.hints_cancelled.get()), (Hint::Closed, cancelled));
    }
}

#[test]
fn the_answer_for_a_position_that_was_left_is_dropped() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    tab.engine.delay.set(100);
    tab.send(Command::Hint);
    tab.make_move();
    tab.pass(100);
    assert_eq!((hint(&tab), tab.game().help_taken().hints), (Hint::Closed, 0));
}

#[test]
fn a_failed_hint_gives_its_cause_and_can_be_tried_again() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    tab.engine.failure.replace(Some(EngineError::Failed("It crashed.".into())));
    tab.send(Command::Hint);
    assert_eq!(hint(&tab), Hint::Stuck("It crashed.".into()));
    tab.engine.failure.take();
    tab.send(Command::Hint);
    assert!(matches!(hint(&tab), Hint::Nudge(_)));
}

#[test]
fn a_hint_that_is_opened_again_counts_once_even_after_a_reload() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    [Command::Hint, Command::CloseHint, Command::FillNotes]
        .into_iter()
        .for_each(|command| tab.send(command));
    let tab = tab.reload();
    (0..3).for_each(|_| tab.send(Command::Hint));
    assert_eq!(tab.game().help_taken().hints, 1);
    tab.send(Command::Hint);
    assert_eq!(tab.game().help_taken().hints, 2);
}

#[test]
fn an_explained_digit_takes_one_key_even_with_notes_on() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    [Command::ToggleNotes, Command::Hint, Command::Hint]
        .into_iter()
        .for_each(|command| tab.send(command));
    let Hint::Explained(Advice::Step(step), _) = hint(&tab) else { panic!("no step is explained") };
    assert!(tab.read(|state| state.scene().numbers_edges));
    tab.send(Command::Type(step.place[0].digit, None));
    assert_eq!(
        (hint(&tab), tab.digits()[step.place[0].cell]),
        (Hint::Closed, Some(step.place[0].digit))
    );
    assert!(!tab.read(|state| state.scene().numbers_edges));
}
