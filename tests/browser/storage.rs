use std::rc::Rc;

use futures_util::future::join;
use nonet_app::platform::game_storage::GameDatabase;
use nonet_app::platform::runtime::{Browser, random_u64};
use nonet_game::Colour;
use nonet_game::general::{Game, Move, Puzzle};
use nonet_game::save::Metadata;
use nonet_generator::Recipe;
use nonet_layout::{Cell, CellSet};
use nonet_logic::Level;
use nonet_play::storage::{GameStore, GameWriter, Loaded, StorageError};
use wasm_bindgen_test::wasm_bindgen_test;

fn new_game(index: u64) -> Game {
    let made = Recipe::new(Level::Easy).generate(0, index).unwrap();
    Game::new(Puzzle {
        definition: made.puzzle.into(),
        solution: made.solution.into(),
        level: Some(Level::Easy),
    })
}

fn store_named(name: &str) -> GameStore {
    GameStore::new(Rc::new(GameDatabase::named(name)))
}

fn writer_for(store: &GameStore, game: &Game) -> Rc<GameWriter> {
    GameWriter::for_new(store.clone(), game, Metadata::default(), random_u64())
}

fn paint(game: &mut Game, cell: usize) {
    let cells = CellSet::of(Cell::from_index(cell % 81).unwrap());
    assert!(game.play(&Move::Paint { cells, colour: Colour::Blue }, 0));
}

async fn save(writer: &Rc<GameWriter>, game: &Game) -> Result<(), StorageError> {
    writer.clone().save(game, &Browser).unwrap().await
}

async fn load(store: &GameStore, id: &str) -> Option<Game> {
    match store.load(id).await.unwrap() {
        Loaded::Game(game, _) => Some(*game),
        Loaded::Missing => None,
        other => panic!("{other:?}"),
    }
}

#[wasm_bindgen_test]
async fn overlapping_writes_store_a_long_history_in_order() {
    let (store, mut game) = (store_named("overlapping"), new_game(0));
    let writer = writer_for(&store, &game);
    save(&writer, &game).await.unwrap();
    (0..300).for_each(|cell| paint(&mut game, cell));
    let first = writer.clone().save(&game, &Browser).unwrap();
    game.undo(0);
    assert_eq!(join(first, save(&writer, &game)).await, (Ok(()), Ok(())));
    assert!(writer.clone().save(&game, &Browser).is_none());
    assert_eq!(load(&store, writer.id()).await, Some(game));
}

#[wasm_bindgen_test]
async fn a_second_writer_is_refused_and_changes_nothing() {
    let (store, mut game) = (store_named("two-writers"), new_game(0));
    let writer = writer_for(&store, &game);
    save(&writer, &game).await.unwrap();
    let mut stale = game.clone();
    let summary = stale.summary(Metadata::default(), 0);
    let rival = GameWriter::for_loaded(store.clone(), writer.id().into(), &summary);

    paint(&mut game, 0);
    save(&writer, &game).await.unwrap();
    for cell in [1, 2] {
        paint(&mut stale, cell);
        assert_eq!(save(&rival, &stale).await, Err(StorageError::Conflict));
    }
    assert_eq!(load(&store, writer.id()).await, Some(game));
}

#[wasm_bindgen_test]
async fn thousands_of_games_are_listed_found_and_deleted_one_by_one() {
    let store = store_named("thousands");
    let games: Vec<_> = (0..20).map(new_game).collect();
    let mut last = String::new();
    for game in games.iter().cycle().take(2000) {
        let writer = writer_for(&store, game);
        save(&writer, game).await.unwrap();
        last = writer.id().into();
    }
    store.delete(&last).await.unwrap();
    assert_eq!(load(&store, &last).await, None);
    assert_eq!(store.list(None).await.unwrap().games.len(), 1999);
    assert_eq!(store.list(Some(&games[3].puzzle().definition)).await.unwrap().games.len(), 100);
}
