//! Turns a picture's file into pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader, Limits, Rgb, RgbImage, RgbaImage};

use super::{ImageError, inspect};

/// Why a file gives no picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// It is refused unopened.
    #[error(transparent)]
    Refused(#[from] ImageError),
    /// It is a picture in another format.
    #[error("this reads JPEG, PNG, WebP, GIF and BMP; convert the picture first")]
    Unsupported,
    /// Its decoder failed.
    #[error("the picture is damaged")]
    Damaged(#[from] image::ImageError),
}

/// A JPEG, PNG, WebP, GIF or BMP file, checked against the limits before decoding, and turned as
/// its EXIF says.
pub fn decode(file: &[u8]) -> Result<RgbImage, DecodeError> {
    inspect(file)?;
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
    let mut reader = reader.map_err(image::ImageError::from)?;
    // A GIF's frame can be far larger than the size that its header gives.
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(1 << 30);
    reader.limits(limits);
    let mut decoder = match reader.into_decoder() {
        Err(image::ImageError::Unsupported(_)) => return Err(DecodeError::Unsupported),
        decoder => decoder?,
    };
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(if picture.has_alpha() { on_white(&picture.into_rgba8()) } else { picture.into_rgb8() })
}

/// The picture on white. Puzzles from the web are often black lines on nothing.
pub fn on_white(picture: &RgbaImage) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [colour @ .., alpha] = picture.get_pixel(x, y).0.map(u16::from);
        Rgb(colour.map(|value| (255 - (255 - value) * alpha / 255) as u8))
    })
}
