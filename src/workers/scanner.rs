use std::rc::Rc;

use js_sys::futures::JsFuture;
use leptos::prelude::window;
use nonet_vision::Quad;
use nonet_workers::scanner::{FindOutline, PackFiles, ReadPicture, Scanned, ScannerWorker};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Response;

use super::{Worker, WorkerError};
use crate::platform::file::LocalFile;
use crate::platform::{DEVELOPMENT_BUILD, build_id};

pub type Scanner = Worker<ScannerWorker>;

/// One puzzle in a picture that has been read.
pub struct Photo {
    pub scanned: Scanned,
    /// As the scanner saw it: upright, scaled down, and in the pixels that the corners refer to.
    pub whole: Rc<LocalFile>,
    pub straightened: LocalFile,
}

impl Scanner {
    /// Each puzzle in a file or a camera's frame. If there is none, the one photo says why.
    pub async fn read(
        self,
        image: JsValue,
        corners: Option<Quad>,
    ) -> Result<Vec<Photo>, WorkerError> {
        let (puzzles, files) = self.run_with_files(ReadPicture { corners }, &[image]).await?;
        let whole = Rc::new(LocalFile::of(files.get(0)));
        let photo = |(index, scanned)| Photo {
            scanned,
            whole: whole.clone(),
            straightened: LocalFile::of(files.get(index)),
        };
        Ok((1..).zip(puzzles).map(photo).collect())
    }

    /// The grid's corners in a frame, as shares of its size.
    pub async fn outline(self, frame: JsValue) -> Result<Option<Quad>, WorkerError> {
        Ok(self.run_with_files(FindOutline, &[frame]).await?.0)
    }

    /// A tar archive of blobs, each under its path.
    pub async fn pack(self, files: Vec<(String, JsValue)>) -> Result<LocalFile, WorkerError> {
        let (paths, blobs): (_, Vec<_>) = files.into_iter().unzip();
        let ((), archive) = self.run_with_files(PackFiles { paths }, &blobs).await?;
        Ok(LocalFile::of(archive.get(0)))
    }

    /// A development server has the page minutes before it has the scanner.
    pub async fn is_being_built() -> bool {
        if build_id() != DEVELOPMENT_BUILD {
            return false;
        }
        let response = JsFuture::from(window().fetch_with_str("scanner.js")).await;
        response.is_ok_and(|response| response.unchecked_into::<Response>().status() == 404)
    }
}
