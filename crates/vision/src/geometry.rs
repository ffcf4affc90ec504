/// `[x, y]`, with y downward. A pixel's centre is at a half.
pub type Point = [f32; 2];

/// Four corners, clockwise.
pub type Quad = [Point; 4];

/// A flat board seen at an angle: maps board coordinates, 0 to 9 each way, onto a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perspective([[f32; 3]; 3]);

impl Perspective {
    /// The view in which the board's top-left, top-right, bottom-right and bottom-left corners fall
    /// on these points. None unless they make a convex, clockwise outline.
    pub fn onto(corners: &Quad) -> Option<Self> {
        let turn_at = |i: usize| cross(corners[i], corners[(i + 1) % 4], corners[(i + 3) % 4]);
        let turns = [0, 1, 2, 3].map(turn_at);
        if !turns.iter().all(|&turn| turn > 0.0 && turn.is_finite()) {
            return None;
        }
        // In homogeneous coordinates, each corner's weight is the area of the triangle opposite.
        let weighted = |i: usize| {
            let weight = turns[(i + 2) % 4] / turns[2];
            [corners[i][0] * weight, corners[i][1] * weight, weight]
        };
        let (origin, right, down) = (weighted(0), weighted(1), weighted(3));
        let row = |k: usize| [(right[k] - origin[k]) / 9.0, (down[k] - origin[k]) / 9.0, origin[k]];
        Some(Self([0, 1, 2].map(row)))
    }

    /// Where a point of the grid, measured in cells, is in the picture.
    #[inline]
    pub fn apply(&self, [u, v]: Point) -> Point {
        let [x, y, w] = self.0.map(|[a, b, c]| a * u + b * v + c);
        [x / w, y / w]
    }
}

/// Twice the area of a triangle; positive if its corners run clockwise.
pub(crate) fn cross(a: Point, b: Point, c: Point) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boards_corners_land_on_the_quad() {
        let quad = [[10.0, 20.0], [300.0, 5.0], [260.0, 280.0], [40.0, 200.0]];
        let view = Perspective::onto(&quad).unwrap();
        for (corner, [x, y]) in
            [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]].into_iter().zip(quad)
        {
            let [mapped_x, mapped_y] = view.apply(corner);
            assert!((mapped_x - x).abs() + (mapped_y - y).abs() < 0.01);
        }
    }

    #[test]
    fn a_crossed_flat_or_unreal_outline_is_refused() {
        let crossed = [[0.0, 0.0], [9.0, 9.0], [9.0, 0.0], [0.0, 9.0]];
        for quad in [crossed, [[1.0; 2]; 4], [[f32::NAN; 2]; 4]] {
            assert_eq!(Perspective::onto(&quad), None);
        }
    }
}
