//! The scanner worker's jobs. `assets/workers/scanner-loader.js` decodes their pictures, and
//! `bin/scanner` does the rest.

use nonet_text::{Describe, t};
use nonet_vision::{Quad, Reading};
use serde::{Deserialize, Serialize};

use crate::WorkerScript;
use crate::job::jobs;

/// Its progress is the percentage downloaded.
pub struct ScannerWorker;

impl WorkerScript for ScannerWorker {
    const SCRIPT: &str = "scanner-loader.js";

    fn offline_message() -> Option<String> {
        Some(t!(scanner_offline))
    }
}

/// Reads the file or camera frame that comes with it. The reply has each puzzle in it, or one
/// reading that says why there is none. Its files are JPEGs: the picture as it was read, and then
/// each straightened grid.
#[derive(Serialize, Deserialize)]
pub struct ReadPicture {
    /// Where a person placed them.
    pub corners: Option<Quad>,
}

/// Finds the grid's corners in the frame that comes with it, as shares of the frame's size.
#[derive(Serialize, Deserialize)]
pub struct FindOutline;

/// The side of the straightened grid, in pixels. `assets/workers/scanner-loader.js` has it too.
pub const STRAIGHTENED_SIDE: u32 = 540;

/// Packs the files that come with it under these paths. The reply's file is a tar archive.
#[derive(Serialize, Deserialize)]
pub struct PackFiles {
    pub paths: Vec<String>,
}

jobs!(ScannerWorker {
    ReadPicture: "read" => Vec<Scanned>,
    FindOutline: "outline" => Option<Quad>,
    PackFiles: "pack" => (),
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scanned {
    pub reading: Reading,
    /// The picture's width and height, as it was read.
    pub size: [u32; 2],
    /// The same for the same puzzle in the same picture.
    pub fingerprint: String,
}

/// Why a picture cannot be read. The loader script reports the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ImageProblem {
    TooLarge,
    TooManyPixels(u64, u64),
    UnknownFormat,
    Truncated,
    Undecodable,
    TooLargeForBrowser,
}

impl Describe for ImageProblem {
    fn describe(&self) -> String {
        match *self {
            Self::TooLarge => t!(image_too_large),
            Self::TooManyPixels(width_number, height_number) => {
                t!(image_too_many_pixels, width_number, height_number)
            }
            Self::UnknownFormat => t!(image_unknown),
            Self::Truncated => t!(image_truncated),
            Self::Undecodable => t!(image_undecodable),
            Self::TooLargeForBrowser => t!(image_too_large_for_browser),
        }
    }
}
