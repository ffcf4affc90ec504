use nonet_game::general::{Action, Help};
use nonet_layout::Candidate;

use super::*;

#[test]
fn frames_hold_moves_undoing_and_help_in_playing_time_but_no_pause() {
    let mut game = game();
    game.resume(0);
    game.play(&enter(cell(1, 1), 1), 1000);
    game.pause(2000);
    game.resume(60_000);
    game.take_help(Help::Check, 61_000);
    game.undo(62_000);
    let frames = Vec::from_iter(game.frames().map(|f| (f.at, f.action, f.digits[cell(1, 1)])));
    let one = Some(digit(1));
    assert_eq!(
        frames,
        [
            (1000, Action::Move, one),
            (3000, Action::Help(Help::Check), one),
            (4000, Action::Retrace, None)
        ]
    );
    assert_eq!((game.after(1).digits()[cell(1, 1)], game.after(1).elapsed(99_000)), (one, 1000));
    assert_eq!(game.after(0).digits(), game.puzzle().givens());
}

#[test]
fn returning_is_one_move_that_undo_takes_back() {
    let mut game = played(&[
        note(cell(1, 2), 2, NoteStyle::Centre),
        enter(cell(1, 1), 2),
        enter(cell(2, 2), 5),
    ]);
    let (bookmarked, reached) = (game.after(1).position(false), game.position(false));
    assert!(game.return_to(1, 0) && !game.return_to(1, 0));
    assert_eq!(game.position(false), bookmarked);
    game.undo(0);
    assert_eq!(game.position(false), reached);
}

#[test]
fn a_link_is_replaced_or_rubbed_out_and_is_saved_with_the_bookmark() {
    let mut game = game();
    let [a, b, c] = [1, 2, 3].map(|column| Candidate { cell: cell(1, column), digit: digit(1) });
    for (from, to, strong) in [(a, b, true), (b, a, false), (b, c, true), (c, b, true)] {
        game.annotations.toggle_link(from, to, strong);
    }
    assert_eq!(game.annotations.links, [nonet_logic::Link::new(b, a, false)]);
    game.annotations.bookmark = Some(0);
    let saved = game.summary(Metadata::default(), 0).encode();
    assert_eq!(Summary::decode(&saved).unwrap().annotations, game.annotations);
}
