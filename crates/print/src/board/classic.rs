//! A classic grid, whose lines are boxes so that they stay crisp in any viewer.

use nonet_layout::{Digit, Snapshot};

use super::Look;
use crate::canvas::{BLACK, CENTRE, GREY, Page};
use crate::font;

pub fn draw(page: &mut Page, snapshot: &Snapshot, [left, top]: [f32; 2], side: f32, look: Look) {
    let (step, bold, scale) =
        (side / 9.0, if look.is_large { 1.7 } else { 1.0 }, look.digit_scale());
    for (ink, every, weight) in
        [(GREY, 1, bold * (side / 500.0).max(0.5)), (BLACK, 3, bold * (side / 190.0).max(1.4))]
    {
        let offsets = (0..=9u8).step_by(every).map(|line| f32::from(line) * step - weight / 2.0);
        let (inset, length) = (weight / 2.0, side + weight);
        page.fill(
            ink,
            offsets.flat_map(|at| {
                [[left + at, top - inset, weight, length], [left - inset, top + at, length, weight]]
            }),
        );
    }
    let givens = snapshot.puzzle.grid();
    for cell in givens.size().cells() {
        let (row, column) = givens.size().place(cell);
        let mut write = |digit: Digit, [x, y]: [f32; 2], share: f32, ink| {
            let (x, y, size) = (column as f32 + x, row as f32 + y, share * step);
            page.write(
                digit,
                [left + x * step, top + y * step + size * font::cap_height() / 2.0],
                CENTRE,
                size,
                ink,
            );
        };
        match (givens[cell], snapshot.digits[cell]) {
            (Some(digit), _) => write(digit, [0.5; 2], 0.62 * scale, BLACK),
            (None, Some(digit)) => write(digit, [0.5; 2], 0.52 * scale, look.entries),
            (None, None) => {
                let marks = snapshot.marks.get(cell.index()).copied().unwrap_or_default();
                for digit in (marks.centre | marks.corner) - marks.ruled_out {
                    let spot =
                        [digit.index() % 3, digit.index() / 3].map(|slot| 0.2 + 0.3 * slot as f32);
                    write(digit, spot, 0.25, GREY);
                }
            }
        }
    }
}
