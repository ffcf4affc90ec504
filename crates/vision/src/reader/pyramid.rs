//! The picture at halving sizes, so that each stage samples the size that suits it without moiré.

use image::{Rgb, RgbImage};

use super::plane::Plane;
use crate::Point;

pub struct Pyramid(Vec<RgbImage>);

/// One level, addressed in the full-size picture's pixels.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pixels: &'a [[u8; 3]],
    size: [i32; 2],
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
        let image = &self.0[halvings];
        Level {
            pixels: image.as_raw().as_chunks().0,
            size: [image.width(), image.height()].map(|side| side as i32),
            scale: 0.5f32.powi(halvings as i32),
        }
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

/// Sampling is half of a scan's time, so these are written to be inlined, and to convert little.
impl Level<'_> {
    /// Interpolated, with the edges repeated outside the picture.
    #[inline(always)]
    pub fn colour(self, at: Point) -> [f32; 3] {
        let (pixels, shares) = self.around(at);
        let channel = |channel: usize| blend(pixels, shares, |pixel| pixel[channel].into());
        [channel(0), channel(1), channel(2)]
    }

    #[inline(always)]
    pub fn grey(self, at: Point) -> f32 {
        let (pixels, shares) = self.around(at);
        let sum = |[red, green, blue]: [u8; 3]| i32::from(red) + i32::from(green) + i32::from(blue);
        blend(pixels, shares, sum) * (1.0 / 3.0)
    }

    /// The four pixels round a point, row by row, and how far across and down them it is.
    #[inline(always)]
    fn around(self, [x, y]: Point) -> ([[u8; 3]; 4], Point) {
        let locate = |at: f32, size: i32| {
            let at = (at * self.scale - 0.5).clamp(0.0, (size - 1) as f32);
            let whole = at as i32;
            (whole as usize, usize::from(whole + 1 < size), at - whole as f32)
        };
        let [width, height] = self.size;
        let ((left, to_right, across), (top, to_below, down)) =
            (locate(x, width), locate(y, height));
        let upper = top * width as usize + left;
        let lower = upper + to_below * width as usize;
        let at = |index: usize| self.pixels[index];
        ([at(upper), at(upper + to_right), at(lower), at(lower + to_right)], [across, down])
    }
}

#[inline(always)]
fn blend([a, b, c, d]: [[u8; 3]; 4], [across, down]: Point, value: impl Fn([u8; 3]) -> i32) -> f32 {
    let along = |left, right| value(left) as f32 + (value(right) - value(left)) as f32 * across;
    let (upper, lower) = (along(a, b), along(c, d));
    upper + (lower - upper) * down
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
