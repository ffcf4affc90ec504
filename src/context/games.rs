use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::general::Puzzle;
use nonet_layout::Snapshot;
use nonet_play::storage::{GameList, GameStore, Storage};
use nonet_play::{Autosave, GameLoader, GameRequest, LoadError, SaveStatus};

use crate::controls::PlayHandle;
use crate::platform::events::listen;
use crate::platform::game_storage::GameDatabase;
use crate::platform::locks::WebLocks;
use crate::platform::offline::on_update;
use crate::platform::web_storage::WebStorage;
use crate::route::{Route, navigate, replace_address};
use crate::ui::observe;

/// The player's games: the views' handle on the [`GameLoader`], tied to the browser and the address.
#[derive(Clone, Copy)]
pub struct Games {
    loader: StoredValue<Rc<GameLoader>, LocalStorage>,
    is_on_play: StoredValue<bool>,
    pub status: Memo<SaveStatus>,
    /// What went wrong on the way to the open game.
    pub problem: Memo<Option<LoadError>>,
    /// Whether to offer a new release.
    pub has_update: RwSignal<bool>,
}

pub fn use_games() -> Games {
    expect_context()
}

impl Games {
    pub(super) fn new(play: PlayHandle) -> Self {
        let storage = Storage {
            games: GameStore::new(Rc::new(GameDatabase::named("nonet"))),
            tab: Rc::new(WebStorage::Tab),
            device: Rc::new(WebStorage::Device),
            locks: Rc::new(WebLocks::default()),
            is_empty: GameDatabase::is_absent(),
        };
        let loader = GameLoader::new(play.controller(), storage);
        let games = Self {
            is_on_play: StoredValue::default(),
            status: observe(loader.autosave().status()),
            problem: observe(loader.problem()),
            loader: StoredValue::new_local(loader),
            has_update: RwSignal::new(false),
        };
        on_update(move || games.has_update.set(true));
        listen(&document(), "visibilitychange", move |_| games.check_visibility());
        listen(&window(), "focus", move |_| games.check_visibility());
        listen(&window(), "pageshow", move |_| games.check_visibility());
        listen(&window(), "pagehide", move |_| games.autosave().close());
        games
    }

    pub fn loader(self) -> Rc<GameLoader> {
        self.loader.get_value()
    }

    pub fn autosave(self) -> Rc<Autosave> {
        self.loader().autosave().clone()
    }

    /// Every game, for a view. Refetch it after a change.
    pub fn list(self) -> LocalResource<GameList> {
        LocalResource::new(move || async move { self.autosave().list(None).await })
    }

    /// Call it with each address that the page comes to. On Play, it opens what that asks for.
    pub fn arrive(self, route: &Route) {
        self.is_on_play.set_value(route.is_play());
        self.check_visibility();
        let Route::Play(link) = route.clone() else { return };
        let is_position = matches!(&link, Some(Ok(link)) if link.position.has_progress());
        spawn_local(async move {
            // A reload must go on from the player's moves, and not from the link's position.
            if self.loader().follow(link).await && is_position && self.is_on_play.get_value() {
                replace_address(Route::PLAY);
            }
        });
    }

    fn check_visibility(self) {
        self.loader().set_visible(!document().hidden() && self.is_on_play.get_value());
    }

    /// Opens a game, and shows Play.
    pub async fn open(self, request: GameRequest) -> Result<(), LoadError> {
        self.loader().open(request).await?;
        // Either way, the address stops naming a puzzle that is no longer on the board.
        if self.is_on_play.get_value() {
            replace_address(Route::PLAY)
        } else {
            navigate(Route::PLAY)
        }
        Ok(())
    }

    /// [`Self::open`] in the background, with any error shown on Play.
    pub fn request(self, request: GameRequest) {
        spawn_local(async move {
            if let Err(error) = self.open(request).await {
                self.loader().report(error);
            }
        });
    }

    /// Plays on from a position that another page has made.
    pub fn play_from(self, puzzle: Puzzle, position: Snapshot) {
        self.request(GameRequest::Position(puzzle.into(), position.into()));
    }
}
