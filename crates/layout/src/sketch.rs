//! A layout as plain figures, which any medium can draw. Lengths are in cells, from the top left.

use crate::{Cell, CellSet, Layout, Size};

/// Across, then down.
pub type Point = [f32; 2];

/// What a figure is drawn in. The medium chooses the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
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
    /// Digits or capitals, in a font of this size.
    Label { text: String, centre: Point, size: f32, paint: Paint },
}

/// The empty grid with its clues.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    size: Size,
    /// What lies under the grid's lines, and what lies over them.
    pub(crate) under: Vec<Figure>,
    pub(crate) over: Vec<Figure>,
    margin: f32,
}

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// The width of a figure 0, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.64;

impl Layout {
    /// How it looks.
    pub fn sketch(&self) -> Sketch {
        let size = self.size();
        let mut sketch = Sketch { size, under: Vec::new(), over: Vec::new(), margin: 0.0 };
        self.clues().iter().for_each(|clue| (clue.kind.draw)(clue, &mut sketch));
        let side = size.side() as f32;
        for at in (1..size.side()).map(|line| line as f32) {
            for ends in [[[at, 0.0], [at, side]], [[0.0, at], [side, at]]] {
                sketch.under.push(Figure::Line {
                    points: ends.into(),
                    width: 0.018,
                    paint: Paint::Rule,
                });
            }
        }
        for region in 0..size.highest() {
            let cells =
                size.cells().filter(|cell| self.regions()[cell.index()] == region).collect();
            let edges = sketch.outline(cells, 0.0).into_iter();
            sketch.under.extend(edges.map(|ends| Figure::Line {
                points: ends.into(),
                width: 0.075,
                paint: Paint::Ink,
            }));
        }
        sketch
    }
}

impl Sketch {
    /// From the bottom up.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.under.iter().chain(&self.over)
    }

    /// How far its clues may reach outside the grid, on every side.
    pub fn margin(&self) -> f32 {
        self.margin
    }

    /// The middle of a cell.
    pub fn centre(&self, cell: Cell) -> Point {
        let (row, column) = self.size.place(cell);
        [column as f32 + 0.5, row as f32 + 0.5]
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The edge or corner that the cells share.
    pub(crate) fn between(&self, cells: &[Cell]) -> Point {
        let sum = |axis: usize| cells.iter().map(|&cell| self.centre(cell)[axis]).sum::<f32>();
        [0, 1].map(|axis| sum(axis) / cells.len() as f32)
    }

    pub(crate) fn line(&mut self, cells: &[Cell], width: f32, paint: Paint) {
        let points = cells.iter().map(|&cell| self.centre(cell)).collect();
        self.under.push(Figure::Line { points, width, paint });
    }

    pub(crate) fn disc(&mut self, cell: Cell, radius: f32, paint: Paint) {
        self.under.push(Figure::Disc { centre: self.centre(cell), radius, paint });
    }

    pub(crate) fn square(&mut self, cell: Cell, side: f32, paint: Paint) {
        self.under.push(Figure::Block { centre: self.centre(cell), size: [side; 2], paint });
    }

    /// An outlined circle on one cell, or a pill on several.
    pub(crate) fn ring(&mut self, cells: &[Cell]) {
        let cells = [&cells[..1], cells].concat();
        self.line(&cells, 0.84, Paint::Rule);
        self.line(&cells, 0.77, Paint::Paper);
    }

    /// An outlined circle over the grid's lines.
    pub(crate) fn dot(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.over.push(Figure::Disc { centre, radius, paint: Paint::Ink });
        self.over.push(Figure::Disc { centre, radius: radius - 0.025, paint });
    }

    pub(crate) fn label(&mut self, text: impl ToString, centre: Point, size: f32, paint: Paint) {
        self.over.push(Figure::Label { text: text.to_string(), centre, size, paint });
    }

    /// A label that hides what is behind it. The point is its middle, or else its left end.
    pub(crate) fn tag(&mut self, text: &str, [x, y]: Point, size: f32, is_start: bool) {
        let width = DIGIT_WIDTH * size * text.len() as f32;
        let centre = [if is_start { x + width / 2.0 } else { x }, y];
        self.over.push(Figure::Block {
            centre,
            size: [width + 0.04, 0.95 * size],
            paint: Paint::Paper,
        });
        self.label(text, centre, size, Paint::Ink);
    }

    /// A number outside the grid, this far back from a cell against a direction.
    pub(crate) fn outside(&mut self, number: u16, cell: Cell, direction: Point, distance: f32) {
        self.margin = 0.85;
        self.label(number, moved(self.centre(cell), direction, -distance), 0.42, Paint::Ink);
    }

    /// The edges round the cells, drawn this far inside them.
    pub(crate) fn outline(&self, cells: CellSet, inset: f32) -> Vec<[Point; 2]> {
        let has =
            |cell, step| self.size.step(cell, step).is_some_and(|other| cells.contains(other));
        let edge = |cell, (down, right): (isize, isize)| {
            let middle = moved(self.centre(cell), [right as f32, down as f32], 0.5 - inset);
            [(right, down), (-right, -down)].map(|along| {
                let reach = match (has(cell, along), has(cell, (along.0 + down, along.1 + right))) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                moved(middle, [along.1 as f32, along.0 as f32], reach)
            })
        };
        let sides = cells.iter().flat_map(|cell| SIDES.map(|side| (cell, side)));
        sides
            .filter(|&(cell, side)| !has(cell, side))
            .map(|(cell, side)| edge(cell, side))
            .collect()
    }
}

pub(crate) fn moved(point: Point, direction: Point, times: f32) -> Point {
    [0, 1].map(|axis| point[axis] + times * direction[axis])
}

/// The line, and a head at its end.
pub(crate) fn arrow(points: Vec<Point>, head: f32, width: f32, paint: Paint) -> [Figure; 2] {
    let (from, tip) = (points[points.len() - 2], points[points.len() - 1]);
    let [x, y] = moved(from, tip, -1.0);
    let scale = head / (2.0 * (x * x + y * y)).sqrt().max(f32::EPSILON);
    let barbs = vec![moved(tip, [x - y, y + x], scale), tip, moved(tip, [x + y, y - x], scale)];
    [points, barbs].map(|points| Figure::Line { points, width, paint })
}
