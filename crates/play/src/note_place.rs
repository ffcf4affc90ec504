//! Where each note lies in its cell.
//!
//! ```text
//! centre   1 2 3      corner   1   2   3
//!          4 5 6               4       5
//!          7 8 9               6  7 8  9
//! ```

use nonet_game::NoteStyle;
use nonet_layout::{Digit, Size};

/// Across and down from the cell's middle, where the outermost notes are at -1 and 1.
pub fn note_place(size: Size, digit: Digit, style: NoteStyle) -> [f32; 2] {
    let (index, (rows, columns)) = (digit.index(), shape(size));
    if style == NoteStyle::Centre || rows == 2 {
        return [along(index % columns, columns), along(index / columns, rows)];
    }
    // Corner notes go round the edge: a top row, pairs at the sides, and the rest along the bottom.
    let (top, pairs) = (size.side() / 4 + 1, size.side() / 4 - 1);
    match index.checked_sub(top) {
        None => [along(index, top), -1.0],
        Some(past) if past < 2 * pairs => [along(past % 2, 2), along(past / 2 + 1, pairs + 2)],
        Some(past) => [along(past - 2 * pairs, size.side() - top - 2 * pairs), 1.0],
    }
}

/// The digit whose centre note is at these shares of the way across and down its cell.
pub fn note_at(size: Size, [across, down]: [f64; 2]) -> Option<Digit> {
    let (rows, columns) = shape(size);
    let slot = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
    let digit = Digit::from_index(slot(down, rows) * columns + slot(across, columns));
    digit.filter(|&digit| size.digits().contains(digit))
}

/// How many rows and columns of centre notes there are.
fn shape(size: Size) -> (usize, usize) {
    if size.side() == 8 { (3, 3) } else { size.box_shape() }
}

fn along(index: usize, count: usize) -> f32 {
    2.0 * index as f32 / (count - 1) as f32 - 1.0
}
