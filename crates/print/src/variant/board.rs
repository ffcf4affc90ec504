//! Draws a puzzle of any size and rule from its layout's sketch.

use nonet_layout::{Figure, Paint, Point, Puzzle, kinds};

use crate::canvas::{BLACK, CENTRE, GREY, Ink, Page, Stroke};
use crate::font;

/// A thinner line may vanish on a printer.
const THINNEST: f32 = 0.4;

/// The square holds the clues outside the grid too. `answers` are written in the cells with no given.
pub fn draw(page: &mut Page, puzzle: &Puzzle, answers: &[u8], corner: [f32; 2], side: f32) {
    let (layout, sketch) = (puzzle.layout(), puzzle.layout().sketch());
    let margin = sketch.margins().into_iter().fold(0.0, f32::max);
    let step = side / (layout.size().side() as f32 + 2.0 * margin);
    let mut pen = Pen { page, origin: corner.map(|at| at + margin * step), step };
    sketch.figures().for_each(|figure| pen.figure(figure));

    // Digits keep clear of cage sums, and two figures must fit in a cell.
    let is_tight = layout.size().side() > 9 || layout.clues_of(&kinds::KILLER).next().is_some();
    let size = if is_tight { 0.52 } else { 0.62 };
    for cell in layout.size().cells() {
        match (puzzle.givens()[cell.index()], answers.get(cell.index())) {
            (0, None) => {}
            (0, Some(answer)) => pen.write(answer, sketch.centre(cell), 0.85 * size, GREY),
            (given, _) => pen.write(given, sketch.centre(cell), size, BLACK),
        }
    }
}

/// Turns lengths in cells into places on a page.
struct Pen<'a> {
    page: &'a mut Page,
    origin: [f32; 2],
    step: f32,
}

impl Pen<'_> {
    fn place(&self, point: Point) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + point[axis] * self.step)
    }

    fn write(&mut self, text: impl ToString, centre: Point, size: f32, ink: Ink) {
        let at = self.place([centre[0], centre[1] + size * font::cap_height() / 2.0]);
        self.page.write(text, at, CENTRE, size * self.step, ink);
    }

    fn figure(&mut self, figure: &Figure) {
        let stroke = |points: &[Point], width: f32, paint| Stroke {
            points: points.iter().map(|&point| self.place(point)).collect(),
            width: (width * self.step).max(THINNEST),
            ink: ink(paint),
            is_round: true,
            dash: None,
        };
        let stroke = match *figure {
            Figure::Line { ref points, width, paint } => stroke(points, width, paint),
            Figure::Disc { centre, radius, paint } => stroke(&[centre; 2], 2.0 * radius, paint),
            Figure::Dashes { ends, width, dash } => Stroke {
                is_round: false,
                dash: Some(dash * self.step),
                ..stroke(&ends, width, Paint::Ink)
            },
            Figure::Block { centre: [x, y], size: [width, height], paint } => {
                let ends = [[x - width / 2.0, y], [x + width / 2.0, y]];
                Stroke { is_round: false, ..stroke(&ends, height, paint) }
            }
            Figure::Label { ref text, centre, size, paint, .. } => {
                return self.write(text, centre, size, ink(paint));
            }
            _ => return,
        };
        self.page.strokes.push(stroke);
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
        _ => BLACK,
    }
}
