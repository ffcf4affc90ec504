//! A scan as this tab stores it. Of the picture, only the straightened grid is kept, which is small.

use base64::prelude::*;
use js_sys::Uint8Array;
use js_sys::futures::JsFuture;
use nonet_vision::Mesh;
use nonet_workers::scanner::{STRAIGHTENED_SIDE, Scanned};
use serde::{Deserialize, Serialize};

use crate::platform::file::LocalFile;
use crate::workers::Photo;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedPhoto {
    scanned: Scanned,
    /// A JPEG, in base 64.
    straightened: String,
}

impl SavedPhoto {
    pub async fn of(photo: &Photo) -> Self {
        let buffer = JsFuture::from(photo.straightened.blob.array_buffer()).await;
        let bytes = buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default();
        Self { scanned: photo.scanned.clone(), straightened: BASE64_STANDARD.encode(bytes) }
    }

    pub fn fingerprint(&self) -> &str {
        &self.scanned.fingerprint
    }

    pub fn picture(&self) -> LocalFile {
        let bytes = BASE64_STANDARD.decode(&self.straightened).unwrap_or_default();
        LocalFile::new(&Uint8Array::from(&bytes[..]), "image/jpeg")
    }

    /// As if the straightened grid had been the whole photo.
    pub fn to_photo(&self) -> Photo {
        let (mut scanned, side) = (self.scanned.clone(), STRAIGHTENED_SIDE as f32);
        scanned.size = [STRAIGHTENED_SIDE; 2];
        scanned.reading.corners = Some([[0.0, 0.0], [side, 0.0], [side, side], [0.0, side]]);
        scanned.reading.mesh = Some(Mesh::from_fn(|crossing| crossing.map(|at| at * side / 9.0)));
        Photo { scanned, whole: self.picture().into(), straightened: self.picture() }
    }
}
