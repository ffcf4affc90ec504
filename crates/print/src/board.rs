use nonet_grid::{Cell, Digit, Snapshot};

use crate::canvas::{BLACK, CENTRE, GREY, Ink, Page};
use crate::{font, svg};

pub const BLUE: Ink = [32, 83, 184];
pub const PICTURE_SIDE: f32 = 540.0;
pub const PICTURE_MARGIN: f32 = 18.0;

/// A position as an SVG image, on white.
pub fn picture(snapshot: &Snapshot) -> String {
    let mut page = Page::new([PICTURE_SIDE + 2.0 * PICTURE_MARGIN; 2]);
    draw(&mut page, snapshot, [PICTURE_MARGIN; 2], PICTURE_SIDE, BLUE);
    svg::write(&page)
}

/// Entries are smaller than givens, and in their own ink.
pub fn draw(page: &mut Page, snapshot: &Snapshot, [left, top]: [f32; 2], side: f32, entries: Ink) {
    let step = side / 9.0;
    for (ink, every, weight) in
        [(GREY, 1, (side / 500.0).max(0.5)), (BLACK, 3, (side / 190.0).max(1.4))]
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
    for cell in Cell::all() {
        let mut write = |digit: Digit, [x, y]: [f32; 2], share: f32, ink| {
            let (x, y, size) = (cell.column() as f32 + x, cell.row() as f32 + y, share * step);
            page.write(
                digit,
                [left + x * step, top + y * step + size * font::cap_height() / 2.0],
                CENTRE,
                size,
                ink,
            );
        };
        match (snapshot.givens[cell], snapshot.digits[cell]) {
            (Some(digit), _) => write(digit, [0.5; 2], 0.62, BLACK),
            (None, Some(digit)) => write(digit, [0.5; 2], 0.52, entries),
            (None, None) => {
                let index = cell.index();
                for digit in
                    (snapshot.centre[index] | snapshot.corner[index]) - snapshot.ruled_out[index]
                {
                    let spot =
                        [digit.index() % 3, digit.index() / 3].map(|slot| 0.2 + 0.3 * slot as f32);
                    write(digit, spot, 0.25, GREY);
                }
            }
        }
    }
}
