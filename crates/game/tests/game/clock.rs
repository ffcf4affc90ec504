use super::*;

#[test]
fn time_away_does_not_count() {
    let mut game = game();
    game.resume(1000);
    game.resume(2000);
    game.pause(4000);
    game.pause(9000);
    game.resume(60_000);
    assert_eq!(game.elapsed(61_000), 4000);
}

#[test]
fn a_finished_time_never_moves() {
    let mut game = game();
    game.resume(0);
    finish(&mut game, 5000);
    game.pause(6000);
    game.resume(9000);
    game.advance_clock_to(7000);
    assert_eq!([game.elapsed(0), game.elapsed(99_000)], [5000, 5000]);
    assert_eq!(game.undo(9000), None);
    assert!(!game.play(&Move::Restart, 9000));
}
