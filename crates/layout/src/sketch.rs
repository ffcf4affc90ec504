//! A layout as figures. One sketch serves the board, the pictures and the PDFs.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::figure::DIGIT_WIDTH;
use crate::{Cell, CellSet, Clue, Figure, Layout, Paint, Point, Size};

/// The empty grid with its clues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sketch {
    size: Size,
    /// What lies under the grid's lines, and then those lines.
    pub under: Vec<Figure>,
    /// What lies over them.
    pub over: Vec<Figure>,
    /// The cells that have a number in their top left corner, which notes must keep clear of.
    pub tagged: CellSet,
}

/// Its lengths are all finite.
impl Eq for Sketch {}

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const BORDER: f32 = 0.075;
/// What lies further outside the grid than this is cut off.
const WIDEST_MARGIN: f32 = 4.0;

impl Layout {
    /// How it looks.
    pub fn sketch(&self) -> Sketch {
        self.sketch_with_regions(self.regions())
    }

    /// How it would look with a label for each cell's region. They need not be the right sizes.
    pub fn sketch_with_regions(&self, labels: &[u8]) -> Sketch {
        let (size, mut sketch) = (self.size(), Sketch::of_clues(self.size(), self.clues()));
        let region =
            |label| size.all_cells().filter(|cell| labels.get(cell.index()) == Some(label));
        sketch.add_grid(labels.iter().unique().map(region));
        sketch
    }
}

impl Sketch {
    /// Only these clues, with no grid. They must be from a layout of this size.
    pub fn of_clues<'a>(size: Size, clues: impl IntoIterator<Item = &'a Clue>) -> Self {
        let mut sketch = Self { size, under: Vec::new(), over: Vec::new(), tagged: CellSet::EMPTY };
        clues.into_iter().for_each(|clue| (clue.kind.draw)(clue, &mut sketch));
        sketch
    }

    /// Draws the lines between cells, and a border round each of these regions.
    pub fn add_grid(&mut self, regions: impl IntoIterator<Item = CellSet>) {
        let line =
            |ends: [Point; 2], width, paint| Figure::Line { points: ends.into(), width, paint };
        let side = self.size.side() as f32;
        for at in (1..self.size.side()).map(|line| line as f32) {
            let both = [[[at, 0.0], [at, side]], [[0.0, at], [side, at]]];
            self.under.extend(both.map(|ends| line(ends, 0.018, Paint::Rule)));
        }
        // Two regions share an edge, and it is drawn once.
        let edges = regions.into_iter().flat_map(|cells| self.outline(cells, 0.0));
        let edges = edges.unique_by(|[a, b]| [0, 1].map(|axis| (a[axis] + b[axis]) as u8));
        let edges = edges.collect_vec();
        self.under.extend(edges.into_iter().map(|ends| line(ends, BORDER, Paint::Ink)));
    }

    /// Draws a dashed cage, with a text in its first cell's corner unless that is empty.
    pub fn add_cage(&mut self, cells: CellSet, text: &str) {
        let edges = self.outline(cells, 0.1).into_iter();
        self.over.extend(edges.map(|ends| Figure::Dashes { ends, width: 0.02, dash: 0.0625 }));
        if let Some(first) = cells.first().filter(|_| !text.is_empty()) {
            let [x, y] = self.centre(first);
            self.tag(text, [x - 0.42, y - 0.32], 0.27, true);
            self.tagged.insert(first);
        }
    }

    /// From the bottom up.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.under.iter().chain(&self.over)
    }

    /// How far its clues reach outside the grid: to the left, above, to the right and below.
    pub fn margins(&self) -> [f32; 4] {
        let (side, mut margins) = (self.size.side() as f32, [0.0_f32; 4]);
        for (points, [across, down]) in self.figures().map(Figure::extent) {
            for &[x, y] in points {
                let reach = [across - x, down - y, x + across - side, y + down - side];
                margins = std::array::from_fn(|edge| margins[edge].max(reach[edge]));
            }
        }
        margins.map(|margin| if margin > BORDER { margin.min(WIDEST_MARGIN) } else { 0.0 })
    }

    /// The middle of a cell.
    pub fn centre(&self, cell: Cell) -> Point {
        let (row, column) = self.size.place(cell);
        [column as f32 + 0.5, row as f32 + 0.5]
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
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
        self.over.push(Figure::Label { text: text.to_string(), centre, size, angle: 0.0, paint });
    }

    /// A label that hides what is behind it. The point is its middle, or else its left end.
    pub(crate) fn tag(&mut self, text: &str, [x, y]: Point, size: f32, is_start: bool) {
        let width = DIGIT_WIDTH * size * text.chars().count() as f32;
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
