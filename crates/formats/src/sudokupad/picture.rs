//! A puzzle's drawings, and where they lie. Lengths are in cells, from the grid's top left corner.

use itertools::Itertools;
use nonet_layout::{Cell, CellSet, Kind, Layout, Size, kinds};
use serde_json::Value as Json;

use crate::Outcome;
use crate::colour::Hue;
use crate::error::unknown;
use crate::json::{self, is_blank, items};

/// The most strokes, or marks, that a puzzle may draw.
const MOST_DRAWINGS: usize = Layout::MOST_CLUES;

#[derive(Clone, Copy)]
pub struct Point {
    pub row: f64,
    pub column: f64,
}

/// A line or an arrow.
pub struct Stroke {
    /// There are at least two.
    pub points: Vec<Point>,
    /// The cells that it passes through, if it goes from each to a neighbour.
    pub path: Option<Vec<Cell>>,
    pub hue: Hue,
    pub thickness: f64,
}

/// A circle, a rectangle or a text.
pub struct Mark {
    pub centre: Point,
    pub width: f64,
    pub height: f64,
    pub is_round: bool,
    /// Whether it is rotated so as to look different, as a diamond is.
    pub is_turned: bool,
    pub fill: Option<Hue>,
    pub text: String,
    /// Whether a clue has explained it.
    pub is_used: bool,
}

impl Point {
    fn read(place: &Json) -> Option<Self> {
        let number = |index: usize| json::number(&place[index]).filter(|n| n.abs() < 1000.0);
        Some(Self { row: number(0)?, column: number(1)? })
    }

    pub fn moved(self, down: f64, right: f64) -> Self {
        Self { row: self.row + down, column: self.column + right }
    }

    /// The larger of the distances down and across.
    pub fn distance(self, other: Self) -> f64 {
        (self.row - other.row).abs().max((self.column - other.column).abs())
    }

    /// The nearest point where grid lines cross.
    pub fn corner(self) -> Self {
        Self { row: self.row.round(), column: self.column.round() }
    }

    /// The cell that it is in. A point on a grid line is in none.
    pub fn cell(self, size: Size) -> Option<Cell> {
        let index = |n: f64| (n > 0.0 && (n - n.round()).abs() > 0.03).then_some(n as usize);
        size.cell(index(self.row)?, index(self.column)?)
    }

    /// The cells that it is at: one at a centre, two at an edge's middle and four at a corner.
    pub fn cells_around(self, size: Size) -> Vec<Cell> {
        let snap = |n: f64| (n * 2.0).round() / 2.0;
        let snapped = Self { row: snap(self.row), column: snap(self.column) };
        let is_near = |&cell: &Cell| centre(cell, size).distance(snapped) < 0.6;
        size.cells().filter(|_| self.distance(snapped) < 0.16).filter(is_near).collect()
    }

    pub fn is_outside(self, size: Size) -> bool {
        [self.row, self.column].iter().any(|n| !(0.0..=size.side() as f64).contains(n))
    }

    /// The name of the cell that it is in or beside.
    pub fn name(self) -> String {
        format!("R{}C{}", self.row.floor() as i32 + 1, self.column.floor() as i32 + 1)
    }
}

pub fn centre(cell: Cell, size: Size) -> Point {
    let (row, column) = size.place(cell);
    Point { row: row as f64 + 0.5, column: column as f64 + 0.5 }
}

impl Stroke {
    pub fn ends(&self) -> (Point, Point) {
        (self.points[0], self.points[self.points.len() - 1])
    }
}

impl Mark {
    /// The cells whose centres it covers.
    pub fn covered(&self, size: Size) -> Vec<Cell> {
        let is_under = |&cell: &Cell| {
            let Point { row, column } = centre(cell, size);
            (row - self.centre.row).abs() < self.height / 2.0
                && (column - self.centre.column).abs() < self.width / 2.0
        };
        size.cells().filter(is_under).collect()
    }

    /// The cell, if this is a shape with no text that takes up much of one.
    pub fn lone_cell(&self, size: Size) -> Option<Cell> {
        let fits = [self.width, self.height].iter().all(|length| (0.45..1.05).contains(length));
        match (fits && self.text.is_empty()).then(|| self.centre.cells_around(size))?[..] {
            [cell] => Some(cell),
            _ => None,
        }
    }

