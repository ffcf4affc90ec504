use itertools::Itertools;

use crate::{Cell, Clue, Equation, Kind, Layout, Paint, Shape, Value};

/// The regions' borders cut the line into pieces that all have the same sum.
pub static REGION_SUM: Kind = Kind {
    sums: |clue, layout| {
        let pieces = pieces(clue, layout);
        pieces.iter().tuple_combinations().map(|(a, b)| Equation::balance(a, b)).collect()
    },
    constrain: |clue, constraints| constraints.equal_sums(pieces(clue, constraints.layout)),
    draw: |clue, sketch| sketch.line(&clue.cells, 0.18, Paint::Blue),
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
