//! An SVG path as straight pieces.

use std::f32::consts::TAU;

use nonet_layout::Point;

/// How many straight pieces make a curve.
const PIECES: usize = 10;
/// A path is read no further than this many bytes.
const LONGEST: usize = 20_000;

/// Each unbroken stretch of the path, in its own units. As in a browser, it ends at the first fault.
pub fn outlines(path: &str) -> Vec<Vec<Point>> {
    let mut pen = Pen::default();
    let is_command = |c: char| c.is_ascii_alphabetic() && c != 'e';
    for (start, command) in path.match_indices(is_command).take_while(|&(at, _)| at < LONGEST) {
        let text = path[start + 1..].split(is_command).next().unwrap_or_default();
        if pen.follow(command.as_bytes()[0], &numbers(text)).is_none() {
            break;
        }
    }
    pen.outlines
}

/// A sign or a second point starts a new number, as in `1-2.5.5`.
fn numbers(text: &str) -> Vec<f32> {
    let (mut spaced, mut has_point) = (String::new(), false);
    for character in text.chars().take(LONGEST) {
        let is_sign = matches!(character, '-' | '+') && !spaced.ends_with('e');
        let is_gap = character == ',' || character.is_whitespace();
        if is_sign || is_gap || character == '.' && has_point {
            spaced.push(' ');
            has_point = false;
        }
        has_point |= character == '.';
        spaced.extend((!is_gap).then_some(character));
    }
    spaced.split_whitespace().map_while(|number| number.parse().ok()).collect()
}

#[derive(Default)]
struct Pen {
    outlines: Vec<Vec<Point>>,
    at: Point,
    /// The last control point, if the pen has just drawn a curve.
    control: Option<Point>,
}

impl Pen {
    fn follow(&mut self, command: u8, numbers: &[f32]) -> Option<()> {
        let name = command.to_ascii_uppercase();
        let count = match name {
            b'Z' => return self.draw(vec![*self.outlines.last()?.first()?]),
            b'H' | b'V' => 1,
            b'M' | b'L' | b'T' => 2,
            b'Q' | b'S' => 4,
            b'C' => 6,
            b'A' => 7,
            _ => return None,
        };
        for (index, numbers) in numbers.chunks_exact(count).enumerate() {
            let (from, control) = (self.at, self.control.take().unwrap_or(self.at));
            let [x, y] = if name == command { [0.0; 2] } else { from };
            let point = |first: usize| [x + numbers[first], y + numbers[first + 1]];
            let mirrored = [0, 1].map(|axis| 2.0 * from[axis] - control[axis]);
            let points = match name {
                b'M' if index == 0 => {
                    self.outlines.push(Vec::new());
                    vec![point(0)]
                }
                b'H' => vec![[x + numbers[0], from[1]]],
                b'V' => vec![[from[0], y + numbers[0]]],
                b'T' => self.curve(&[from, mirrored, point(0)]),
                b'Q' => self.curve(&[from, point(0), point(2)]),
                b'S' => self.curve(&[from, mirrored, point(0), point(2)]),
                b'C' => self.curve(&[from, point(0), point(2), point(4)]),
                b'A' => arc(from, point(5), numbers[0], numbers[3] != 0.0, numbers[4] != 0.0),
                _ => vec![point(0)],
            };
            self.draw(points)?;
        }
        Some(())
    }

    fn draw(&mut self, points: Vec<Point>) -> Option<()> {
        self.at = *points.last()?;
        self.outlines.last_mut().map(|outline| outline.extend(points))
    }

    /// A Bézier curve, by de Casteljau's method.
    fn curve(&mut self, controls: &[Point]) -> Vec<Point> {
        self.control = Some(controls[controls.len() - 2]);
        let point = |piece: usize| {
            let (share, mut points) = (piece as f32 / PIECES as f32, controls.to_vec());
            while points.len() > 1 {
                let between = |p: &[Point]| [0, 1].map(|i| p[0][i] + share * (p[1][i] - p[0][i]));
                points = points.windows(2).map(between).collect();
            }
            points[0]
        };
        (1..=PIECES).map(point).collect()
    }
}

/// Part of a circle. An ellipse is drawn as the circle of its first radius.
fn arc(from: Point, to: Point, radius: f32, is_large: bool, is_clockwise: bool) -> Vec<Point> {
    let [across, down] = [0, 1].map(|axis| (to[axis] - from[axis]) / 2.0);
    let half = across.hypot(down);
    if half == 0.0 || radius == 0.0 {
        return vec![to];
    }
    let (radius, side) =
        (radius.abs().max(half), if is_large == is_clockwise { -1.0 } else { 1.0 });
    let away = side * (radius * radius - half * half).sqrt() / half;
    let [x, y] = [from[0] + across - away * down, from[1] + down + away * across];
    let [start, end] = [from, to].map(|point| (point[1] - y).atan2(point[0] - x));
    let sweep = (end - start).rem_euclid(TAU) - if is_clockwise { 0.0 } else { TAU };
    let turns = (1..=2 * PIECES).map(|piece| start + sweep * piece as f32 / (2 * PIECES) as f32);
    turns.map(|turn| [x + radius * turn.cos(), y + radius * turn.sin()]).collect()
}
