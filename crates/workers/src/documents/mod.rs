//! The document worker: it reads puzzles from text, and draws sheets and pictures.

mod reading;
mod sheets;

use nonet_formats::{fpuzzles_link, sudokupad_link};
use nonet_generator::Variety;
use nonet_layout::{Puzzle, Snapshot};
use nonet_print::{Order, picture_of};
use serde::{Deserialize, Serialize};

pub use reading::{Contents, Item};

use crate::job::jobs;
use crate::{Dispatcher, JobError, WorkerScript};
use reading::LastText;
use sheets::PreviewCache;

/// Finds the puzzles in the file that comes with it. The reply has the first few. Its progress is a
/// percentage.
#[derive(Serialize, Deserialize)]
pub struct ReadText;

/// More of the last text's puzzles.
#[derive(Serialize, Deserialize)]
pub struct ReadMore {
    pub from: usize,
}

/// A board as SVG.
#[derive(Serialize, Deserialize)]
pub struct DrawBoard(pub Snapshot);

/// The links that open a puzzle in SudokuPad and in f-puzzles, unless it is a drawn one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WriteLinks(pub Puzzle);

/// An order for new puzzles of one kind, or for a given one with any entries and notes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sheets {
    pub order: Order,
    pub variety: Variety,
    pub given: Option<Snapshot>,
}

/// The first page as SVG, and the set's code.
#[derive(Serialize, Deserialize)]
pub struct Preview(pub Sheets);

/// The order, changed to make the set that has this code.
#[derive(Serialize, Deserialize)]
pub struct ReadCode {
    pub sheets: Sheets,
    pub code: String,
}

/// The reply's files are the puzzles' PDF, and then the solutions' if they have their own. Its
/// progress is the number of puzzles made.
#[derive(Serialize, Deserialize)]
pub struct Print(pub Sheets);

jobs!(DocumentWorker {
    ReadText: "read" => Contents,
    ReadMore: "more" => Contents,
    DrawBoard: "draw" => String,
    WriteLinks: "links" => Option<(String, String)>,
    Preview: "preview" => (String, String),
    ReadCode: "code" => Order,
    Print: "print" => (),
});

#[derive(Default)]
pub struct DocumentWorker {
    text: LastText,
    previews: PreviewCache,
}

impl WorkerScript for DocumentWorker {
    const SCRIPT: &str = "documents-loader.js";
}

impl DocumentWorker {
    /// Does the named job, and returns its reply as JSON, and its files.
    pub fn answer(
        &mut self,
        name: &str,
        json: &str,
        file: &[u8],
        progress: &dyn Fn(usize),
    ) -> (String, Vec<Vec<u8>>) {
        let mut files = Vec::new();
        let reply = Dispatcher::new(name, json)
            .on(|ReadText| {
                self.text.read(file, progress);
                Ok(self.text.contents_from(0))
            })
            .on(|ReadMore { from }| Ok(self.text.contents_from(from)))
            .on(|DrawBoard(snapshot)| Ok(picture_of(&snapshot)))
            .on(|WriteLinks(puzzle)| Ok(sudokupad_link(&puzzle).zip(fpuzzles_link(&puzzle))))
            .on(|Preview(wanted)| self.previews.first_page(&wanted).map_err(JobError::refused))
            .on(|ReadCode { sheets, code }| {
                sheets::read_code(&sheets, &code).map_err(JobError::refused)
            })
            .on(|Print(wanted)| {
                files = sheets::print(&wanted, progress).map_err(JobError::refused)?;
                Ok(())
            })
            .finish();
        (reply, files)
    }
}
