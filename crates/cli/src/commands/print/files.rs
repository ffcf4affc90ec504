//! Which files `nonet print` writes, and in what format.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use nonet_print::{ImageFormat, PuzzleSet, SetPuzzle};

use super::{PrintArgs, SolutionsName};
use crate::output::Output;

/// A file with one of these names would be taken for what it is not.
const OTHER_IMAGES: [&str; 9] = ["avif", "bmp", "eps", "gif", "jpeg", "jpg", "tif", "tiff", "webp"];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Pdf,
    Svg,
    Png,
}

#[derive(Clone, Copy)]
enum Contents {
    Pdf,
    Image(ImageFormat),
    Zip(ImageFormat),
}

pub struct Target {
    contents: Contents,
    /// Where the puzzles go, and then the solutions if they have their own file.
    outputs: Vec<Output>,
}

impl Target {
    /// Fails now, before any long work, if the files cannot be as asked.
    pub fn check(args: &PrintArgs) -> Result<Self> {
        let is_image = matches!(args.format, Some(Format::Svg | Format::Png));
        let usual = PathBuf::from(if is_image { "nonet.zip" } else { "nonet.pdf" });
        let path = args.output.as_ref().unwrap_or(&usual);
        let contents = Contents::of(path, args.format)?;
        let has_pages = args.booklet || args.fold || args.name_line || args.site.is_some();
        ensure!(
            matches!(contents, Contents::Pdf)
                || !has_pages && args.paper.is_none() && args.per_page.is_none(),
            "--booklet, --fold, --name-line, --site, --paper and --per-page are for a PDF, not for images"
        );
        let mut outputs = vec![Output::check(path, &args.files)?];
        let ending = match (contents, args.solutions) {
            (Contents::Zip(_), _) | (_, SolutionsName::None) => None,
            (_, SolutionsName::File) if outputs[0].is_stdout() => {
                bail!("--solutions file makes two files, so --output must be a name")
            }
            (Contents::Pdf, SolutionsName::File) => Some("-solutions.pdf".to_owned()),
            (Contents::Image(format), _) if !outputs[0].is_stdout() => {
                Some(format!("-solution.{}", format.extension()))
            }
            _ => None,
        };
        if let Some(ending) = ending {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(ending);
            outputs.push(Output::check(&path.with_file_name(name), &args.files)?);
        }
        let target = Self { contents, outputs };
        target.check_count(args.count.unwrap_or(1))?;
        Ok(target)
    }

    pub fn is_one_image(&self) -> bool {
        matches!(self.contents, Contents::Image(_))
    }

    pub fn write(self, set: &PuzzleSet, puzzles: &[SetPuzzle]) -> Result<()> {
        self.check_count(puzzles.len())?;
        let (first, second) = match self.contents {
            Contents::Pdf => {
                let files = set.print(puzzles);
                (files.puzzles, files.solutions)
            }
            Contents::Image(format) => {
                let (puzzle, solution) = set.images(0, &puzzles[0]);
                (puzzle.write(format), solution.map(|image| image.write(format)))
            }
            Contents::Zip(format) => (set.zip(puzzles, format), None),
        };
        Output::write_all(&Vec::from_iter(
            self.outputs.into_iter().zip([first].into_iter().chain(second)),
        ))
    }

    fn check_count(&self, count: usize) -> Result<()> {
        ensure!(
            count == 1 || !self.is_one_image(),
            "an image holds one puzzle, not {count}; for more, give --output a .zip"
        );
        Ok(())
    }
}

impl Contents {
    fn of(path: &Path, asked: Option<Format>) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        ensure!(
            !OTHER_IMAGES.contains(&&*extension),
            "Nonet writes PDF, SVG and PNG, not .{extension}"
        );
        let named = Format::from_str(&extension, false).ok();
        ensure!(
            named.zip(asked).is_none_or(|(named, asked)| named == asked),
            "--format disagrees with the name .{extension}"
        );
        Ok(match (extension == "zip", asked.or(named)) {
            (true, Some(Format::Pdf)) => bail!("a zip holds images; give --format svg or png"),
            (true, Some(Format::Svg)) => Self::Zip(ImageFormat::Svg),
            (true, _) => Self::Zip(ImageFormat::Png),
            (_, Some(Format::Svg)) => Self::Image(ImageFormat::Svg),
            (_, Some(Format::Png)) => Self::Image(ImageFormat::Png),
            _ => Self::Pdf,
        })
    }
}
