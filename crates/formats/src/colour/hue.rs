//! Colours, by the names that people give them.

use serde_json::Value as Json;

use super::Colour;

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

    /// That of [`Colour::of`].
    pub fn of(colour: &Json) -> Option<Self> {
        Some(Self::nearest(Colour::of(colour)?.channels.map(f64::from)))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_has_its_hue_however_it_is_written() {
        for name in ["white", "grey", "black", "red", "orange", "yellow", "green", "blue", "pink"] {
            assert_eq!(Hue::of(&name.into()), Hue::named(name));
        }
        for green in ["#0c0", "#00CC00ff", "rgb(0, 204, 0)", "rgba(0 204 0 / 0.5)"] {
            assert_eq!(Hue::of(&green.into()), Some(Hue::Green), "{green}");
        }
        assert_eq!(Hue::of(&"rgba(0, 204, 0, 0)".into()), None);
    }
}
