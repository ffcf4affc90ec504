use nonet_formats::{Entry, Reader, Sudoku};
use nonet_grid::Grid;

use crate::input::{Parsed, Parser, fault};

/// Reads every format, and refuses all but classic 9 × 9 puzzles.
#[derive(Default)]
pub struct ClassicReader(Reader);

impl Parser for ClassicReader {
    type Item = Grid;

    fn feed(&mut self, bytes: &[u8], found: &mut impl FnMut(Parsed<Grid>)) {
        Parser::feed(&mut self.0, bytes, &mut |parsed| found(parsed.and_then(classic)));
    }

    fn finish(self, found: &mut impl FnMut(Parsed<Grid>)) {
        Parser::finish(self.0, &mut |parsed| found(parsed.and_then(classic)));
    }
}

fn classic(entry: Entry) -> Parsed<Grid> {
    if let Sudoku::Classic(grid) = entry.puzzle {
        return entry.check().map(|()| grid).map_err(fault);
    }
    let size = format!("{0}×{0}", entry.puzzle.size().side());
    let kind = [vec![&*size], entry.puzzle.rules()].concat().join(", ");
    let cause = format!(
        "this is a variant ({kind}), and this command takes only classic 9×9 Sudoku; `solve`, `grade` and `steps` take it"
    );
    Err((entry.line, cause))
}
