//! Boards as images: one position, or a set's numbered puzzles and solutions.

use std::io::{Cursor, Write};

use nonet_grid::SharedPosition;
use nonet_layout::Snapshot;
use nonet_text::t;
use serde::{Deserialize, Serialize};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::board::{Board, Look};
use crate::canvas::{BLACK, LEFT, Page};
use crate::code::{base_32, hash};
use crate::{PuzzleSet, SetPuzzle, Solutions, png, svg, words};

const SIDE: f32 = 540.0;
const MARGIN: f32 = 18.0;
const CAPTION_SIZE: f32 = 22.0;
const CAPTION_ROOM: f32 = 32.0;
const RULES_SIZE: f32 = 17.0;
const RULES_LEADING: f32 = 1.35 * RULES_SIZE;
/// A setter's rules are cut short after this many lines.
const MOST_LINES: usize = 60;

/// The kind of an image's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ImageFormat {
    /// With its text as outlines, so that it needs no font.
    Svg,
    /// 1,152 pixels wide.
    Png,
}

impl ImageFormat {
    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    /// A file's name that tells this position from others: `sudoku-8F3K2.png`. Puzzles and their
    /// solutions share the start of theirs.
    pub fn name_for(self, position: &Snapshot) -> String {
        let tag = |text: String| format!("-{:0>5}", base_32(hash([text]) % (1 << 25)));
        let state = match position.has_progress() {
            true if position.digits.is_full() => "-solution".to_owned(),
            true => tag(position.to_query()),
            false => String::new(),
        };
        format!("sudoku{}{state}.{}", tag(position.puzzle.to_query()), self.extension())
    }
}

/// A board on white.
pub struct Image(Page);

impl Image {
    /// A square, with no words.
    pub fn of(position: &Snapshot) -> Self {
        Self::with_words(Board::of(position.clone()), Look::PLAYED, None, &[])
    }

    /// The file's contents.
    pub fn write(&self, format: ImageFormat) -> Vec<u8> {
        match format {
            ImageFormat::Svg => self.to_svg().into_bytes(),
            ImageFormat::Png => png::write(&self.0),
        }
    }

    /// The same, as text.
    pub fn to_svg(&self) -> String {
        svg::write(&self.0)
    }

    fn with_words(board: Board, look: Look, caption: Option<String>, rules: &[String]) -> Self {
        let lines = rules.iter().flat_map(|paragraph| words::wrap(paragraph, SIDE / RULES_SIZE));
        let mut lines = Vec::from_iter(lines);
        if lines.len() > MOST_LINES {
            lines.splice(MOST_LINES.., ["…".to_owned()]);
        }
        let top = MARGIN + if caption.is_some() { CAPTION_ROOM } else { 0.0 };
        let foot = (RULES_LEADING * lines.len() as f32).ceil();
        let mut page = Page::new([SIDE + 2.0 * MARGIN, top + SIDE + foot + MARGIN]);
        let [wide, tall] = board.extent();
        let step = SIDE / wide.max(tall);
        let corner = [MARGIN + (SIDE - wide * step) / 2.0, top + (SIDE - tall * step) / 2.0];
        board.draw(&mut page, corner, step, look);
        if let Some(caption) = caption {
            let caption = words::shortened(&caption, 2.0 * SIDE / CAPTION_SIZE);
            page.write_within(&caption, [MARGIN, top - 14.0], LEFT, CAPTION_SIZE, SIDE);
        }
        for (number, line) in (1u8..).zip(lines) {
            let baseline = top + SIDE + RULES_LEADING * f32::from(number);
            page.write(line, [MARGIN, baseline], LEFT, RULES_SIZE, BLACK);
        }
        Self(page)
    }
}

/// A classic position as an SVG image, on white.
pub fn picture(snapshot: &nonet_grid::Snapshot) -> String {
    picture_of(&SharedPosition { snapshot: snapshot.clone(), colours: Vec::new() }.into())
}

/// The same for any size and rule.
pub fn picture_of(position: &Snapshot) -> String {
    Image::of(position).to_svg()
}

impl PuzzleSet {
    /// The puzzle that [`Self::gather`] gave at this index, under its number, and with any rules
    /// beyond the classic ones below it. Then its solution, unless those are left out.
    pub fn images(&self, index: usize, pick: &SetPuzzle) -> (Image, Option<Image>) {
        let (is_large, mut caption) =
            (self.style.large_print, words::caption(self.style.number(index), pick));
        if !self.order.title.trim().is_empty() {
            caption = t!(sheet_caption_title, start = self.order.heading(), title = caption);
        }
        let solved =
            pick.solved().filter(|_| self.order.solutions != Solutions::None).map(|solved| {
                let caption = Some(t!(image_solution_caption, start = &caption));
                Image::with_words(
                    Board::of(solved),
                    Look { is_large, ..Look::SOLVED },
                    caption,
                    &[],
                )
            });
        let rules = if pick.puzzle.is_classic() { Vec::new() } else { words::rules(&pick.puzzle) };
        let look = Look { is_large, ..Look::PLAYED };
        (Image::with_words(Board::of(self.position(pick)), look, Some(caption), &rules), solved)
    }

    /// The start of its files' names: the title's words in lower case, as in `week-12`.
    pub fn file_stem(&self) -> String {
        let title = self.order.heading().to_lowercase();
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Some(Vec::from_iter(words).join("-"))
            .filter(|stem| !stem.is_empty())
            .unwrap_or("sudoku".into())
    }

    /// The names of the two [`Self::images`], as in `week-12-07.png` and `week-12-07-solution.png`.
    /// Their numbers are padded, so that they sort.
    pub fn image_names(&self, index: usize, format: ImageFormat) -> [String; 2] {
        let width = self.style.number(self.size().saturating_sub(1)).to_string().len();
        let (stem, number, extension) =
            (self.file_stem(), self.style.number(index), format.extension());
        ["", "-solution"].map(|end| format!("{stem}-{number:0width$}{end}.{extension}"))
    }

    /// Every one of the [`Self::images`], in a zip file.
    pub fn zip(&self, puzzles: &[SetPuzzle], format: ImageFormat) -> Vec<u8> {
        let write = || -> zip::result::ZipResult<_> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (index, pick) in puzzles.iter().enumerate() {
                let (puzzle, solution) = self.images(index, pick);
                for (image, name) in
                    [puzzle].into_iter().chain(solution).zip(self.image_names(index, format))
                {
                    zip.start_file(name, SimpleFileOptions::default())?;
                    zip.write_all(&image.write(format))?;
                }
            }
            zip.finish()
        };
        write().expect("the names differ, and writing to memory does not fail").into_inner()
    }
}
