//! A save or a backup is refused, or else it opens, plays, and saves back to the same game.
#![no_main]

use nonet_game::general::{Game, Move, Summary};
use nonet_game::save::backup;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some((summary, log)) = text.split_once('\n') {
        open(summary, &Vec::from_iter(log.lines()));
    }
    let games = backup::decode(text).unwrap_or_default();
    for game in &games {
        assert_eq!(game.clone().merged(std::slice::from_ref(game), None), None);
        open(&game.summary, &game.log);
    }
});

fn open(summary: &str, log: &[impl AsRef<str>]) {
    let Ok(summary) = Summary::decode(summary) else { return };
    let Ok(mut game) = Game::restore(&summary, log) else { return };
    game.resume(0);
    game.play(&Move::FillNotes, 1000);
    while game.undo(2000).is_some() {}
    while game.redo(3000).is_some() {}
    game.pause(4000);
    let saved = Summary::decode(&game.summary(summary.label, 4000).encode()).unwrap();
    let reopened = Game::restore(&saved, &Vec::from_iter(game.log_from(0))).unwrap();
    assert_eq!(reopened.position(false), game.position(false));
}
