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

/// Finds the puzzles in the file that comes with it. The reply has the first few.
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

/// An order's first page as SVG.
#[derive(Serialize, Deserialize)]
pub struct Preview(pub Order);

/// The reply's files are the puzzles' PDF, and then the solutions' if they have their own. Its
/// progress is the number of puzzles made.
#[derive(Serialize, Deserialize)]
pub struct Print(pub Order);

jobs!(DocumentWorker {
    ReadText: "read" => Contents,
    ReadMore: "more" => Contents,
    DrawBoard: "draw" => String,
    Preview: "preview" => String,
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
                self.text = LastText::read(file);
                Ok(self.text.contents_from(0))
            })
            .on(|ReadMore { from }| Ok(self.text.contents_from(from)))
            .on(|DrawBoard(snapshot)| Ok(picture(&snapshot)))
            .on(|Preview(order)| self.previews.first_page(&order).map_err(JobError::refused))
            .on(|Print(order)| {
                files = sheets::print(&order, progress).map_err(JobError::refused)?;
                Ok(())
            })
            .finish();
        (reply, files)
    }
}
