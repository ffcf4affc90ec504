//! Takes light, tint, theme and highlighting out of the crops, and leaves the ink.
//! `models/train/crops.py` does the same for training.

use super::plane::quantile;
use super::rectify::{CROP, Crop, Crops};

/// The part of a crop that lies clear of the lines.
const INNER: std::ops::Range<usize> = 8..32;

/// The mark network needs more detail. These are its crop's side in samples and span in cells, and
/// the part that lies clear of the lines.
pub const FINE_CROP: usize = 48;
pub const FINE_SPAN: f32 = 1.08;
const FINE_INNER: std::ops::Range<usize> = 6..42;

/// A crop as the classifier takes it. Both planes are about 1 on a stroke, and 0 off it.
pub struct Ink {
    pub strength: Vec<f32>,
    /// How far the colour is from the background's.
    pub tint: Vec<f32>,
    /// The background, as [`opponents`] gives colours.
    pub ground: [f32; 3],
}

impl Ink {
    /// Whether there is enough here to be a digit.
    pub fn is_marked(&self) -> bool {
        inner().filter(|&index| self.strength[index] > 0.6).count() >= 20
    }
}

/// A crop's background, and how far its darkest and lightest samples are from it.
struct Levels {
    ground: [f32; 3],
    darker: f32,
    lighter: f32,
}

pub fn measure(crops: &Crops) -> Vec<Ink> {
    let levels: Vec<_> = crops.0.iter().map(Levels::of).collect();
    // The board says whether ink is dark or light. Only a cell that plainly differs is turned round.
    let mostly_dark = levels.iter().map(|cell| cell.darker - cell.lighter).sum::<f32>() >= 0.0;
    let polarity = |&Levels { ground, darker, lighter }: &Levels| {
        let is_dark = if mostly_dark { darker * 3.0 >= lighter } else { darker > lighter * 3.0 };
        let (sign, depth, brightest) =
            if is_dark { (-1.0, darker, ground[0]) } else { (1.0, lighter, ground[0] + lighter) };
        (sign, depth / (brightest + 16.0), brightest + 16.0)
    };
    let usual = quantile(levels.iter().map(|cell| polarity(cell).1), 0.875).max(0.04);

    let ink = |(crop, cell): (&Crop, &Levels)| {
        // Part way between the cell's own contrast and the board's: pencil is raised, but
        // show-through stays faint.
        let (sign, contrast, brightness) = polarity(cell);
        let scale = (contrast.max(0.25 * usual) * usual).sqrt() * brightness;
        let sample = |&colour| {
            let ([light, red, blue], ground) = (opponents(colour), cell.ground);
            let tint = ((red - ground[1]).powi(2) + (blue - ground[2]).powi(2)).sqrt();
            (((light - ground[0]) * sign / scale).clamp(-2.0, 2.0), (tint / scale).min(2.0))
        };
        let (strength, tint) = crop.iter().map(sample).unzip();
        Ink { strength, tint, ground: cell.ground }
    };
    crops.0.iter().zip(&levels).map(ink).collect()
}

/// A crop as the mark network takes it: how far each sample is from the cell's ground, either way.
pub fn fine(crop: &Crop) -> Vec<f32> {
    let level = |plane: &[f32], rank: f32| {
        let rows = FINE_INNER.map(|y| &plane[y * FINE_CROP..][FINE_INNER]);
        quantile(rows.flatten().copied(), rank / 1295.0)
    };
    let light: Vec<_> = crop.iter().map(|&colour| opponents(colour)[0]).collect();
    let ground = level(&light, 648.0);
    let away: Vec<_> = light.iter().map(|value| (value - ground).abs()).collect();
    let scale = level(&away, 1282.0) + 12.0;
    away.iter().map(|value| (value / scale).min(2.0)).collect()
}

/// The indexes of a crop's inner samples.
pub fn inner() -> impl Iterator<Item = usize> + Clone {
    INNER.flat_map(|y| INNER.map(move |x| y * CROP + x))
}

/// Lightness, then red and blue against green.
pub fn opponents([red, green, blue]: [f32; 3]) -> [f32; 3] {
    [(red + green + blue) / 3.0, red - green, blue - green]
}

pub fn difference(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [0, 1, 2].map(|plane| (a[plane] - b[plane]).abs())
}

impl Levels {
    fn of(crop: &Crop) -> Self {
        let level = |plane: usize, rank: f32| {
            quantile(inner().map(|index| opponents(crop[index])[plane]), rank / 575.0)
        };
        let ground = [0, 1, 2].map(|plane| level(plane, 288.0));
        Self { ground, darker: ground[0] - level(0, 11.0), lighter: level(0, 564.0) - ground[0] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `models/train/fixtures.py` makes the same crops, and wrote the sums.
    #[test]
    fn agrees_with_the_training_code() {
        let pixel = |cell: usize, index: usize| {
            [0, 1, 2].map(|channel| {
                let ground = if cell.is_multiple_of(10) { 40 } else { 200 };
                let base =
                    if (index * 7 + cell) % 11 < cell % 4 { 130 - channel * 30 } else { ground };
                (base + index * (channel + 3) % 9) as f32
            })
        };
        let crops = |side: usize| {
            let crop = |cell| (0..side * side).map(|index| pixel(cell, index)).collect();
            Crops((0..81).map(crop).collect())
        };
        let (inks, fine_crops) = (measure(&crops(CROP)), crops(FINE_CROP));
        let planes = |(ink, crop): (Ink, &Crop)| [ink.strength, ink.tint, fine(crop)];
        let planes = inks.into_iter().zip(&fine_crops.0).flat_map(planes);
        let sums: Vec<f32> = planes.map(|plane| plane.iter().sum()).collect();
        let expected: Vec<f32> =
            include_str!("ink-sums.txt").split_whitespace().map(|n| n.parse().unwrap()).collect();
        assert_eq!(sums.len(), expected.len());
        sums.iter()
            .zip(expected)
            .for_each(|(sum, wanted)| assert!((sum - wanted).abs() < 0.1, "{sum} {wanted}"));
    }
}
