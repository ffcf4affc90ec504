//! What `package/scan.js` calls.

use image::{RgbImage, RgbaImage};
use nonet_npm::{Code, Failure, Reply, reply};
use nonet_report::Scanned;
use nonet_vision::{ModelError, Reader, decode, on_white};
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen]
pub struct Scanner(Reader);

#[wasm_bindgen]
impl Scanner {
    #[wasm_bindgen(constructor)]
    pub fn new(cells: &[u8], corners: &[u8], marks: &[u8]) -> Result<Self, Failure> {
        let reader = Reader::new(cells, corners).and_then(|reader| reader.with_marks(marks));
        reader.map(Self).map_err(internal)
    }

    pub fn read_file(&self, file: &[u8], all: bool) -> Reply {
        self.read(decode(file).map_err(|error| Code::BadImage.because(error))?, all)
    }

    pub fn read_pixels(&self, rgba: Vec<u8>, width: u32, height: u32, all: bool) -> Reply {
        let is_whole =
            !rgba.is_empty() && rgba.len() as u64 / 4 == u64::from(width) * u64::from(height);
        let picture = RgbaImage::from_raw(width, height, rgba).filter(|_| is_whole);
        let fault = || Code::BadImage.because("the data must be width × height pixels of RGBA");
        self.read(on_white(&picture.ok_or_else(fault)?), all)
    }

    fn read(&self, picture: RgbImage, all: bool) -> Reply {
        let scans = self.0.read_all(picture).map_err(internal)?;
        let wanted = (1..).zip(&scans).filter(|(_, scan)| all || scan.is_likeliest());
        reply(&Vec::from_iter(
            wanted.map(|(number, scan)| Scanned::of(scan.reading(), number, scans.len())),
        ))
    }
}

fn internal(error: ModelError) -> Failure {
    Code::Internal.because(error)
}
