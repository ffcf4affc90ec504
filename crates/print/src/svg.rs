//! Pages as SVG. Text becomes outlines, so the image needs no font, and holds nobody's markup.

use std::collections::BTreeMap;
use std::fmt::Write;

use ttf_parser::OutlineBuilder;

use crate::canvas::{Drawing, Ink, Page, Shape, Stroke, Text, rounded};
use crate::font::{self, Glyph};

pub fn write(page: &Page) -> String {
    let [width, height] = page.size;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"><defs>"##
    );
    let used = page.texts.iter().flat_map(|text| font::glyphs(&text.text));
    for (id, glyph) in BTreeMap::from_iter(used.map(|glyph| (id_of(glyph), glyph))) {
        let mut outline = Outline(String::new());
        glyph.font.face.outline_glyph(glyph.id, &mut outline);
        _ = write!(svg, r#"<path id="{id}" d="{}"/>"#, outline.0);
    }
    _ = write!(svg, r##"</defs><rect width="{width}" height="{height}" fill="#fff"/>"##);
    svg.extend(page.drawings.iter().map(drawing));
    for (ink, boxes) in &page.boxes {
        let outline = |sides: &[f32; 4]| {
            let [x, y, width, height] = sides.map(rounded);
            format!("M{x} {y}h{width}v{height}h-{width}z")
        };
        _ = write!(
            svg,
            r#"<path fill="{}" d="{}"/>"#,
            hex(*ink),
            String::from_iter(boxes.iter().map(outline))
        );
    }
    for &Text { ref text, at: [mut x, y], size, angle, ink } in &page.texts {
        let turn = match angle == 0.0 {
            true => String::new(),
            false => format!("rotate({} {} {}) ", rounded(angle), rounded(x), rounded(y)),
        };
        for glyph in font::glyphs(text) {
            let scale = size * glyph.font.ems(1.0_f32);
            let place = format!("{turn}matrix({scale} 0 0 -{scale} {} {})", rounded(x), rounded(y));
            _ = write!(
                svg,
                r##"<use href="#{}" fill="{}" transform="{place}"/>"##,
                id_of(glyph),
                hex(ink)
            );
            x += size * glyph.advance();
        }
    }
    svg + "</svg>\n"
}

/// It is the same in every image, so that several can stand inline in one page.
fn id_of(glyph: Glyph) -> String {
    format!("{}-{}", glyph.font.name, glyph.id.0)
}

/// An inner `svg` cuts off what lies outside it.
fn drawing(drawing: &Drawing) -> String {
    let [x, y, width, height] = drawing.frame.map(rounded);
    let shapes = String::from_iter(drawing.shapes.iter().map(|shape| match shape {
        Shape::Line(stroke) => polyline(stroke),
        Shape::Polygon(corners, ink) => {
            format!(r#"<polygon points="{}" fill="{}"/>"#, points(corners), hex(*ink))
        }
    }));
    format!(
        r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}">{shapes}</svg>"#
    )
}

fn points(points: &[[f32; 2]]) -> String {
    points.iter().map(|&[x, y]| format!("{},{} ", rounded(x), rounded(y))).collect()
}

fn polyline(stroke: &Stroke) -> String {
    format!(
        r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{}" stroke-linecap="{}" stroke-linejoin="round" stroke-dasharray="{}"/>"#,
        points(&stroke.points),
        hex(stroke.ink),
        rounded(stroke.width),
        if stroke.is_round { "round" } else { "butt" },
        rounded(stroke.dash.unwrap_or(0.0)),
    )
}

fn hex([red, green, blue]: Ink) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

struct Outline(String);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        _ = write!(self.0, "M{x} {y}");
    }

    fn line_to(&mut self, x: f32, y: f32) {
        _ = write!(self.0, "L{x} {y}");
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        _ = write!(self.0, "Q{x1} {y1} {x} {y}");
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        _ = write!(self.0, "C{x1} {y1} {x2} {y2} {x} {y}");
    }

    fn close(&mut self) {
        self.0.push('Z');
    }
}
