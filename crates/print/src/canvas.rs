//! A page as lines, boxes and text, which both PDF and SVG can draw. Lengths are points from the top left.

use crate::font;

/// Red, green and blue.
pub type Ink = [u8; 3];

pub const BLACK: Ink = [0; 3];
pub const GREY: Ink = [100; 3];

pub struct Page {
    pub size: [f32; 2],
    /// These lie under the boxes, in order.
    pub strokes: Vec<Stroke>,
    /// Each lot is filled as one shape, so that no seams show between its boxes.
    pub boxes: Vec<(Ink, Vec<[f32; 4]>)>,
    pub texts: Vec<Text>,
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
    pub ink: Ink,
}

/// How much of a text's width lies left of its anchor.
pub const LEFT: f32 = 0.0;
pub const CENTRE: f32 = 0.5;
pub const RIGHT: f32 = 1.0;

impl Page {
    pub fn new(size: [f32; 2]) -> Self {
        Self { size, strokes: Vec::new(), boxes: Vec::new(), texts: Vec::new() }
    }

    /// Each box is left, top, width and height.
    pub fn fill(&mut self, ink: Ink, boxes: impl IntoIterator<Item = [f32; 4]>) {
        self.boxes.push((ink, boxes.into_iter().collect()));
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
        self.texts.push(Text { at: [x - anchor * size * font::width(&text), y], text, size, ink });
    }
}

/// To a hundredth of a point, which keeps the files small.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