    pub fn is_hollow(&self) -> bool {
        matches!(self.fill, None | Some(Hue::White))
    }
}

/// The kind, if these are just the cells of a main diagonal.
pub fn diagonal_through(cells: CellSet, size: Size) -> Option<&'static Kind> {
    let diagonals =
        [(&kinds::FALLING_DIAGONAL, 0, 1), (&kinds::RISING_DIAGONAL, size.side() - 1, -1)];
    diagonals.into_iter().find_map(|(kind, column, right)| {
        (CellSet::from_iter(size.ray(size.cell(0, column)?, (1, right))) == cells).then_some(kind)
    })
}

fn drawings<'a>(lists: &[&'a Json]) -> Outcome<Vec<&'a Json>> {
    let all =
        Vec::from_iter(lists.iter().flat_map(|list| items(list)).filter(|item| !is_blank(item)));
    if all.len() > MOST_DRAWINGS {
        return Err(nonet_layout::LayoutError::TooManyClues.into());
    }
    // Editors draw a shared circle once for each clue.
    Ok(all.into_iter().unique().collect())
}

/// Without those that do not show.
pub fn strokes(list: &Json, size: Size) -> Outcome<Vec<Stroke>> {
    let mut strokes = Vec::new();
    for item in drawings(&[list])? {
        let hue = if item["color"].is_null() { Some(Hue::Black) } else { Hue::of(&item["color"]) };
        let Some(hue) = hue else { continue };
        let points: Option<Vec<_>> = items(&item["wayPoints"]).iter().map(Point::read).collect();
        match points {
            _ if is_blank(&item["wayPoints"]) && item["d"].is_null() && item["d2"].is_null() => {}
            Some(points) if (2..=Layout::LONGEST_LINE).contains(&points.len()) => {
                let thickness = json::number(&item["thickness"]).unwrap_or(1.0);
                strokes.push(Stroke { path: trace(&points, size), points, hue, thickness });
            }
            _ => return unknown("a freehand drawing"),
        }
    }
    Ok(strokes)
}

/// A straight stretch names only its ends.
fn trace(points: &[Point], size: Size) -> Option<Vec<Cell>> {
    let mut path = vec![points[0].cell(size)?];
    for point in &points[1..] {
        let (from, to) = (*path.last()?, point.cell(size)?);
        let ((row, column), (to_row, to_column)) = (size.place(from), size.place(to));
        let step = (to_row.cmp(&row) as isize, to_column.cmp(&column) as isize);
        let ray = size.ray(from, step);
        path.extend(&ray[1..=ray.iter().position(|&cell| cell == to)?]);
    }
    (2..=Layout::LONGEST_LINE).contains(&path.len()).then_some(path)
}

/// Without those that do not show.
pub fn marks(puzzle: &Json) -> Outcome<Vec<Mark>> {
    let mut marks = Vec::new();
    for item in drawings(&[&puzzle["underlays"], &puzzle["overlays"]])? {
        let number = |key: &str| json::number(&item[key]).unwrap_or_default();
        let (fill, text) = (Hue::of(&item["backgroundColor"]), json::text(&item["text"]));
        let shows = |hue: Option<Hue>| hue.is_some_and(|hue| hue != Hue::White);
        if text.is_empty() && !shows(fill) && !shows(Hue::of(&item["borderColor"])) {
            continue;
        }
        let Some(centre) = Point::read(&item["center"]) else {
            return unknown("a shape that has no place");
        };
        let (mut width, mut height, angle) = (number("width"), number("height"), number("angle"));
        if angle.rem_euclid(180.0) == 90.0 {
            (width, height) = (height, width);
        }
        let is_round = json::is_true(&item["rounded"]);
        let is_turned = angle % 90.0 != 0.0 && !(is_round && width == height)
            || angle % 360.0 != 0.0 && !text.is_empty();
        marks.push(Mark { centre, width, height, is_round, is_turned, fill, text, is_used: false });
    }
    Ok(marks)
}
