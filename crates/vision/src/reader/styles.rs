//! Tells an app's entries from its givens. Both are set in type, so only comparing them can.

use itertools::Itertools;
use nonet_grid::{Cell, CellSet, Digit};

use super::classify::Guess;
use super::groups::{groups, parting};
use super::ink::{Ink, difference, inner, opponents};
use super::plane::quantile;
use super::rectify::{CROP, Crop, Crops};

const FEWEST_GIVENS: usize = 17;
/// Not doubtful, yet open to repair.
const FIRM: f32 = 3.5;
const UNSURE: f32 = 1.0;
/// Colours this far apart are two inks.
const OTHER_INK: f32 = 30.0;
/// Grounds this far apart are two shades.
const OTHER_GROUND: f32 = 5.0;

/// How one cell is drawn. Colours are lightness, then red and blue against green.
struct Style {
    digit: Option<Digit>,
    ink: [f32; 3],
    ground: [f32; 3],
    /// The strokes' width, in samples.
    weight: f32,
    /// How far the ink is from the ground, summed over the cell.
    mass: f32,
    /// The share of samples that match the ground, but for compression.
    evenness: f32,
}

/// The styles of a board's cells, and which cells hold a typeset digit.
struct Board<'a> {
    styles: &'a [Style],
    typeset: CellSet,
}

/// Each way in which the typeset digits fall into givens and entries, as its entries and the log
/// odds to give them, the likeliest first. One way has none.
pub fn typeset_entries(crops: &Crops, inks: &[Ink], guesses: &[Guess]) -> Vec<(CellSet, f32)> {
    let style = |index: usize| Style::of(&crops.0[index], &inks[index], guesses[index].digit());
    let typeset = CellSet::ALL.filter(|cell| guesses[cell.index()].is_given());
    let board = Board { styles: &Vec::from_iter((0..81).map(style)), typeset };
    // In a photo, shadow and focus change lightness and weight, so only a clear colour counts.
    let is_screenshot = board.is_evenly_lit();
    let mut givens = board.by_colour(if is_screenshot { 0.7 } else { 0.0 });
    if is_screenshot {
        givens.extend(board.by_strength());
        givens.extend(board.by_shading());
    }
    // As a last resort: apps that set both alike still mark a wrong entry's cell.
    let is_marked_out =
        |cell| CellSet::ALL.filter(|other| board.share_ground(cell, other)).len() <= 4;
    let marked_out = is_screenshot.then(|| typeset.filter(is_marked_out));
    let splits =
        givens.into_iter().filter(|givens| givens.len() >= FEWEST_GIVENS && *givens != typeset);
    let firm = splits.map(|givens| typeset - givens).chain([CellSet::EMPTY]).unique();
    firm.map(|entries| (entries, FIRM)).chain(marked_out.map(|entries| (entries, UNSURE))).collect()
}

