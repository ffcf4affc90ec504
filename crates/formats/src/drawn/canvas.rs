//! Gathers figures in layers, and keeps them few and short enough for a link.

use nonet_layout::{Cell, CellSet, Clue, Figure, Paint, Point, Size, Sketch};

/// About how many characters of JSON the setter's figures may take. A link unpacks to twice as many.
const ROOM: usize = crate::JSON_LIMIT / 2;
/// The most characters that are kept of one text.
const LONGEST_TEXT: usize = 100;
/// No length is more than this many cells.
const FURTHEST: f32 = 32.0;
/// Smaller text cannot be read on a phone.
const SMALLEST_TEXT: f32 = 0.21;

/// From the bottom up. The grid's lines lie between the last two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// Shading. Paints are opaque, so what the setter could see through goes under all the rest.
    Wash,
    Shapes,
    Lines,
    Over,
}

pub struct Canvas {
    blank: Sketch,
    layers: [Vec<Figure>; 4],
    tagged: CellSet,
    room: usize,
    /// The centres of the dots that stay black or white in every theme.
    dots: Vec<Point>,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        let (blank, layers) = (Sketch::of_clues(size, []), Default::default());
        Self { blank, layers, tagged: CellSet::EMPTY, room: ROOM, dots: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.blank.size()
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.blank.centre(cell)
    }

    /// A figure for which there is no room is dropped.
    pub fn add(&mut self, layer: Layer, figure: Figure) {
        let cost = 100
            + match &figure {
                Figure::Line { points, .. } | Figure::Polygon { points, .. } => 18 * points.len(),
                Figure::Label { text, .. } => 2 * text.len(),
                _ => 0,
            };
        if let Some(room) = self.room.checked_sub(cost) {
            self.room = room;
            self.layers[layer as usize].push(figure);
        }
    }

    pub fn line(&mut self, layer: Layer, points: Vec<Point>, width: f32, paint: Paint) {
        if points.len() >= 2 && width > 0.0 {
            self.add(layer, Figure::Line { points, width, paint });
        }
    }

    /// The line, and a head at its end whose barbs are this long.
    pub fn arrow(&mut self, layer: Layer, points: Vec<Point>, head: f32, width: f32, paint: Paint) {
        let Some(&tip) = points.last() else { return };
        if let Some(from) = points.iter().rfind(|&&point| point != tip) {
            let [x, y] = [from[0] - tip[0], from[1] - tip[1]];
            let scale = head / (2.0 * (x * x + y * y)).sqrt().max(f32::EPSILON);
            let barb = |across: f32, down: f32| [tip[0] + scale * across, tip[1] + scale * down];
            self.line(layer, vec![barb(x - y, y + x), tip, barb(x + y, y - x)], width, paint);
        }
        self.line(layer, points, width, paint);
    }

    pub fn shade(&mut self, cell: Cell, paint: Paint) {
        if paint != Paint::Paper {
            self.add(
                Layer::Wash,
                Figure::Block { centre: self.centre(cell), size: [1.0; 2], paint },
            );
        }
    }

    /// Notes a dot, and returns its paint. Rules call a dot black or white, whatever the theme.
    pub fn dot_paint(&mut self, centre: Point, paint: Paint) -> Paint {
        let fixed = fixed(paint);
        self.dots.extend((fixed != paint).then_some(centre));
        fixed
    }

