//! The document worker: it reads puzzles from text, and draws sheets and pictures.

mod reading;
mod sheets;

use nonet_formats::{fpuzzles_link, sudokupad_link};
use nonet_layout::{Puzzle, Snapshot};
use nonet_print::{Image, ImageFormat, LargeFont, Order, Source, Style};
use serde::{Deserialize, Serialize};

pub use reading::{Item, TextContents};

use crate::job::jobs;
use crate::{Dispatcher, JobError, WorkerScript};
use reading::{LastText, open};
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

/// Every puzzle of the last text, to print. It is refused if there are too many, or one is misread.
#[derive(Serialize, Deserialize)]
pub struct ReadAll;

/// The reply is a name for its file, which is a board's image.
#[derive(Serialize, Deserialize)]
pub struct DrawBoard {
    pub position: Snapshot,
    pub format: ImageFormat,
    /// Whether it is the puzzle's solution that is drawn.
    pub is_solved: bool,
}

/// The links that open a puzzle in SudokuPad and in f-puzzles, unless it is a drawn one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WriteLinks(pub Puzzle);

/// What to print.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PrintRequest {
    pub order: Order,
    pub source: Source,
    pub style: Style,
    /// A player's entries and notes on a given puzzle.
    pub progress: Option<Snapshot>,
    /// None for a PDF.
    pub images: Option<ImageFormat>,
}

/// The first page as SVG, and the set's code.
#[derive(Clone, Serialize, Deserialize)]
pub struct Preview(pub PrintRequest);

/// The order, changed to make the set that has this code.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReadCode {
    pub request: PrintRequest,
    pub code: String,
}

/// The reply names its files: the puzzles', and then the solutions' if they have their own. Its
/// progress is the number of puzzles made.
#[derive(Clone, Serialize, Deserialize)]
pub struct Print(pub PrintRequest);

/// The font's file comes with it.
#[derive(Serialize, Deserialize)]
pub struct AddFont(pub LargeFont);

jobs!(DocumentWorker {
    ReadText: "read" => TextContents,
    ReadMore: "more" => TextContents,
    ReadAll: "all" => Vec<Puzzle>,
    DrawBoard: "draw" => String,
    WriteLinks: "links" => Option<(String, String)>,
    AddFont: "font" => (),
    Preview: "preview" => (String, String),
    ReadCode: "code" => Order,
    Print: "print" => Vec<String>,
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
            .on(|ReadAll| self.text.all_puzzles().map_err(JobError::Refused))
            .on(|DrawBoard { mut position, format, is_solved }| {
                if is_solved {
                    position.digits = open(&position.puzzle)?.solution;
                }
                files.push(Image::of(&position).write(format));
                Ok(format.name_for(&position))
            })
            .on(|WriteLinks(puzzle)| Ok(sudokupad_link(&puzzle).zip(fpuzzles_link(&puzzle))))
            // A font is kept for as long as the worker lives.
            .on(|AddFont(font)| {
                font.install(file.to_vec().leak()).then_some(()).ok_or(JobError::MissingFont(font))
            })
            .on(|Preview(wanted)| {
                self.previews.first_page(wanted.with_fonts()?).map_err(JobError::refused)
            })
            .on(|ReadCode { request, code }| {
                sheets::read_code(request.with_fonts()?, &code).map_err(JobError::refused)
            })
            .on(|Print(wanted)| {
                let names;
                (names, files) = sheets::print(wanted.with_fonts()?, progress)
                    .map_err(JobError::refused)?
                    .into_iter()
                    .unzip();
                Ok(names)
            })
            .finish();
        (reply, files)
    }
}
