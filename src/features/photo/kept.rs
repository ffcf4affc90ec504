use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_layout::Grid;
use nonet_play::storage::StorageError;
use nonet_play::{Command, GameRequest};
use nonet_text::{Describe, t};

use super::GridPhoto;
use crate::context::{Games, use_games};
use crate::controls::{PlayHandle, use_play};
use crate::platform::file::LocalFile;
use crate::platform::game_photos::GamePhotoStore;
use crate::platform::runtime::when_idle;

/// The photos that scanned games came from. Each stays until it is discarded, or its game is deleted.
#[derive(Clone, Copy)]
pub struct GamePhotos {
    games: Games,
    play: PlayHandle,
    store: StoredValue<GamePhotoStore, LocalStorage>,
    open_game: Memo<Option<String>>,
    /// The last one that was looked at, with its game's id.
    loaded: RwSignal<Option<(String, GridPhoto)>, LocalStorage>,
    /// The givens of the last game whose photo was discarded, so that other copies can go too.
    pub discarded: RwSignal<Option<Grid>>,
}

impl GamePhotos {
    pub fn new() -> Self {
        let (games, play) = (use_games(), use_play());
        let photos = Self {
            games,
            play,
            store: StoredValue::new_local(GamePhotoStore::named("nonet-photos")),
            open_game: play.watch(move |_| games.autosave().id()),
            loaded: RwSignal::new_local(None),
            discarded: RwSignal::default(),
        };
        Effect::new(move || {
            if let Some(game) = photos.open_game.get() {
                spawn_local(async move {
                    when_idle().await;
                    // If storage cannot be read, the game goes on without its photo.
                    _ = photos.load(game).await;
                    _ = photos.drop_orphans().await;
                });
            }
        });
        photos
    }

    pub fn of_open_game(self) -> Option<GridPhoto> {
        let (game, photo) = self.loaded.get()?;
        (Some(game) == self.open_game.get()).then_some(photo)
    }

    /// Opens a game, and keeps the photo with it. Mistakes that the player has seen stay marked.
    pub fn play(self, request: GameRequest, photo: Option<GridPhoto>, has_seen_mistakes: bool) {
        spawn_local(async move {
            if let Err(error) = self.games.open(request).await {
                return self.games.loader().report(error);
            }
            let is_right = self.play.read(|state| state.game.wrong_digits().is_empty());
            if has_seen_mistakes && is_right == Some(false) {
                self.play.send(Command::Check);
            }
            if photo.is_some() {
                self.keep(photo).await;
            }
        });
    }

    /// Keeps a photo with the open game, or with none, discards the one that it has.
    pub async fn keep(self, photo: Option<GridPhoto>) {
        let (store, Some(game)) = (self.store.get_value(), self.games.autosave().id()) else {
            return;
        };
        self.loaded.set(photo.clone().map(|photo| (game.clone(), photo)));
        let failure = match photo {
            Some(GridPhoto { file, placing }) => {
                let placing = serde_json::to_string(&placing).unwrap_or_default();
                let error = store.put(&game, &file.blob, &placing).await.err();
                error.map(|error| t!(photo_not_kept, reason = error.describe()))
            }
            None => {
                self.discarded.set(self.play.read(|state| state.game.puzzle().givens()));
                let error = store.delete(&game).await.err();
                error.map(|error| t!(photo_not_discarded, reason = error.describe()))
            }
        };
        failure.into_iter().for_each(|text| self.play.edit(|state| state.notify(text)));
    }

    async fn load(self, game: String) -> Result<(), StorageError> {
        let stored = self.store.get_value().get(&game).await?;
        if let Some((blob, placing)) = stored
            && let Ok(placing) = serde_json::from_str(&placing)
            && untrack(|| {
                self.of_open_game().is_none() && self.open_game.get().as_ref() == Some(&game)
            })
        {
            let file = Rc::new(LocalFile::of(blob.into()));
            self.loaded.set(Some((game, GridPhoto { file, placing })));
        }
        Ok(())
    }

    /// Deletes the photos of games that are gone for good.
    async fn drop_orphans(self) -> Result<(), StorageError> {
        let (store, autosave) = (self.store.get_value(), self.games.autosave());
        let with_photos = store.games().await?;
        if with_photos.is_empty() {
            return Ok(());
        }
        let lists = [autosave.list(None).await, autosave.deleted()];
        let exists = |game: &String| {
            lists.iter().any(|list| {
                let mut ids =
                    list.games.iter().map(|g| &g.0).chain(list.set_aside.iter().map(|g| &g.0));
                list.error.is_some() || ids.any(|id| id == game)
            })
        };
        for game in with_photos.iter().filter(|game| !exists(game)) {
            store.delete(game).await?;
        }
        Ok(())
    }
}
