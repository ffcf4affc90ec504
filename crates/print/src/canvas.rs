//! A page as lines, boxes and text, which both PDF and SVG can draw. Lengths are points from the top left.

use crate::font;

/// Red, green and blue.
pub type Ink = [u8; 3];

pub const BLACK: Ink = [0; 3];
pub const GREY: Ink = [100; 3];

pub struct Page {
    pub size: [f32; 2],
    /// These lie under the boxes, in order.
    pub drawings: Vec<Drawing>,
    /// Each lot is filled as one shape, so that no seams show between its boxes.
    pub boxes: Vec<(Ink, Vec<[f32; 4]>)>,
    pub texts: Vec<Text>,
}

pub struct Drawing {
    /// Left, top, width and height. What lies outside is cut off.
    pub frame: [f32; 4],
    /// From the bottom up.
    pub shapes: Vec<Shape>,
}

pub enum Shape {
    Line(Stroke),
    /// It is filled, and has no outline.
    Polygon(Vec<[f32; 2]>, Ink),
}

/// A line through the points. With round ends, one that goes nowhere is a disc.
pub struct Stroke {
    pub points: Vec<[f32; 2]>,
    pub width: f32,
    pub ink: Ink,
    pub is_round: bool,
    /// The length of each dash and of each gap.
    pub dash: Option<f32>,
}

pub struct Text {
    pub text: String,
    /// The left end of the baseline.
    pub at: [f32; 2],
    pub size: f32,
    /// Clockwise about `at`, in degrees.
    pub angle: f32,
    pub ink: Ink,
}

impl Text {
    /// Across and down, along its baseline. It is rounded, because platforms' sines differ a little.
    pub fn direction(&self) -> [f32; 2] {
        let (sin, cos) = self.angle.to_radians().sin_cos();
        [cos, sin].map(|share| (share * 1000.0).round() / 1000.0)
    }
}

/// How much of a text's width lies left of its anchor.
pub const LEFT: f32 = 0.0;
pub const CENTRE: f32 = 0.5;
pub const RIGHT: f32 = 1.0;

impl Page {
    pub fn new(size: [f32; 2]) -> Self {
        Self { size, drawings: Vec::new(), boxes: Vec::new(), texts: Vec::new() }
    }

    /// Adds all that another page has, this far to the right.
    pub fn add(&mut self, mut other: Self, right: f32) {
        for drawing in &mut other.drawings {
            drawing.frame[0] += right;
            for Shape::Line(Stroke { points, .. }) | Shape::Polygon(points, _) in
                &mut drawing.shapes
            {
                points.iter_mut().for_each(|point| point[0] += right);
            }
        }
        other.boxes.iter_mut().flat_map(|(_, boxes)| boxes).for_each(|sides| sides[0] += right);
        other.texts.iter_mut().for_each(|text| text.at[0] += right);
        self.drawings.extend(other.drawings);
        self.boxes.extend(other.boxes);
        self.texts.extend(other.texts);
    }

    /// Each box is left, top, width and height.
    pub fn fill(&mut self, ink: Ink, boxes: impl IntoIterator<Item = [f32; 4]>) {
        self.boxes.push((ink, boxes.into_iter().collect()));
    }

    /// As [`Self::write`] in black, but smaller if it would be wider than `room`.
    pub fn write_within(&mut self, text: &str, at: [f32; 2], anchor: f32, size: f32, room: f32) {
        self.write(text, at, anchor, size.min(room / font::width(text)), BLACK);
    }

    pub fn write(
        &mut self,
        text: impl ToString,
        [x, y]: [f32; 2],
        anchor: f32,
        size: f32,
        ink: Ink,
    ) {
        let text = text.to_string();
        let at = [x - anchor * size * font::width(&text), y];
        self.texts.push(Text { text, at, size, angle: 0.0, ink });
    }
}

#[cfg(test)]
impl Page {
    /// The left, top, right and bottom of each lot of boxes, then of each text, then of each drawing.
    pub fn bounds(&self) -> Vec<[f32; 4]> {
        let around = |boxes: &[[f32; 4]]| {
            boxes.iter().fold([f32::MAX, f32::MAX, 0.0, 0.0], |[l, t, r, b], &[x, y, w, h]| {
                [l.min(x), t.min(y), r.max(x + w), b.max(y + h)]
            })
        };
        let texts = self.texts.iter().map(|&Text { ref text, at: [x, y], size, .. }| {
            [x, y - 0.8 * size, x + size * font::width(text), y + 0.25 * size]
        });
        let drawings = self.drawings.iter().map(|drawing| around(&[drawing.frame]));
        self.boxes.iter().map(|(_, boxes)| around(boxes)).chain(texts).chain(drawings).collect()
    }
}

/// To a hundredth of a point, which keeps the files small.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