    /// A text of one or more lines, which lies over the grid's own.
    pub fn text(&mut self, text: &str, centre: Point, size: f32, angle: f32, paint: Paint) {
        let text = clipped(text);
        let is_here = |dot: &Point| (dot[0] - centre[0]).hypot(dot[1] - centre[1]) < 0.1;
        let paint = if self.dots.iter().any(is_here) { fixed(paint) } else { paint };
        let (size, middle) = (size.max(SMALLEST_TEXT), (text.lines().count() as f32 - 1.0) / 2.0);
        let (sine, cosine) = angle.to_radians().sin_cos();
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let down = (index as f32 - middle) * size;
            let (text, centre) =
                (line.into(), [centre[0] - down * sine, centre[1] + down * cosine]);
            self.add(Layer::Over, Figure::Label { text, centre, size, angle, paint });
        }
    }

    /// The candidates that a setter has given in a cell.
    pub fn marks(&mut self, cell: Cell, marks: &str) {
        self.text(marks, self.centre(cell), 1.3 / marks.len().max(5) as f32, 0.0, Paint::Rule);
    }

    /// Dashes are only ever ink, so an outline of another colour is a thin line.
    pub fn cage(&mut self, cells: CellSet, text: &str, outline: Option<Paint>) {
        let mut sketch = self.blank.clone();
        sketch.add_cage(cells, &clipped(text).replace('\n', " "));
        let repaint = |figure| match (figure, outline) {
            (Figure::Dashes { .. }, None | Some(Paint::Paper)) => None,
            (Figure::Dashes { ends, .. }, Some(paint @ Paint::Colour(_))) => {
                Some(Figure::Line { points: ends.into(), width: 0.035, paint })
            }
            (other, _) => Some(other),
        };
        sketch.over = sketch.over.into_iter().filter_map(repaint).collect();
        self.merge(sketch);
    }

    /// Draws clues by their own kinds. They must be well formed.
    pub fn clues(&mut self, clues: &[Clue]) {
        self.merge(Sketch::of_clues(self.size(), clues));
    }

    /// Adds the grid, with a border round the whole of it and round each of these regions.
    pub fn finish(self, regions: impl IntoIterator<Item = CellSet>) -> Sketch {
        let (mut sketch, [wash, shapes, lines, over]) = (self.blank, self.layers);
        (sketch.under, sketch.over) = ([wash, shapes, lines].concat(), over);
        sketch.tagged = self.tagged;
        sketch.add_grid(regions.into_iter().chain([sketch.size().all_cells()]));
        sketch.under.iter_mut().chain(&mut sketch.over).for_each(round);
        sketch
    }

    fn merge(&mut self, sketch: Sketch) {
        self.tagged |= sketch.tagged;
        sketch.under.into_iter().for_each(|figure| self.add(Layer::Shapes, figure));
        sketch.over.into_iter().for_each(|figure| self.add(Layer::Over, figure));
    }
}

fn fixed(paint: Paint) -> Paint {
    match paint {
        Paint::Ink => Paint::Black,
        Paint::Paper => Paint::White,
        other => other,
    }
}

fn clipped(text: &str) -> String {
    text.chars().filter(|&c| c == '\n' || !c.is_control()).take(LONGEST_TEXT).collect()
}

/// Makes every number finite and short, so that JSON holds it exactly.
fn round(figure: &mut Figure) {
    let short =
        |number: f32| if number.is_nan() { 0.0 } else { (number * 1000.0).round() / 1000.0 };
    let (points, lengths): (&mut [Point], Vec<&mut f32>) = match figure {
        Figure::Line { points, width, .. } => (points, vec![width]),
        Figure::Dashes { ends, width, dash } => (ends, vec![width, dash]),
        Figure::Block { centre, size: [width, height], .. } => {
            (std::slice::from_mut(centre), vec![width, height])
        }
        Figure::Disc { centre, radius, .. } => (std::slice::from_mut(centre), vec![radius]),
        Figure::Polygon { points, .. } => (points, Vec::new()),
        Figure::Label { centre, size, angle, .. } => {
            *angle = short(*angle % 360.0);
            (std::slice::from_mut(centre), vec![size])
        }
        _ => return,
    };
    points.iter_mut().flatten().for_each(|at| *at = short(at.clamp(-FURTHEST, FURTHEST)));
    lengths.into_iter().for_each(|length| *length = short(length.clamp(0.0, FURTHEST)));
}
