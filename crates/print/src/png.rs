//! Pages as PNG.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, StrokeDash, Transform,
};
use ttf_parser::OutlineBuilder;

use crate::canvas::{Ink, Page, Shape, Stroke, Text};
use crate::font;

const PIXELS_A_POINT: f32 = 2.0;

/// A drawing is cut off only by the page's edge.
pub fn write(page: &Page) -> Vec<u8> {
    let [width, height] = page.size.map(|length| ((length * PIXELS_A_POINT).ceil() as u32).max(1));
    let mut canvas = Canvas(Pixmap::new(width, height).expect("a page has a modest size"));
    canvas.0.fill(Color::WHITE);
    for shape in page.drawings.iter().flat_map(|drawing| &drawing.shapes) {
        match shape {
            Shape::Line(stroke) => canvas.stroke(stroke),
            Shape::Polygon(corners, ink) => {
                canvas.fill(trace(corners), *ink, Transform::identity())
            }
        }
    }
    for (ink, boxes) in &page.boxes {
        let mut path = PathBuilder::new();
        let rectangles =
            boxes.iter().filter_map(|&[x, y, wide, tall]| Rect::from_xywh(x, y, wide, tall));
        rectangles.for_each(|rectangle| path.push_rect(rectangle));
        canvas.fill(path, *ink, Transform::identity());
    }
    page.texts.iter().for_each(|text| canvas.write(text));
    canvas.0.encode_png().expect("writing to memory does not fail")
}

struct Canvas(Pixmap);

impl Canvas {
    fn fill(&mut self, path: PathBuilder, ink: Ink, place: Transform) {
        if let Some(path) = path.finish() {
            self.0.fill_path(&path, &paint(ink), FillRule::Winding, in_pixels(place), None);
        }
    }

    fn stroke(&mut self, stroke: &Stroke) {
        let pen = tiny_skia::Stroke {
            width: stroke.width,
            line_cap: if stroke.is_round { LineCap::Round } else { LineCap::Butt },
            line_join: LineJoin::Round,
            dash: stroke.dash.and_then(|length| StrokeDash::new(vec![length; 2], 0.0)),
            ..Default::default()
        };
        if let Some(path) = trace(&stroke.points).finish() {
            self.0.stroke_path(
                &path,
                &paint(stroke.ink),
                &pen,
                in_pixels(Transform::identity()),
                None,
            );
        }
    }

    fn write(&mut self, text: &Text) {
        let mut place = Transform::from_translate(text.at[0], text.at[1]).pre_rotate(text.angle);
        for glyph in font::glyphs(&text.text) {
            let scale = text.size * glyph.font.ems(1.0_f32);
            let mut outline = Outline(PathBuilder::new());
            glyph.font.face.outline_glyph(glyph.id, &mut outline);
            self.fill(outline.0, text.ink, place.pre_scale(scale, -scale));
            place = place.pre_translate(text.size * glyph.advance(), 0.0);
        }
    }
}

fn in_pixels(place: Transform) -> Transform {
    place.post_scale(PIXELS_A_POINT, PIXELS_A_POINT)
}

fn paint([red, green, blue]: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn trace(points: &[[f32; 2]]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (index, &[x, y]) in points.iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
