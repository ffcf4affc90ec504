//! The document worker: it reads puzzles from text, and draws sheets and pictures.

mod reading;
mod sheets;

use nonet_grid::Snapshot;
use nonet_print::{Order, picture};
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

/// An order, with any entries and notes to print on its puzzle.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sheets {
    pub order: Order,
    pub progress: Option<Snapshot>,
}

/// The first page as SVG, and the set's code.
#[derive(Serialize, Deserialize)]
pub struct Preview(pub Sheets);

/// The order, changed to make the set that has this code.
#[derive(Serialize, Deserialize)]
pub struct ReadCode {
    pub order: Order,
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
            .on(|DrawBoard(snapshot)| Ok(picture(&snapshot)))
            .on(|Preview(wanted)| self.previews.first_page(&wanted).map_err(JobError::refused))
            .on(|ReadCode { order, code }| order.with_code(&code).map_err(JobError::refused))
            .on(|Print(wanted)| {
                files = sheets::print(&wanted, progress).map_err(JobError::refused)?;
                Ok(())
            })
            .finish();
        (reply, files)
    }
}
