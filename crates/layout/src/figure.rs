//! Plain figures, which any medium can draw. Lengths are in cells, from the top left. Links and saved
//! games hold them as JSON, so their names never change.

use serde::{Deserialize, Serialize};

/// The width of a figure 0, as a share of the font's size.
pub(crate) const DIGIT_WIDTH: f32 = 0.64;

/// Across, then down.
pub type Point = [f32; 2];

/// What a figure is drawn in. The medium chooses the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Paint {
    /// As the givens.
    Ink,
    /// As the lines between cells.
    Rule,
    /// As the background.
    Paper,
    /// A light grey, over which a digit is clear.
    Shade,
    /// A little darker than that.
    Grey,
    /// As light as [`Self::Grey`].
    Blue,
    /// As light as [`Self::Grey`].
    Green,
    /// As light as [`Self::Grey`].
    Purple,
    /// Black, even where the givens are light.
    Black,
    /// White, even where the background is dark.
    White,
    /// A setter's own red, green and blue, as it looks on white.
    Colour([u8; 3]),
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum Figure {
    /// A line with round ends and corners.
    Line { points: Vec<Point>, width: f32, paint: Paint },
    /// A straight line of dashes in [`Paint::Ink`]. Dashes and gaps are each `dash` long.
    Dashes { ends: [Point; 2], width: f32, dash: f32 },
    /// A filled rectangle.
    Block { centre: Point, size: [f32; 2], paint: Paint },
    /// A filled circle.
    Disc { centre: Point, radius: f32, paint: Paint },
    /// Any other filled shape.
    Polygon { points: Vec<Point>, paint: Paint },
    /// One line of text, in a font of this size, turned clockwise by `angle` degrees.
    Label { text: String, centre: Point, size: f32, angle: f32, paint: Paint },
}

impl Figure {
    /// Its points, and how far it reaches across and down from each.
    pub(crate) fn extent(&self) -> (&[Point], [f32; 2]) {
        use std::slice::from_ref;
        match self {
            Self::Line { points, width, .. } => (points, [width / 2.0; 2]),
            Self::Dashes { ends, .. } => (ends, [0.0; 2]),
            Self::Block { centre, size, .. } => (from_ref(centre), size.map(|length| length / 2.0)),
            Self::Disc { centre, radius, .. } => (from_ref(centre), [*radius; 2]),
            Self::Polygon { points, .. } => (points, [0.0; 2]),
            Self::Label { text, centre, size, .. } => {
                let width = DIGIT_WIDTH * size * text.chars().count() as f32;
                (from_ref(centre), [width / 2.0, size / 2.0])
            }
        }
    }
}
