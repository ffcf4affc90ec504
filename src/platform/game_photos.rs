//! The photo that each scanned game came from, by the game's id.

use idb::Transaction;
use js_sys::Array;
use nonet_play::storage::StorageError;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use super::database::Database;

const PHOTOS: &str = "photos";

#[derive(Clone)]
pub struct GamePhotoStore(Database);

impl GamePhotoStore {
    pub fn named(name: &str) -> Self {
        Self(Database::new(name, &[PHOTOS]))
    }

    /// `placing` is JSON that says where the grid is in the photo.
    pub async fn put(&self, game: &str, photo: &Blob, placing: &str) -> Result<(), StorageError> {
        let record = Array::of2(photo, &placing.into());
        self.0.write(|t| t.object_store(PHOTOS)?.put(&record, Some(&game.into())).map(drop)).await
    }

    pub async fn get(&self, game: &str) -> Result<Option<(Blob, String)>, StorageError> {
        let read = async |t: &Transaction| t.object_store(PHOTOS)?.get(JsValue::from(game))?.await;
        let record: Option<Array> = self.0.read(read).await?.map(JsCast::unchecked_into);
        Ok(record
            .and_then(|record| Some((record.get(0).dyn_into().ok()?, record.get(1).as_string()?))))
    }

    pub async fn delete(&self, game: &str) -> Result<(), StorageError> {
        self.0.write(|t| t.object_store(PHOTOS)?.delete(JsValue::from(game)).map(drop)).await
    }

    pub async fn games(&self) -> Result<Vec<String>, StorageError> {
        let read = async |t: &Transaction| t.object_store(PHOTOS)?.get_all_keys(None, None)?.await;
        Ok(self.0.read(read).await?.iter().filter_map(JsValue::as_string).collect())
    }
}
