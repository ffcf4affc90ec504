use crate::geometry::cross;
use crate::{Perspective, Point, Quad};

const BOARD: Quad = [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]];

/// Where the grid's lines cross in the picture: a flat view, and how the page bends away from it.
#[derive(Clone)]
pub struct Lattice {
    view: Perspective,
    /// By row and column of crossing, in cells.
    bends: [[Point; 10]; 10],
    /// How plainly the picture shows these lines, from 0 to 1.
    pub evidence: f32,
}

impl Lattice {
    pub fn flat(corners: &Quad) -> Option<Self> {
        Some(Self { view: Perspective::onto(corners)?, bends: Default::default(), evidence: 0.0 })
    }

    /// This lattice with each crossing moved, in cells, by `shift(column, row)`.
    pub fn shifted(&self, shift: impl Fn(usize, usize) -> Point) -> Self {
        let mut shifted = self.clone();
        for (row, bends) in shifted.bends.iter_mut().enumerate() {
            for (column, bend) in bends.iter_mut().enumerate() {
                let [du, dv] = shift(column, row);
                *bend = [bend[0] + du, bend[1] + dv];
            }
        }
        shifted
    }

    /// The flat lattice over another rectangle of this one's board coordinates.
    pub fn reframed(&self, [left, right]: [f32; 2], [top, bottom]: [f32; 2]) -> Option<Self> {
        Self::flat(
            &[[left, top], [right, top], [right, bottom], [left, bottom]].map(|p| self.at(p)),
        )
    }

    /// The same lattice, for a puzzle that lies turned a quarter clockwise within it.
    pub fn turned(&self) -> Option<Self> {
        let mut flat = BOARD.map(|corner| self.view.apply(corner));
        flat.rotate_left(1);
        let turned = Self::flat(&flat)?.shifted(|column, row| {
            let [du, dv] = self.bends[column][9 - row];
            [dv, -du]
        });
        Some(Self { evidence: self.evidence, ..turned })
    }

    /// The picture's point for board coordinates, 0 to 9 each way.
    #[inline]
    pub fn at(&self, [u, v]: Point) -> Point {
        let split = |at: f32| {
            let whole = (at as usize).min(8);
            (whole, (at - whole as f32).clamp(0.0, 1.0))
        };
        let ((column, across), (row, down)) = (split(u), split(v));
        let mix = |a: Point, b: Point, share: f32| {
            [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]
        };
        let along = |row: usize| mix(self.bends[row][column], self.bends[row][column + 1], across);
        let [du, dv] = mix(along(row), along(row + 1), down);
        self.view.apply([u + du, v + dv])
    }

    pub fn corners(&self) -> Quad {
        BOARD.map(|corner| self.at(corner))
    }

    /// A cell's mean side, in pixels.
    pub fn cell_size(&self) -> f32 {
        let corners = self.corners();
        (0..4).map(|i| distance(corners[i], corners[(i + 1) % 4])).sum::<f32>() / 36.0
    }

    /// How many times longer it is one way than the other.
    pub fn elongation(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        let ratio = (distance(a, b) + distance(c, d)) / (distance(b, c) + distance(d, a));
        ratio.max(ratio.recip())
    }

    /// Whether every crossing is within this many cells of one of the other's, whichever way up.
    pub fn matches(&self, other: &Self, cells: f32) -> bool {
        let crossings = |lattice: &Self| {
            Vec::from_iter((0..100).map(|i| lattice.at([(i % 10) as f32, (i / 10) as f32])))
        };
        let (theirs, reach) = (crossings(other), cells * self.cell_size());
        crossings(self).into_iter().all(|mine| theirs.iter().any(|&t| distance(mine, t) < reach))
    }

    /// Whether either one's middle is inside the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.holds(other.at([4.5; 2])) || other.holds(self.at([4.5; 2]))
    }

    pub fn holds(&self, point: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|side| cross(corners[side], corners[(side + 1) % 4], point) > 0.0)
    }

    /// Whether each corner is within this many cells of one of the other's.
    pub fn is_near(&self, other: &Self, cells: f32) -> bool {
        let (theirs, reach) = (other.corners(), cells * self.cell_size());
        self.corners()
            .iter()
            .all(|&mine| theirs.iter().any(|&corner| distance(mine, corner) < reach))
    }
}

pub fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}
