//! Colours that suit a host page's background, and can be read on it.

use std::fmt;

/// WCAG's least contrast for text, and a little for rounding.
const LEGIBLE: f32 = 4.55;
const BLACK: Rgb = Rgb([0; 3]);
const WHITE: Rgb = Rgb([255; 3]);

/// A colour in sRGB. It is written as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// From `#rgb` or `#rrggbb`, where the `#` may be left out.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text
            .trim()
            .trim_start_matches('#')
            .chars()
            .map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<_>>>()?[..] {
            [r, g, b] => Some(Self([r, g, b].map(|digit| 17 * digit))),
            [r, rr, g, gg, b, bb] => Some(Self([16 * r + rr, 16 * g + gg, 16 * b + bb])),
            _ => None,
        }
    }

    /// As WCAG measures it, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let [a, b] = [self, other].map(|colour| colour.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// Whether white is easier to read on it than black.
    pub fn is_dark(self) -> bool {
        self.contrast(WHITE) > self.contrast(BLACK)
    }

    fn luminance(self) -> f32 {
        let linear = |share: f32| {
            if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
        };
        let [red, green, blue] = self.0.map(|channel| linear(f32::from(channel) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn mixed(self, other: Self, percent: u16) -> Self {
        let mix = |at: usize| {
            (u16::from(self.0[at]) * (100 - percent) + u16::from(other.0[at]) * percent) / 100
        };
        Self([0, 1, 2].map(|at| mix(at) as u8))
    }

    /// The nearest colour on the way to `goal` that is good enough, or else that.
    fn towards(self, goal: Self, is_enough: impl Fn(Self) -> bool) -> Self {
        (0..100)
            .map(|percent| self.mixed(goal, percent))
            .find(|&colour| is_enough(colour))
            .unwrap_or(goal)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// The colours that go with a background, which itself is never changed.
#[derive(Clone, Copy, Debug)]
pub struct Palette(pub Rgb);

impl Palette {
    /// For the board and the keys: a tint of the background, light or dark enough for every mark.
    pub fn surface(self) -> Rgb {
        let (paper, ink) = self.extremes();
        self.0
            .towards(paper, |colour| colour.contrast(ink) >= if ink == BLACK { 19.5 } else { 16.0 })
    }

    /// The surface, with this many per cent of ink in it.
    pub fn shade(self, percent: u16) -> Rgb {
        self.surface().mixed(self.extremes().1, percent.min(100))
    }

    /// The colour, lightened or darkened until it can be read on the background and on any cell.
    pub fn legible(self, colour: Rgb) -> Rgb {
        // No selected, shaded or coloured cell is nearer to the ink than this.
        let cell = Rgb([if self.0.is_dark() { 78 } else { 208 }; 3]);
        let ink = self.extremes().1;
        let is_legible = |own: Rgb| {
            own.is_dark() == ink.is_dark()
                && [self.0, cell].iter().all(|&under| own.contrast(under) >= LEGIBLE)
        };
        colour.towards(ink, is_legible)
    }

    /// The plainest paper and ink of the background's kind.
    fn extremes(self) -> (Rgb, Rgb) {
        if self.0.is_dark() { (BLACK, WHITE) } else { (WHITE, BLACK) }
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    #[test]
    fn any_text_colour_is_made_legible_on_any_background_and_a_good_one_is_kept() {
        let steps = [0, 60, 118, 170, 255];
        let colours = Vec::from_iter(iproduct!(steps, steps, steps).map(|rgb| Rgb(rgb.into())));
        for (&background, &text) in iproduct!(&colours, &colours) {
            let palette = Palette(background);
            for under in [background, palette.surface(), palette.shade(13)] {
                assert!(
                    palette.legible(text).contrast(under) >= 4.5,
                    "{text} on {under} for {background}"
                );
            }
        }
        let [paper, navy] = ["#FFF", "102a43"].map(|text| Rgb::parse(text).unwrap());
        assert_eq!(Palette(paper).legible(navy).to_string(), "#102a43");
        assert!((paper.contrast(BLACK) - 21.0).abs() < 0.01);
    }
}
