//! Four-sided outlines of the large connected marks in a picture.

use itertools::Itertools;

use crate::geometry::cross;
use crate::reader::lattice::distance;
use crate::reader::plane::{Plane, argmax, quantile};
use crate::{Point, Quad};

/// Marks narrower than this share of the picture's shorter side are passed over.
const SMALLEST: f32 = 0.08;
const MOST_A_KIND: usize = 16;

/// Outlines of dark marks; of light ones, such as a dark theme's lines or the gaps between tiles; and
/// of thin dark ones, which a shadow's edge cannot join. The largest come first.
pub fn find(grey: &Plane) -> [Vec<Quad>; 3] {
    let surround = grey.blurred(grey.width.max(grey.height) / 90 + 2);
    let relief: Vec<_> = grey.values.iter().zip(&surround.values).map(|(a, b)| a - b).collect();
    let noise = quantile(relief.iter().step_by(13).map(|value| value.abs()), 0.4);
    let threshold = (noise * 2.0).clamp(1.5, 7.0);
    let beyond = |sign: f32| relief.iter().map(|value| value * sign > threshold).collect();
    let outlines = |marked: Vec<bool>| {
        let quads =
            components(marked, grey.width).into_iter().filter_map(|edge| inscribed(&hull(edge)));
        quads.sorted_by(|a, b| area(b).total_cmp(&area(a))).take(MOST_A_KIND).collect()
    };
    [beyond(-1.0), beyond(1.0), thin_dark(grey, 1.5 * threshold)].map(outlines)
}

/// The pixels that are darker than both their neighbours a few pixels away, in some direction.
fn thin_dark(grey: &Plane, threshold: f32) -> Vec<bool> {
    const REACH: usize = 4;
    let (width, values) = (grey.width, &grey.values);
    let mut marked = vec![false; values.len()];
    for step in [1, width, width + 1, width.max(1) - 1].map(|step| step * REACH) {
        let (Some(own), Some(after)) = (values.get(step..), values.get(2 * step..)) else {
            continue;
        };
        let sides = values.iter().zip(after);
        for ((mark, own), (before, after)) in marked[step..].iter_mut().zip(own).zip(sides) {
            *mark |= before.min(*after) - own > threshold;
        }
    }
    marked
}

pub fn is_squarish(quad: &Quad) -> bool {
    let perimeter: f32 = (0..4).map(|side| distance(quad[side], quad[(side + 1) % 4])).sum();
    area(quad) > 0.8 * (perimeter / 4.0).powi(2)
}

fn area(quad: &Quad) -> f32 {
    (cross(quad[0], quad[1], quad[2]) + cross(quad[0], quad[2], quad[3])) / 2.0
}

/// For each large group of touching marked pixels, the ends of its horizontal runs.
fn components(mut marked: Vec<bool>, width: usize) -> Vec<Vec<Point>> {
    let height = marked.len() / width;
    let smallest = (width.min(height) as f32 * SMALLEST).max(24.0);
    let (mut found, mut pending, mut ends) = (Vec::new(), Vec::new(), Vec::new());
    for start in 0..marked.len() {
        if !marked[start] {
            continue;
        }
        pending.push((start % width, start / width));
        while let Some((x, y)) = pending.pop() {
            let row = &mut marked[y * width..][..width];
            if !row[x] {
                continue;
            }
            let left = row[..x].iter().rposition(|&on| !on).map_or(0, |off| off + 1);
            let right = row[x..].iter().position(|&on| !on).map_or(width, |off| x + off);
            row[left..right].fill(false);
            ends.extend([left, right].map(|x| [x as f32, y as f32 + 0.5]));
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < height) {
                let touching = left.saturating_sub(1)..(right + 1).min(width);
                pending.extend(touching.filter(|x| marked[y * width + x]).map(|x| (x, y)));
            }
        }
        let extent = |axis: usize| ends.iter().map(|end: &Point| end[axis]).minmax().into_option();
        if [0, 1]
            .into_iter()
            .all(|axis| extent(axis).is_some_and(|(low, high)| high - low >= smallest))
        {
            found.push(ends.clone());
        }
        ends.clear();
    }
    found
}

/// The convex hull, clockwise, by Andrew's monotone chain.
fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let mut hull = Vec::new();
    for _ in 0..2 {
        let base = hull.len();
        for &point in &points {
            while matches!(hull[base..], [.., a, b] if cross(a, b, point) <= 0.0) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

/// The largest quadrilateral on the hull's corners, starting from its top left.
fn inscribed(hull: &[Point]) -> Option<Quad> {
    let farthest = |from: usize, to: usize, between: &[Point]| {
        between[argmax(between.iter().map(|&point| cross(hull[from], point, hull[to])))]
    };
    let twice = [hull, hull].concat();
    let diagonals = (0..hull.len())
        .tuple_combinations()
        .filter(|(a, c)| (2..hull.len() - 1).contains(&(c - a)));
    let quads = diagonals.map(|(a, c)| {
        let b = farthest(a, c, &hull[a + 1..c]);
        [hull[a], b, hull[c], farthest(c, a, &twice[c + 1..a + hull.len()])]
    });
    let mut quad = quads.max_by(|a, b| area(a).total_cmp(&area(b)))?;
    let top_left = argmax(quad.map(|[x, y]| -x - y));
    quad.rotate_left(top_left);
    Some(quad)
}