impl Board<'_> {
    fn style(&self, cell: Cell) -> &Style {
        &self.styles[cell.index()]
    }

    fn share_ground(&self, a: Cell, b: Cell) -> bool {
        difference(self.style(a).ground, self.style(b).ground).iter().all(|&d| d < OTHER_GROUND)
    }

    /// A screen's cells are flat, and many have the very same ground.
    fn is_evenly_lit(&self) -> bool {
        let alike = |style: &Style| {
            self.styles
                .iter()
                .filter(|other| (other.ground[0] - style.ground[0]).abs() < 0.7)
                .count()
        };
        quantile(self.styles.iter().map(|style| style.evenness), 0.5) > 0.6
            && self.styles.iter().map(alike).max() >= Some(25)
    }

    /// Each large set of one colour, the plainest first, alone and with each other colour.
    fn by_colour(&self, lightness_counts: f32) -> Vec<CellSet> {
        let colours = groups(self.typeset, |a, b| {
            let [light, red, blue] = difference(self.style(a).ink, self.style(b).ink);
            (light * lightness_counts).max(red).max(blue) < OTHER_INK
        });
        let plainness = |group: &CellSet| {
            let mean =
                |of: fn(&Style) -> f32| quantile(group.iter().map(|c| of(self.style(c))), 0.5);
            mean(Style::contrast) - 2.0 * mean(|style| style.ink[1].abs().max(style.ink[2].abs()))
        };
        let large = colours.iter().filter(|group| group.len() >= FEWEST_GIVENS);
        let mut givens = Vec::new();
        for &main in large.sorted_by(|a, b| plainness(b).total_cmp(&plainness(a))) {
            // One colour may hold entries too, if it is only the wrong ones that have another.
            let within = Self { typeset: main, ..*self };
            if lightness_counts > 0.0 && colours.len() > 1 {
                givens.extend(within.by_strength().into_iter().chain(within.by_shading()));
            }
            // Givens may be recoloured, as when a digit is highlighted.
            givens.extend([main].into_iter().chain(colours.iter().map(|&other| main | other)));
        }
        givens
    }

    /// The darker or bolder digits, by each measure under which they form a class of their own.
    fn by_strength(&self) -> Vec<CellSet> {
        let cells = || self.typeset.iter().map(|cell| self.style(cell));
        let Some(strongest) = cells().max_by(|a, b| a.contrast().total_cmp(&b.contrast())) else {
            return Vec::new();
        };
        // A highlight changes a cell's ground, and so how far any ink can be from it.
        let room = |style: &Style| (strongest.ink[0] - style.ground[0]).abs().max(1.0);
        // An 8 has more ink than a 1, so each digit is set against the heaviest of its value.
        let mass = |style: &Style| {
            let same = cells().filter(|other| other.digit == style.digit);
            style.mass / room(style) / same.map(|s| s.mass / room(s)).fold(1.0, f32::max)
        };
        let measures: [&dyn Fn(&Style) -> f32; 3] =
            [&|style| style.contrast() / room(style), &|style| style.weight, &mass];
        let stronger = |measure: &dyn Fn(&Style) -> f32| {
            let of = |cell: Cell| measure(self.style(cell));
            let least = parting(self.typeset.iter().map(of), 1.16)?;
            let has_gap =
                !self.typeset.iter().any(|cell| (least / 1.05..least).contains(&of(cell)));
            has_gap.then(|| self.typeset.filter(|cell| of(cell) >= least))
        };
        measures.into_iter().filter_map(stronger).collect()
    }

    /// Some apps shade the givens' cells, in a colour that no empty cell has. A highlight may lie
    /// over that, or under it.
    fn by_shading(&self) -> Vec<CellSet> {
        let blank = CellSet::ALL.filter(|cell| self.style(cell).digit.is_none());
        let shaded = self.typeset.filter(|cell| !blank.iter().any(|b| self.share_ground(cell, b)));
        let shades = groups(shaded, |a, b| self.share_ground(a, b));
        let main = shades.into_iter().max_by_key(|shade| shade.len());
        // With no empty cell to compare, a plain ground and a highlight could be the same two shades.
        let is_telling =
            |givens: &CellSet| !blank.is_empty() || (self.typeset - *givens).len() > 30;
        main.into_iter().chain([shaded]).filter(is_telling).collect()
    }
}

impl Style {
    fn of(crop: &Crop, ink: &Ink, digit: Option<Digit>) -> Self {
        let strength = |index: usize| ink.strength[index];
        let peak = quantile(inner().map(strength), 0.985).max(0.01);
        let core = inner().filter(|&index| strength(index) >= 0.85 * peak);
        let colour =
            |of: usize| quantile(core.clone().map(|index| opponents(crop[index])[of]), 0.5);

        // A stroke's area is its width times half its outline.
        let area: f32 = inner().map(|index| strength(index).max(0.0)).sum();
        let slope =
            |i: usize| (strength(i + 1) - strength(i)).hypot(strength(i + CROP) - strength(i));
        let away = inner().map(|index| (opponents(crop[index])[0] - ink.ground[0]).abs());
        Self {
            digit,
            ink: [0, 1, 2].map(colour),
            ground: ink.ground,
            weight: 2.0 * area / inner().map(slope).sum::<f32>().max(0.01),
            mass: away.clone().sum(),
            evenness: away.filter(|&away| away < 2.5).count() as f32 / inner().count() as f32,
        }
    }

    fn contrast(&self) -> f32 {
        (self.ink[0] - self.ground[0]).abs()
    }
}
