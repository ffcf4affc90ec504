//! Draws a position of any size and rule from its puzzle's sketch.

use nonet_layout::{Cell, Digit, Point, Sketch, Snapshot};

use super::figures::{Pen, margins};
use crate::board::{BLUE, PICTURE_MARGIN, PICTURE_SIDE};
use crate::canvas::{BLACK, GREY, Ink, Page};
use crate::{picture, svg};

/// The share of a cell's side that notes leave free at each edge, for the outline of a cage.
const INSET: f32 = 0.12;
/// How far down its cell the number in a cage's corner reaches.
const TAG: f32 = 0.33;

/// A position of any size and rule as a square SVG image, on white.
pub fn picture_of(snapshot: &Snapshot) -> String {
    if let Some(classic) = snapshot.to_classic() {
        return picture(&classic.snapshot);
    }
    let sketch = snapshot.puzzle.sketch();
    let [wide, tall] = extent(&sketch);
    let step = PICTURE_SIDE / wide.max(tall);
    let corner = [wide, tall].map(|cells| PICTURE_MARGIN + (PICTURE_SIDE - cells * step) / 2.0);
    let mut page = Page::new([PICTURE_SIDE + 2.0 * PICTURE_MARGIN; 2]);
    draw(&mut page, snapshot, &sketch, corner, step, BLUE);
    svg::write(&page)
}

/// The width and height of the grid with the clues outside it, in cells.
pub fn extent(sketch: &Sketch) -> [f32; 2] {
    let ([left, top, right, bottom], side) = (margins(sketch), sketch.size().side() as f32);
    [left + side + right, top + side + bottom]
}

/// `corner` is that of the [`extent`], and `step` is a cell's side. Entries are smaller than givens,
/// and in their own ink.
pub fn draw(
    page: &mut Page,
    snapshot: &Snapshot,
    sketch: &Sketch,
    corner: [f32; 2],
    step: f32,
    entries: Ink,
) {
    let margins = margins(sketch);
    let pen = Pen { origin: [0, 1].map(|axis| corner[axis] + margins[axis] * step), step };
    pen.sketch(page, sketch);

    // Digits keep clear of cage sums, and two figures must fit in a cell.
    let is_tight = sketch.size().is_big() || !sketch.tagged.is_empty();
    let (size, givens) = (if is_tight { 0.52 } else { 0.62 }, snapshot.puzzle.grid());
    let mut write = |digit: Digit, centre, size, ink| {
        page.texts.push(pen.text(digit.to_string(), centre, size, 0.0, ink));
    };
    for cell in sketch.size().cells() {
        let marks = snapshot.marks.get(cell.index()).copied().unwrap_or_default();
        match (givens[cell], snapshot.digits[cell]) {
            (Some(given), _) => write(given, sketch.centre(cell), size, BLACK),
            (None, Some(entry)) => write(entry, sketch.centre(cell), 0.85 * size, entries),
            (None, None) => {
                for digit in (marks.centre | marks.corner) - marks.ruled_out {
                    let (centre, size) = note(sketch, cell, digit);
                    write(digit, centre, size, GREY);
                }
            }
        }
    }
}

/// Where a note goes, and its size. Each digit has its own place, as in a box.
fn note(sketch: &Sketch, cell: Cell, digit: Digit) -> (Point, f32) {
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
    use nonet_layout::{Figure, Size};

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
