//! Tells an app's entries from its givens. Both are set in type, so only comparing them can.

use itertools::Itertools;
use nonet_grid::{Cell, CellSet};

use super::classify::Guess;
use super::ink::{Ink, inner, opponents};
use super::plane::quantile;
use super::rectify::{CROP, Crop, Crops};

const FEWEST_GIVENS: usize = 17;
/// Not doubtful, yet open to repair.
const FIRM: f32 = 3.5;
const UNSURE: f32 = 1.0;

/// How one cell is drawn. Colours are lightness, then red and blue against green.
struct Style {
    ink: [f32; 3],
    ground: [f32; 3],
    /// The strokes' width, in samples.
    weight: f32,
    /// The share of samples that match the ground exactly.
    evenness: f32,
}

/// Each way in which the typeset digits fall into givens and entries, as its entries and the log
/// odds to give them, the likeliest first. One way has none.
pub fn typeset_entries(crops: &Crops, inks: &[Ink], guesses: &[Guess]) -> Vec<(CellSet, f32)> {
    let styles: Vec<_> = crops.0.iter().zip(inks).map(|(crop, ink)| Style::of(crop, ink)).collect();
    let style = |cell: Cell| &styles[cell.index()];
    let typeset = CellSet::ALL.filter(|cell| guesses[cell.index()].is_given());
    let blank = CellSet::ALL.filter(|cell| guesses[cell.index()].digit().is_none());
    // In a photo, shadow and focus change lightness and weight, so only a clear colour counts.
    let is_screenshot = quantile(styles.iter().map(|style| style.evenness), 0.5) > 0.7;
    let lightness_counts = if is_screenshot { 0.7 } else { 0.0 };

    let by_colour = groups(typeset, |a, b| {
        let [light, red, blue] = difference(style(a).ink, style(b).ink);
        (light * lightness_counts).max(red).max(blue) < 30.0
    });
    let plainness = |group: &CellSet| {
        let mean =
            |of: &dyn Fn(&Style) -> f32| quantile(group.iter().map(|cell| of(style(cell))), 0.5);
        mean(&|s| (s.ink[0] - s.ground[0]).abs())
            - 2.0 * mean(&|s| s.ink[1].abs().max(s.ink[2].abs()))
    };
    let large = by_colour.iter().filter(|group| group.len() >= FEWEST_GIVENS);
    let mut givens = Vec::new();
    for &main in large
        .sorted_by(|a, b| plainness(b).total_cmp(&plainness(a)))
        .filter(|_| by_colour.len() > 1)
    {
        // Givens may be recoloured, as when a digit is highlighted.
        givens.extend([main].into_iter().chain(by_colour.iter().map(|&other| main | other)));
    }
    let same_ground = |a, b| difference(style(a).ground, style(b).ground).iter().all(|&d| d < 4.0);
    if is_screenshot {
        givens.extend(bolder(typeset, |cell| style(cell).weight));
        // Some apps shade the givens' cells, in a colour that no empty cell has.
        givens.push(typeset.filter(|cell| !blank.iter().any(|empty| same_ground(cell, empty))));
    }
    // As a last resort: apps that set both alike still mark a wrong entry's cell.
    let is_marked_out = |cell| CellSet::ALL.filter(|other| same_ground(cell, other)).len() <= 4;
    let marked_out = is_screenshot.then(|| typeset.filter(is_marked_out));
    let splits =
        givens.into_iter().filter(|givens| givens.len() >= FEWEST_GIVENS && *givens != typeset);
    let firm = splits.map(|givens| typeset - givens).chain([CellSet::EMPTY]).unique();
    firm.map(|entries| (entries, FIRM)).chain(marked_out.map(|entries| (entries, UNSURE))).collect()
}

/// Cells joined by any chain of likenesses, so that a gradual change splits nothing.
fn groups(mut cells: CellSet, alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(seed) = cells.first() {
        let (mut group, mut added) = (CellSet::EMPTY, CellSet::of(seed));
        while !added.is_empty() {
            group |= added;
            cells -= added;
            added = cells.filter(|cell| added.iter().any(|member| alike(cell, member)));
        }
        groups.push(group);
    }
    groups
}

/// The heavier digits, if the weights fall into two clear classes (Otsu's split).
fn bolder(cells: CellSet, weight: impl Fn(Cell) -> f32) -> Option<CellSet> {
    let weights: Vec<_> = cells.iter().map(&weight).sorted_by(f32::total_cmp).collect();
    let mean = |part: &[f32]| part.iter().sum::<f32>() / part.len() as f32;
    let parting = |&count: &usize| {
        let (light, heavy) = weights.split_at(count);
        (light.len() * heavy.len()) as f32 * (mean(heavy) - mean(light)).powi(2)
    };
    let count = (1..weights.len()).max_by(|a, b| parting(a).total_cmp(&parting(b)))?;
    let (light, heavy) = weights.split_at(count);
    let is_clear = mean(heavy) > 1.25 * mean(light) && heavy[0] > 1.03 * light[count - 1];
    is_clear.then(|| cells.filter(|cell| weight(cell) >= heavy[0]))
}

fn difference(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [0, 1, 2].map(|plane| (a[plane] - b[plane]).abs())
}

impl Style {
    fn of(crop: &Crop, ink: &Ink) -> Self {
        let strength = |index: usize| ink.strength[index];
        let peak = quantile(inner().map(strength), 0.985).max(0.01);
        let core = inner().filter(|&index| strength(index) >= 0.85 * peak);
        let colour =
            |of: usize| quantile(core.clone().map(|index| opponents(crop[index])[of]), 0.5);

        // A stroke's area is its width times half its outline.
        let area: f32 = inner().map(|index| strength(index).max(0.0)).sum();
        let slope =
            |i: usize| (strength(i + 1) - strength(i)).hypot(strength(i + CROP) - strength(i));
        let even = inner().filter(|&index| (opponents(crop[index])[0] - ink.ground[0]).abs() < 0.8);
        Self {
            ink: [0, 1, 2].map(colour),
            ground: ink.ground,
            weight: 2.0 * area / inner().map(slope).sum::<f32>().max(0.01),
            evenness: even.count() as f32 / inner().count() as f32,
        }
    }
}
