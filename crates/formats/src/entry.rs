use nonet_grid::text;
use nonet_layout::{Drawn, Puzzle, Snapshot};
use nonet_solver::Improper;

use crate::{ReadError, ReadErrorKind, Sudoku, export, fpuzzles};

/// A puzzle as it was found, with what its source says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, under the rules that were understood. [`Self::check`] says if they are all.
    pub puzzle: Sudoku,
    /// Where it starts, counted from 1.
    pub line: u64,
    pub(crate) details: Option<Box<Details>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Details {
    pub title: Option<String>,
    pub author: Option<String>,
    /// In the setter's words.
    pub rules: String,
    /// Set only when it is read to be played.
    pub drawn: Option<Drawn>,
    pub doubt: Option<String>,
    /// One digit a cell, with 0 where the source leaves it open.
    pub solution: Option<Vec<u8>>,
    pub progress: Option<Result<Snapshot, ReadErrorKind>>,
}

impl Entry {
    pub(crate) fn new(puzzle: Sudoku, details: Details) -> Self {
        Self { puzzle, line: 0, details: (details != Details::default()).then(|| details.into()) }
    }

    /// Its title, or the heading above it.
    pub fn title(&self) -> Option<&str> {
        self.details.as_ref()?.title.as_deref()
    }

    /// Its setter.
    pub fn author(&self) -> Option<&str> {
        self.details.as_ref()?.author.as_deref()
    }

    /// Something in its source, such as a sentence or shaded cells, that may or may not be a rule.
    pub fn doubt(&self) -> Option<&str> {
        self.details.as_ref()?.doubt.as_deref()
    }

    /// The solution that came with it, row by row, with 0 for a cell that it leaves open.
    pub fn stated_solution(&self) -> Option<&[u8]> {
        self.details.as_ref()?.solution.as_deref()
    }

    /// The puzzle with any entries, notes and eliminations that came with it.
    ///
    /// # Errors
    ///
    /// If that part of its link is damaged.
    pub fn position(&self) -> Result<Snapshot, ReadError> {
        match self.details.as_ref().and_then(|details| details.progress.clone()) {
            Some(read) => read.map_err(|cause| ReadError { cause, line: self.line }),
            None => Ok(self.puzzle.to_puzzle().into_owned().into()),
        }
    }

    /// Its one solution, row by row, or why it does not have exactly one.
    ///
    /// # Errors
    ///
    /// If it has a rule that was not understood: it has a [doubt](Self::doubt) and is improper, or
    /// its stated solution is not the one that was found.
    pub fn solve(&self) -> Result<Result<Vec<u8>, Improper>, ReadError> {
        let outcome = self.puzzle.solve();
        let cause = match &outcome {
            Ok(solution) => self.disagreement(solution).map(ReadErrorKind::OtherSolution),
            Err(_) => self.doubt().map(|doubt| ReadErrorKind::UnknownRule(doubt.to_owned())),
        };
        cause.map_or(Ok(outcome), |cause| Err(ReadError { cause, line: self.line }))
    }

    /// Fails as [`Self::solve`] does, and searches only if the answer depends on it.
    pub fn check(&self) -> Result<(), ReadError> {
        if self.doubt().is_some() || self.stated_solution().is_some() {
            self.solve().map(drop)?;
        }
        Ok(())
    }

    /// As f-puzzles JSON, on one line.
    pub fn to_fpuzzles(&self) -> String {
        serde_json::Value::from(fpuzzles::write(&self.to_titled())).to_string()
    }

    /// The link that opens it in SudokuPad.
    pub fn to_sudokupad(&self) -> String {
        export::to_sudokupad(&self.to_titled())
    }

    /// The puzzle with its title and author.
    pub fn to_titled(&self) -> Puzzle {
        let mut details = nonet_layout::Details::default();
        details.title = self.title().unwrap_or_default().to_owned();
        details.author = self.author().unwrap_or_default().to_owned();
        self.puzzle.to_puzzle().into_owned().with_details(details)
    }

    /// The name of the first cell where the stated solution differs from this one.
    fn disagreement(&self, solution: &[u8]) -> Option<String> {
        let mut pairs = self.stated_solution()?.iter().zip(solution);
        let index = pairs.position(|(&stated, &found)| stated != 0 && stated != found)?;
        let size = self.puzzle.size();
        Some(size.name(size.cell_at(index)?))
    }
}

impl From<text::Entry> for Entry {
    fn from(entry: text::Entry) -> Self {
        let progress = entry.snapshot.has_progress().then(|| Ok(entry.position().into()));
        let details = (progress.is_some() || entry.title.is_some())
            .then(|| Details { title: entry.title, progress, ..Details::default() }.into());
        Self { puzzle: Sudoku::Classic(entry.snapshot.givens), line: entry.line, details }
    }
}

impl From<Sudoku> for Entry {
    fn from(puzzle: Sudoku) -> Self {
        Self { puzzle, line: 0, details: None }
    }
}
