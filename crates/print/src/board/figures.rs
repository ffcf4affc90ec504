//! Puts a sketch's figures on a page.

use nonet_layout::{Figure, Paint, Point, Sketch};

use crate::canvas::{BLACK, Drawing, GREY, Ink, Page, Shape, Stroke, Text};
use crate::font;
use crate::words::printable;

/// A thinner line may vanish on a printer.
const THINNEST: f32 = 0.4;
/// How far a drawing may reach past its margins, in cells: enough for the grid's border.
const BLEED: f32 = 0.05;
/// No length, in cells, is taken to be more than this. A link can claim any.
const LONGEST: f32 = 100.0;

/// How far a drawing reaches outside its grid, in cells: to the left, above, to the right and below.
pub fn margins(sketch: &Sketch) -> [f32; 4] {
    sketch.margins().map(|margin| margin + BLEED)
}

/// Turns lengths in cells into places on a page.
#[derive(Clone, Copy)]
pub struct Pen {
    /// The grid's top left corner.
    pub origin: [f32; 2],
    /// A cell's side.
    pub step: f32,
}

impl Pen {
    /// Whatever lies outside the sketch's margins is cut off.
    pub fn sketch(self, page: &mut Page, sketch: &Sketch) {
        let side = sketch.size().side() as f32;
        let [left, top, right, bottom] = margins(sketch);
        let is_inside = |[x, y]: Point| {
            (-left..side + right).contains(&x) && (-top..side + bottom).contains(&y)
        };
        for figure in sketch.figures() {
            if let &Figure::Label { ref text, centre, size, angle, paint } = figure
                && is_inside(centre)
            {
                let size = size.clamp(0.0, side);
                page.texts.push(self.text(printable(text), centre, size, angle, ink(paint)));
            }
        }
        self.shapes(page, sketch, sketch.figures());
    }

    /// All of the figures but labels, within the sketch's margins.
    pub fn shapes<'a>(
        self,
        page: &mut Page,
        sketch: &Sketch,
        figures: impl IntoIterator<Item = &'a Figure>,
    ) {
        let ([left, top, right, bottom], side) = (margins(sketch), sketch.size().side() as f32);
        let [x, y] = self.place([-left, -top]);
        page.drawings.push(Drawing {
            frame: [x, y, self.length(left + side + right), self.length(top + side + bottom)],
            shapes: figures.into_iter().filter_map(|figure| self.shape(figure)).collect(),
        });
    }

    /// The middle of its capitals is at `centre`, and it is turned about there.
    pub fn text(self, text: String, centre: Point, size: f32, angle: f32, ink: Ink) -> Text {
        let ([x, y], size) = (self.place(centre), self.length(size));
        let (back, down) = (size * font::width(&text) / 2.0, size * font::cap_height() / 2.0);
        let mut text = Text { text, at: [x, y], size, angle: angle % 360.0, ink };
        let [cos, sin] = text.direction();
        text.at = [x - back * cos - down * sin, y - back * sin + down * cos];
        text
    }

    fn length(self, cells: f32) -> f32 {
        cells.clamp(-LONGEST, LONGEST) * self.step
    }

    fn place(self, point: Point) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + self.length(point[axis]))
    }

    /// None for a label.
    fn shape(self, figure: &Figure) -> Option<Shape> {
        let places = |points: &[Point]| points.iter().map(|&point| self.place(point)).collect();
        let stroke = |points: &[Point], width: f32, paint| Stroke {
            points: places(points),
            width: self.length(width).max(THINNEST),
            ink: ink(paint),
            is_round: true,
            dash: None,
        };
        Some(match *figure {
            Figure::Line { ref points, width, paint } => Shape::Line(stroke(points, width, paint)),
            Figure::Disc { centre, radius, paint } => {
                Shape::Line(stroke(&[centre; 2], 2.0 * radius, paint))
            }
            Figure::Dashes { ends, width, dash } => Shape::Line(Stroke {
                is_round: false,
                dash: Some(self.length(dash).max(THINNEST)),
                ..stroke(&ends, width, Paint::Ink)
            }),
            Figure::Block { centre: [x, y], size: [width, height], paint } => {
                let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
                let corners = corners.map(|[right, down]| [x + right * width, y + down * height]);
                Shape::Polygon(places(&corners), ink(paint))
            }
            Figure::Polygon { ref points, paint } => Shape::Polygon(places(points), ink(paint)),
            _ => return None,
        })
    }
}

fn ink(paint: Paint) -> Ink {
    match paint {
        Paint::Rule => GREY,
        Paint::Paper | Paint::White => [255; 3],
        Paint::Shade => [228; 3],
        Paint::Grey => [190; 3],
        Paint::Blue => [140, 190, 240],
        Paint::Green => [140, 215, 140],
        Paint::Purple => [215, 170, 235],
        Paint::Colour(colour) => colour,
        _ => BLACK,
    }
}
