//! The picture at halving sizes, so that each stage samples the size that suits it without moiré.

use image::{Rgb, RgbImage};

use super::plane::Plane;
use crate::Point;

pub struct Pyramid(Vec<RgbImage>);

/// One level, addressed in the full-size picture's pixels.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    image: &'a RgbImage,
    scale: f32,
}

impl Pyramid {
    pub fn new(picture: RgbImage) -> Self {
        let empty = picture.width() == 0 || picture.height() == 0;
        let first = if empty { RgbImage::new(1, 1) } else { picture };
        let next =
            |image: &RgbImage| (image.width().min(image.height()) >= 64).then(|| halved(image));
        Self(std::iter::successors(Some(first), next).collect())
    }

    pub fn size(&self) -> [f32; 2] {
        [self.0[0].width() as f32, self.0[0].height() as f32]
    }

    /// The smallest level with enough detail for samples this many pixels apart.
    pub fn level(&self, spacing: f32) -> Level<'_> {
        let halvings = ((spacing * 1.2).log2().max(0.0) as usize).min(self.0.len() - 1);
        Level { image: &self.0[halvings], scale: 0.5f32.powi(halvings as i32) }
    }

    /// The whole picture in grey, stretched to this size.
    pub fn grey(&self, width: usize, height: usize) -> Plane {
        let [full_width, full_height] = self.size();
        let step = [full_width / width as f32, full_height / height as f32];
        let level = self.level(step[0].max(step[1]));
        Plane::from_fn(width, height, |x, y| {
            level.grey([(x as f32 + 0.5) * step[0], (y as f32 + 0.5) * step[1]])
        })
    }
}

impl Level<'_> {
    /// Interpolated, with the edges repeated outside the picture.
    #[inline]
    pub fn colour(self, [x, y]: Point) -> [f32; 3] {
        let locate = |at: f32, size: u32| {
            let at = (at * self.scale - 0.5).max(0.0).min((size - 1) as f32);
            let whole = at as usize;
            (whole, (whole + 1).min(size as usize - 1), at - whole as f32)
        };
        let (left, right, across) = locate(x, self.image.width());
        let (top, bottom, down) = locate(y, self.image.height());
        let (pixels, _) = self.image.as_raw().as_chunks::<3>();
        let pixel = |x: usize, y: usize| pixels[y * self.image.width() as usize + x].map(f32::from);
        let mix = |a: [f32; 3], b: [f32; 3], share: f32| {
            [
                a[0] + (b[0] - a[0]) * share,
                a[1] + (b[1] - a[1]) * share,
                a[2] + (b[2] - a[2]) * share,
            ]
        };
        let upper = mix(pixel(left, top), pixel(right, top), across);
        mix(upper, mix(pixel(left, bottom), pixel(right, bottom), across), down)
    }

    #[inline]
    pub fn grey(self, at: Point) -> f32 {
        let [red, green, blue] = self.colour(at);
        (red + green + blue) / 3.0
    }
}

fn halved(image: &RgbImage) -> RgbImage {
    let mut half = RgbImage::new(image.width() / 2, image.height() / 2);
    let stride = image.width() as usize * 3;
    for (row, source) in half.rows_mut().zip(image.as_raw().chunks_exact(2 * stride)) {
        let (upper, lower) =
            (source[..stride].as_chunks::<6>().0, source[stride..].as_chunks::<6>().0);
        for (pixel, (a, b)) in row.zip(upper.iter().zip(lower)) {
            let sum = |c: usize| {
                u16::from(a[c]) + u16::from(a[c + 3]) + u16::from(b[c]) + u16::from(b[c + 3])
            };
            *pixel = Rgb([0, 1, 2].map(|channel| ((sum(channel) + 2) / 4) as u8));
        }
    }
    half
}
