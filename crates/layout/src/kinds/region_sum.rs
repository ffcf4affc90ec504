use itertools::Itertools;

use crate::{Cell, Clue, Kind, Layout, Shape, Value};

/// The regions' borders cut the line into pieces that all have the same sum.
pub static REGION_SUM: Kind = Kind {
    holds: |clue, layout, digits| {
        let sum = |piece: &Vec<Cell>| {
            piece.iter().map(|cell| u32::from(digits[cell.index()])).sum::<u32>()
        };
        pieces(clue, layout).iter().map(sum).all_equal()
    },
    constrain: |clue, constraints| constraints.equal_sums(pieces(clue, constraints.layout)),
    ..Kind::new("region-sum", "regionsumline", Shape::Line, Value::None)
};

/// A loop has no end, so the piece that it starts in is one piece.
fn pieces(clue: &Clue, layout: &Layout) -> Vec<Vec<Cell>> {
    let region = |cell: &Cell| layout.regions()[cell.index()];
    let mut pieces =
        Vec::from_iter(clue.cells.chunk_by(|a, b| region(a) == region(b)).map(<[_]>::to_vec));
    if pieces.len() > 1 && clue.cells.first() == clue.cells.last() {
        let closing = pieces.pop().unwrap_or_default();
        pieces[0].extend(closing);
    }
    pieces.into_iter().map(|piece| piece.into_iter().unique().collect()).collect()
}
