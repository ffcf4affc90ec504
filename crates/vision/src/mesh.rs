use std::array::from_fn;

use serde::{Deserialize, Serialize};

use crate::{Perspective, Point, Quad};

/// Where a grid's ten lines each way cross in a picture. Unlike a [`Perspective`], it follows a
/// curved page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mesh([[Point; 10]; 10]);

impl Mesh {
    /// From the place of each crossing, given its board coordinates.
    pub fn from_fn(crossing: impl Fn(Point) -> Point) -> Self {
        Self(from_fn(|row| from_fn(|column| crossing([column as f32, row as f32]))))
    }

    /// A flat page's; none unless the corners make a convex, clockwise outline.
    pub fn flat(corners: &Quad) -> Option<Self> {
        let view = Perspective::onto(corners)?;
        Some(Self::from_fn(|point| view.apply(point)))
    }

    /// The picture's point for board coordinates, 0 to 9 each way. Beyond those, the outer cells
    /// carry on.
    pub fn at(&self, [u, v]: Point) -> Point {
        let split = |at: f32| {
            let whole = (at as usize).min(8);
            (whole, at - whole as f32)
        };
        let ((column, across), (row, down)) = (split(u), split(v));
        let mix = |a: Point, b: Point, share: f32| [0, 1].map(|i| a[i] + (b[i] - a[i]) * share);
        let along = |row: usize| mix(self.0[row][column], self.0[row][column + 1], across);
        mix(along(row), along(row + 1), down)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_a_bowed_page_and_carries_on_past_its_edge() {
        let mesh = Mesh::from_fn(|[u, v]| [10.0 * u, 10.0 * v + (u - 4.0).powi(2)]);
        assert_eq!(mesh.at([4.5, 2.0]), [45.0, 20.5]);
        assert_eq!(mesh.at([9.0, 9.0]), [90.0, 115.0]);
        assert_eq!(mesh.at([4.0, -1.0]), [40.0, -10.0]);
    }
}
