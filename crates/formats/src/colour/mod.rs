//! A setter's colours, as paints and by name.

mod hue;

use nonet_layout::Paint;
use serde_json::Value as Json;

use crate::json;
pub use hue::Hue;

/// A colour is a grey if its channels are all closer together than this.
const GREY_SPREAD: u8 = 24;
/// The fills that SudokuPad leaves opaque: black, its own grey, and white.
const SOLID: [[u8; 3]; 3] = [[0; 3], [0xcf; 3], [0xff; 3]];

#[derive(Clone, Copy)]
pub struct Colour {
    channels: [u8; 3],
    /// From 0 to 1, if the setter gave it.
    opacity: Option<f32>,
}

impl Colour {
    pub const BLACK: Self = Self::solid(0);
    pub const GREY: Self = Self::solid(0xcf);
    pub const WHITE: Self = Self::solid(0xff);

    const fn solid(level: u8) -> Self {
        Self { channels: [level; 3], opacity: None }
    }

    /// None if nothing shows. A colour that cannot be read is grey, so that it is not lost.
    pub fn of(colour: &Json) -> Option<Self> {
        let text = json::text(colour).to_lowercase();
        if matches!(&*text, "" | "none" | "transparent") {
            return None;
        }
        let read = Self::from_hex(text.trim_start_matches('#'))
            .or_else(|| Self::from_function(&text))
            .or_else(|| Hue::named(&text).map(Self::from_hue));
        Some(read.unwrap_or(Self::GREY)).filter(|colour| colour.opacity != Some(0.0))
    }

    /// As SudokuPad fills a shape with it: half transparent, unless it says otherwise.
    pub fn as_fill(self) -> Self {
        let is_solid = self.opacity.is_some() || SOLID.contains(&self.channels);
        if is_solid { self } else { self.faded(0.5) }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: Some(self.opacity.unwrap_or(1.0) * opacity.clamp(0.0, 1.0)), ..self }
    }

    pub fn is_translucent(self) -> bool {
        self.opacity.is_some_and(|opacity| opacity < 0.9)
    }

    /// As it looks on white. Greys become the paints that follow the theme.
    pub fn paint(self) -> Paint {
        let opacity = self.opacity.unwrap_or(1.0);
        let mixed = self.channels.map(|own| (255.0 - opacity * f32::from(255 - own)).round() as u8);
        let [red, green, blue] = self.channels;
        if red.max(green).max(blue) - red.min(green).min(blue) >= GREY_SPREAD {
            return Paint::Colour(mixed);
        }
        match mixed[1] {
            ..70 => Paint::Ink,
            70..145 => Paint::Rule,
            145..215 => Paint::Grey,
            215..248 => Paint::Shade,
            248.. => Paint::Paper,
        }
    }

    fn from_hex(hex: &str) -> Option<Self> {
        let [red, green, blue, alpha] = channels(hex)?;
        let opacity = matches!(hex.len(), 4 | 8).then(|| f32::from(alpha) / 255.0);
        Some(Self { channels: [red, green, blue], opacity })
    }

    /// `rgb(…)` or `rgba(…)`.
    fn from_function(text: &str) -> Option<Self> {
        let list = text.strip_prefix("rgb")?.split_once('(')?.1.strip_suffix(')')?;
        let fields = list.split([',', ' ', '/']).filter(|field| !field.is_empty());
        let mut numbers = fields.map(|field| field.parse::<f32>().ok().filter(|n| n.is_finite()));
        let channels = [numbers.next()??, numbers.next()??, numbers.next()??].map(|n| n as u8);
        Some(Self { channels, opacity: numbers.next().flatten().map(|n| n.clamp(0.0, 1.0)) })
    }

    fn from_hue(hue: Hue) -> Self {
        let channels = match hue {
            Hue::White => return Self::WHITE,
            Hue::Grey => return Self::GREY,
            Hue::Black => return Self::BLACK,
            Hue::Red => [0xe6, 0x26, 0x1f],
            Hue::Orange => [0xf0, 0x90, 0x30],
            Hue::Yellow => [0xf7, 0xd0, 0x38],
            Hue::Green => [0x50, 0xc0, 0x48],
            Hue::Blue => [0x34, 0x90, 0xe6],
            Hue::Purple => [0xd2, 0x5b, 0xe7],
        };
        Self { channels, opacity: None }
    }
}

/// Red, green, blue and opacity. Shortened JSON has one digit for black and for white.
fn channels(hex: &str) -> Option<[u8; 4]> {
    let digits: Vec<u8> =
        hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
    let channels = match digits.len() {
        1 => vec![digits[0] * 17; 3],
        3 | 4 => digits.iter().map(|digit| digit * 17).collect(),
        6 | 8 => digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
        _ => return None,
    };
    Some([channels[0], channels[1], channels[2], *channels.get(3).unwrap_or(&255)])
}
