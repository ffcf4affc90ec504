//! Draws a position of any size and rule.

mod classic;
mod figures;

use nonet_layout::{Cell, Digit, Figure, Paint, Point, Sketch, Snapshot};

use crate::canvas::{BLACK, GREY, Ink, Page};
pub use figures::Pen;
use figures::margins;

/// The share of a cell's side that notes leave free at each edge, for the outline of a cage.
const INSET: f32 = 0.12;
/// How far down its cell the number in a cage's corner reaches.
const TAG: f32 = 0.33;

/// Entries are smaller than givens, and in their own ink.
#[derive(Clone, Copy)]
pub struct Look {
    pub entries: Ink,
    pub is_large: bool,
}

impl Look {
    pub const PLAYED: Self = Self { entries: [32, 83, 184], is_large: false };
    pub const SOLVED: Self = Self { entries: GREY, is_large: false };

    fn digit_scale(self) -> f32 {
        if self.is_large { 1.25 } else { 1.0 }
    }
}

/// A position, with its puzzle's sketch.
pub struct Board {
    pub position: Snapshot,
    pub sketch: Sketch,
}

impl Board {
    pub fn of(position: Snapshot) -> Self {
        Self { sketch: position.puzzle.sketch(), position }
    }

    /// The width and height of the grid with the clues outside it, in cells.
    pub fn extent(&self) -> [f32; 2] {
        let ([left, top, right, bottom], side) = (self.margins(), self.sketch.size().side() as f32);
        [left + side + right, top + side + bottom]
    }

    /// `corner` is that of the [`Self::extent`], and `step` is a cell's side.
    pub fn pen(&self, corner: [f32; 2], step: f32) -> Pen {
        Pen { origin: [0, 1].map(|axis| corner[axis] + self.margins()[axis] * step), step }
    }

    /// At the place that [`Self::pen`] takes.
    pub fn draw(&self, page: &mut Page, corner: [f32; 2], step: f32, look: Look) {
        match self.position.puzzle.is_classic() {
            true => classic::draw(page, &self.position, corner, 9.0 * step, look),
            false => draw_sketch(page, self, self.pen(corner, step), look),
        }
    }

    fn margins(&self) -> [f32; 4] {
        if self.position.puzzle.is_classic() { [0.0; 4] } else { margins(&self.sketch) }
    }
}

fn draw_sketch(
    page: &mut Page,
    Board { position: snapshot, sketch }: &Board,
    pen: Pen,
    look: Look,
) {
    pen.sketch(page, look.is_large.then(|| heavier(sketch)).as_ref().unwrap_or(sketch));

    // Digits keep clear of cage sums, and two figures must fit in a cell.
    let is_tight = sketch.size().is_big() || !sketch.tagged.is_empty();
    let (size, givens) = (
        if is_tight { 0.52 * look.digit_scale().sqrt() } else { 0.62 * look.digit_scale() },
        snapshot.puzzle.grid(),
    );
    let mut write = |digit: Digit, centre, size, ink| {
        page.texts.push(pen.text(digit.to_string(), centre, size, 0.0, ink));
    };
    for cell in sketch.size().cells() {
        let marks = snapshot.marks.get(cell.index()).copied().unwrap_or_default();
        match (givens[cell], snapshot.digits[cell]) {
            (Some(given), _) => write(given, sketch.centre(cell), size, BLACK),
            (None, Some(entry)) => write(entry, sketch.centre(cell), 0.85 * size, look.entries),
            (None, None) => {
                for digit in (marks.centre | marks.corner) - marks.ruled_out {
                    let (centre, size) = note(sketch, cell, digit);
                    write(digit, centre, size, GREY);
                }
            }
        }
    }
}

/// With its thin lines between cells twice as wide.
fn heavier(sketch: &Sketch) -> Sketch {
    let mut sketch = sketch.clone();
    for figure in &mut sketch.under {
        if let Figure::Line { width, paint: Paint::Rule, .. } = figure {
            *width *= 2.0;
        }
    }
    sketch
}

/// Where a note goes, and its size. Each digit has its own place, as in a box.
pub fn note(sketch: &Sketch, cell: Cell, digit: Digit) -> (Point, f32) {
    let ((rows, columns), side) = (sketch.size().box_shape(), sketch.size().side());
    let top = if sketch.tagged.contains(cell) { TAG } else { INSET };
    let (across, down) = ((1.0 - 2.0 * INSET) / columns as f32, (1.0 - INSET - top) / rows as f32);
    let (row, column) = ((digit.index() / columns) as f32, (digit.index() % columns) as f32);
    let [x, y] = sketch.centre(cell).map(|middle| middle - 0.5);
    let widest = if side > 9 { 0.75 * across } else { 0.25 };
    ([x + INSET + (column + 0.5) * across, y + top + (row + 0.5) * down], widest.min(1.1 * down))
}

#[cfg(test)]
mod tests {
    use nonet_layout::Size;

    use super::*;
    use crate::font;

    #[test]
    fn notes_keep_clear_of_a_cages_sum() {
        for &size in Size::ALL {
            let (cell, mut sketch) = (Cell::FIRST, Sketch::of_clues(size, []));
            sketch.add_cage([cell].into_iter().collect(), "10");
            let Some(&Figure::Label { centre, size: height, .. }) = sketch.over.last() else {
                panic!()
            };
            for digit in size.digits() {
                let ([_, y], own) = note(&sketch, cell, digit);
                assert!(y - centre[1] > (own + height) * font::cap_height() / 2.0, "{size:?}");
            }
        }
    }
}
