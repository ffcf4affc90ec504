//! What can be told of an image file before decoding it.

use imagesize::ImageType;

/// The size of the largest file that is read.
pub const MAX_BYTES: u64 = 50_000_000;
const MAX_PIXELS: u64 = 120_000_000;

/// Why a file is refused before it is decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImageError {
    /// It is over [`MAX_BYTES`].
    #[error("the file is over the limit of 50 MB")]
    TooLarge,
    /// Its width and height come to more than 120 megapixels.
    #[error("the picture is {0} × {1}, over the limit of 120 megapixels")]
    TooManyPixels(u64, u64),
    /// It does not start as any known format does.
    #[error("the file is not a picture of a kind that Nonet knows")]
    NotAnImage,
    /// It ends too soon, or its header is damaged.
    #[error("the picture's file is cut short or damaged")]
    Truncated,
}

/// The picture's width and height as stored, if the file is whole and within the limits.
pub fn inspect(file: &[u8]) -> Result<[u32; 2], ImageError> {
    if file.len() as u64 > MAX_BYTES {
        return Err(ImageError::TooLarge);
    }
    let kind = imagesize::image_type(file).map_err(|_| ImageError::NotAnImage)?;
    let size = imagesize::blob_size(file).map_err(|error| match error {
        imagesize::ImageError::NotSupported => ImageError::NotAnImage,
        _ => ImageError::Truncated,
    })?;
    let (width, height) = (size.width as u64, size.height as u64);
    if width.saturating_mul(height) > MAX_PIXELS {
        return Err(ImageError::TooManyPixels(width, height));
    }
    // Decoders fill a missing end with grey, which would read as a puzzle with blank rows.
    let is_whole = match kind {
        ImageType::Jpeg => jpeg_scan(file).is_some_and(|scan| contains(scan, b"\xff\xd9")),
        ImageType::Png => contains(file, b"IEND"),
        _ => true,
    };
    (is_whole && width * height > 0)
        .then_some([width as u32, height as u32])
        .ok_or(ImageError::Truncated)
}

/// The file from its main image's first scan on, past any thumbnail with an end marker of its own.
fn jpeg_scan(file: &[u8]) -> Option<&[u8]> {
    let mut rest = file.get(2..)?;
    loop {
        rest = match *rest {
            [0xff, 0xda, ..] => return Some(rest),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            _ => rest.get(1..)?,
        };
    }
}

fn contains(bytes: &[u8], marker: &[u8]) -> bool {
    bytes.windows(marker.len()).rev().any(|window| window == marker)
}
