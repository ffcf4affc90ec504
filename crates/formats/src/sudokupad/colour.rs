//! Colours, by the names that people give them.

use serde_json::Value as Json;

use crate::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hue {
    White,
    Grey,
    Black,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    /// With pink, since setters use either word for the same lines.
    Purple,
}

impl Hue {
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "white" => Self::White,
            "grey" | "gray" | "silver" | "lightgrey" | "lightgray" => Self::Grey,
            "black" => Self::Black,
            "red" => Self::Red,
            "orange" | "peach" | "brown" => Self::Orange,
            "yellow" | "gold" | "golden" => Self::Yellow,
            "green" | "lime" => Self::Green,
            "blue" | "cyan" | "teal" | "turquoise" => Self::Blue,
            "purple" | "pink" | "magenta" | "violet" | "lavender" => Self::Purple,
            _ => return None,
        })
    }

    /// None if nothing shows. A colour that cannot be read counts as grey, so it is not overlooked.
    pub fn of(colour: &Json) -> Option<Self> {
        let text = json::text(colour).to_lowercase();
        if matches!(&*text, "" | "none" | "transparent") {
            return None;
        }
        match channels(text.trim_start_matches('#')) {
            Some([.., 0]) => None,
            Some([red, green, blue, _]) => Some(Self::nearest([red, green, blue].map(f64::from))),
            None => Self::named(&text).or(Some(Self::Grey)),
        }
    }

    /// Whether people might call the one by the other's name.
    pub fn is_near(self, other: Self) -> bool {
        use Hue::*;
        let pairs = [
            (Grey, Black),
            (Red, Orange),
            (Orange, Yellow),
            (Green, Blue),
            (Blue, Purple),
            (Purple, Red),
        ];
        pairs.contains(&(self, other)) || pairs.contains(&(other, self))
    }

    fn nearest([red, green, blue]: [f64; 3]) -> Self {
        let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
        if high - low < 24.0 {
            return match high {
                ..70.0 => Self::Black,
                ..248.0 => Self::Grey,
                _ => Self::White,
            };
        }
        // The angle round the colour wheel, from red.
        let angle = (3f64.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
        match angle.rem_euclid(360.0) {
            15.0..45.0 => Self::Orange,
            45.0..70.0 => Self::Yellow,
            70.0..170.0 => Self::Green,
            170.0..255.0 => Self::Blue,
            255.0..345.0 => Self::Purple,
            _ => Self::Red,
        }
    }
}

/// Red, green, blue and opacity. Shortened JSON has one digit for black and for white.
pub fn channels(hex: &str) -> Option<[u8; 4]> {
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
