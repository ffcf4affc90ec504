//! What `assets/workers/scanner-loader.js` and `neural-loader.js` call. They share one module, so
//! that tract is built and downloaded once.

mod archive;
mod transformer;

use image::{Rgb, RgbImage};
use nonet_vision::{ImageError, Quad, Reader, Scan};
use nonet_workers::scanner::{FindOutline, ImageProblem, ReadPicture, Scanned};
use nonet_workers::{Dispatcher, JobError, encode_reply};
use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

/// A job's reply as JSON, and bytes that the script turns into a file.
#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    pub reply: String,
    pub bytes: Vec<u8>,
}

/// A file's width and height. If the file is refused, it throws the reply that says why.
#[wasm_bindgen]
pub fn inspect(file: &[u8]) -> Result<Vec<u32>, String> {
    nonet_vision::inspect(file).map(Vec::from).map_err(|error| {
        encode_reply::<()>(Err(JobError::Image(match error {
            ImageError::TooLarge => ImageProblem::TooLarge,
            ImageError::TooManyPixels(width, height) => ImageProblem::TooManyPixels(width, height),
            ImageError::Truncated => ImageProblem::Truncated,
            _ => ImageProblem::UnknownFormat,
        })))
    })
}

#[wasm_bindgen]
pub struct Scanner(Reader);

#[wasm_bindgen]
impl Scanner {
    #[wasm_bindgen(constructor)]
    pub fn new(cells: &[u8], corners: &[u8], marks: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Reader::new(cells, corners)?.with_marks(marks)?))
    }

    /// Answers a job about a picture. The bytes are the straightened grids as RGBA, one after another.
    pub fn answer(
        &self,
        name: &str,
        json: &str,
        rgba: &[u8],
        width: u32,
        board_side: u32,
    ) -> Answer {
        let mut bytes = Vec::new();
        let outline = |FindOutline| {
            let picture = picture(rgba, width)?;
            let (width, height) = (picture.width() as f32, picture.height() as f32);
            let shares = |quad: Quad| quad.map(|[x, y]| [x / width, y / height]);
            Ok(nonet_vision::outline(picture).map(shares))
        };
        let read = |ReadPicture { corners }| {
            let picture = picture(rgba, width)?;
            let size = picture.dimensions().into();
            let scans = match corners {
                Some(corners) => self.0.read_at(picture, &corners).map(|scan| vec![scan]),
                None => self.0.read_all(picture),
            };
            let (scans, of_picture) = (scans.map_err(JobError::internal)?, fingerprint(rgba));
            for board in scans.iter().filter_map(|scan| scan.straightened(board_side)) {
                bytes.extend(board.pixels().flat_map(|&Rgb([r, g, b])| [r, g, b, 255]));
            }
            let scanned = |(number, scan): (usize, &Scan)| {
                let which = if number > 1 { format!("-{number}") } else { String::new() };
                Scanned { reading: scan.reading(), size, fingerprint: of_picture.clone() + &which }
            };
            Ok((1..).zip(&scans).map(scanned).collect())
        };
        let reply = Dispatcher::new(name, json).on(outline).on(read).finish();
        Answer { reply, bytes }
    }
}

fn picture(rgba: &[u8], width: u32) -> Result<RgbImage, JobError> {
    let (pixels, _) = rgba.as_chunks::<4>();
    let rgb: Vec<_> = pixels.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
    let height = (pixels.len() as u32).checked_div(width).unwrap_or(0);
    RgbImage::from_raw(width, height, rgb.into_flattened())
        .ok_or_else(|| JobError::internal("no picture"))
}

/// Tells pictures apart. It only has to do so among one device's scans.
fn fingerprint(rgba: &[u8]) -> String {
    let mix = |hash: u64, word: &[u8; 8]| {
        (hash.rotate_left(23) ^ u64::from_le_bytes(*word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    format!("{:016x}", rgba.as_chunks().0.iter().fold(0, mix))
}
