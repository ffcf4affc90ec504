//! Rectangles, circles and pills, turned or not.

use std::f32::consts::FRAC_PI_2;

use nonet_layout::{Figure, Paint, Point};

use super::{Canvas, Layer};
use crate::colour::Colour;

/// A circle up to this wide is a dot.
const WIDEST_DOT: f32 = 0.5;
/// A translucent shape of this area is shading, and not a mark.
const SMALLEST_SHADING: f32 = 0.8;
/// How many straight pieces make a rounded corner.
const PIECES: usize = 8;

pub struct Shape {
    pub centre: Point,
    pub size: [f32; 2],
    /// Of its corners. It is cut down to half the shorter side, which makes a circle or a pill.
    pub radius: f32,
    /// In degrees, clockwise.
    pub angle: f32,
    pub fill: Option<Colour>,
    /// Its paint and its width.
    pub border: Option<(Paint, f32)>,
}

impl Shape {
    /// White, with a thin outline.
    pub fn circle(centre: Point, width: f32) -> Self {
        let (fill, border) = (Some(Colour::WHITE), Some((Paint::Ink, 0.025)));
        Self { centre, size: [width; 2], radius: width, angle: 0.0, fill, border }
    }

    pub fn draw(&self, layer: Layer, canvas: &mut Canvas) {
        let Self { centre, size: [width, height], .. } = *self;
        if width <= 0.0 || height <= 0.0 {
            return;
        }
        let mut fill = self.fill.map(Colour::paint);
        let is_translucent = self.fill.is_some_and(Colour::is_translucent);
        if is_translucent && width * height >= SMALLEST_SHADING {
            let shading = fill.take().filter(|&paint| paint != Paint::Paper);
            shading.into_iter().for_each(|paint| canvas.add(Layer::Wash, self.filled(paint)));
        }
        let mut border = self.border.filter(|&(_, width)| width > 0.0);
        if let Some(paint) = fill.as_mut().filter(|_| self.is_circle() && width <= WIDEST_DOT) {
            // On a dark board, a black dot shows only by its outline.
            if *paint == Paint::Ink {
                border = Some((Paint::Ink, 0.025));
            }
            // With no outline, a white one only hides what is behind it.
            if border.is_some_and(|(paint, _)| paint != Paint::Paper) {
                *paint = canvas.dot_paint(centre, *paint);
            }
        }
        match (fill, border) {
            (Some(paint), Some((edge, thickness))) if self.is_circle() => {
                for (across, paint) in [(width + thickness, edge), (width - thickness, paint)] {
                    canvas.add(layer, Figure::Disc { centre, radius: across / 2.0, paint });
                }
            }
            _ => {
                fill.into_iter().for_each(|paint| canvas.add(layer, self.filled(paint)));
                if let Some((paint, thickness)) = border {
                    let mut points = self.outline();
                    points.extend(points.first().copied());
                    canvas.line(layer, points, thickness, paint);
                }
            }
        }
    }

    fn is_circle(&self) -> bool {
        self.size[0] == self.size[1] && 2.0 * self.radius >= self.size[0]
    }

    fn filled(&self, paint: Paint) -> Figure {
        let Self { centre, size, .. } = *self;
        if self.is_circle() {
            Figure::Disc { centre, radius: size[0] / 2.0, paint }
        } else if self.radius <= 0.0 && self.angle % 180.0 == 0.0 {
            Figure::Block { centre, size, paint }
        } else {
            Figure::Polygon { points: self.outline(), paint }
        }
    }

    /// Clockwise, from the bottom right corner.
    fn outline(&self) -> Vec<Point> {
        let [across, down] = self.size.map(|length| length / 2.0);
        let radius = self.radius.min(across).min(down).max(0.0);
        let (sine, cosine) = self.angle.to_radians().sin_cos();
        let mut points = Vec::new();
        let corners = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];
        for (quarter, [right, below]) in corners.into_iter().enumerate() {
            for piece in 0..=if radius > 0.0 { PIECES } else { 0 } {
                let turn = FRAC_PI_2 * (quarter as f32 + piece as f32 / PIECES as f32);
                let x = right * (across - radius) + radius * turn.cos();
                let y = below * (down - radius) + radius * turn.sin();
                let [left, top] = self.centre;
                points.push([left + x * cosine - y * sine, top + x * sine + y * cosine]);
            }
        }
        points
    }
}
