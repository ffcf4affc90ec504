use std::rc::Rc;

use futures_util::future::join;
use nonet_app::platform::archive::{Archive, Loaded, StorageError};
use nonet_app::platform::saver::Saver;
use nonet_game::save::Label;
use nonet_game::{Colour, Game, Move, Puzzle};
use nonet_generator::Recipe;
use nonet_grid::{Cell, CellSet};
use nonet_logic::Level;
use wasm_bindgen_test::wasm_bindgen_test;

fn new_game(index: u64) -> Game {
    let made = Recipe::new(Level::Easy).generate(0, index).unwrap();
    Game::new(Puzzle { givens: made.puzzle, solution: made.solution, level: Some(Level::Easy) })
}

fn paint(game: &mut Game, cell: usize) {
    let cells = CellSet::of(Cell::from_index(cell % 81).unwrap());
    assert!(game.play(&Move::Paint { cells, colour: Colour::Blue }, 0));
}

async fn save(saver: &Rc<Saver>, game: &Game) -> Result<(), StorageError> {
    saver.clone().save(game).unwrap().await
}

async fn load(archive: &Archive, id: &str) -> Option<Game> {
    match archive.load(id).await.unwrap() {
        Loaded::Game(game, _) => Some(*game),
        Loaded::Missing => None,
        Loaded::Unreadable(reason) => panic!("{reason}"),
    }
}

#[wasm_bindgen_test]
async fn overlapping_writes_store_a_long_history_in_order() {
    let (archive, mut game) = (Archive::named("overlapping"), new_game(0));
    let saver = Saver::fresh(archive.clone(), &game, Label::default());
    save(&saver, &game).await.unwrap();
    (0..300).for_each(|cell| paint(&mut game, cell));
    let first = saver.clone().save(&game).unwrap();
    game.undo(0);
    assert_eq!(join(first, save(&saver, &game)).await, (Ok(()), Ok(())));
    assert!(saver.clone().save(&game).is_none());
    assert_eq!(load(&archive, &saver.id).await, Some(game));
}

#[wasm_bindgen_test]
async fn a_second_writer_is_refused_and_changes_nothing() {
    let (archive, mut game) = (Archive::named("two-writers"), new_game(0));
    let saver = Saver::fresh(archive.clone(), &game, Label::default());
    save(&saver, &game).await.unwrap();
    let mut stale = game.clone();
    let rival = Saver::loaded(archive.clone(), saver.id.clone(), &stale, Label::default());

    paint(&mut game, 0);
    save(&saver, &game).await.unwrap();
    for cell in [1, 2] {
        paint(&mut stale, cell);
        assert_eq!(save(&rival, &stale).await, Err(StorageError::Conflict));
    }
    assert_eq!(load(&archive, &saver.id).await, Some(game));
}

#[wasm_bindgen_test]
async fn thousands_of_games_are_listed_found_and_deleted_one_by_one() {
    let archive = Archive::named("thousands");
    let games: Vec<_> = (0..20).map(new_game).collect();
    let mut last = String::new();
    for game in games.iter().cycle().take(2000) {
        let saver = Saver::fresh(archive.clone(), game, Label::default());
        save(&saver, game).await.unwrap();
        last.clone_from(&saver.id);
    }
    archive.delete(&last).await.unwrap();
    assert_eq!(load(&archive, &last).await, None);
    assert_eq!(archive.list(None).await.unwrap().games.len(), 1999);
    assert_eq!(archive.list(Some(&games[3].puzzle().givens)).await.unwrap().games.len(), 100);
}
