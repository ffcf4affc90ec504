//! The kinds of file that a set is written as.

use crate::{Files, ImageFormat, PuzzleSet, SetPuzzle};

/// A kind of file for [`PuzzleSet::write`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// Sheets, or a booklet.
    Pdf,
    /// A picture of the first puzzle.
    Image(ImageFormat),
    /// Pictures of every puzzle and solution.
    Zip(ImageFormat),
}

impl PuzzleSet {
    /// The file of puzzles, and then that of solutions if they have their own.
    pub fn write(&self, puzzles: &[SetPuzzle], kind: FileKind) -> Vec<Vec<u8>> {
        match kind {
            FileKind::Pdf => {
                let Files { puzzles, solutions } = self.print(puzzles);
                [puzzles].into_iter().chain(solutions).collect()
            }
            FileKind::Image(format) => {
                let pair = puzzles.first().map(|first| self.images(0, first));
                let images = pair
                    .into_iter()
                    .flat_map(|(puzzle, solved)| [puzzle].into_iter().chain(solved));
                images.map(|image| image.write(format)).collect()
            }
            FileKind::Zip(format) => vec![self.zip(puzzles, format)],
        }
    }
}
