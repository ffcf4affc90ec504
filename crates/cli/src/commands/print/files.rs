//! Which files `nonet print` writes, and in what format.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use nonet_print::{FileKind, ImageFormat, PuzzleSet, SetPuzzle};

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

pub struct Target {
    kind: FileKind,
    /// Where the puzzles go, and then the solutions if they have their own file.
    outputs: Vec<Output>,
}

impl Target {
    /// Fails now, before any long work, if the files cannot be as asked.
    pub fn check(args: &PrintArgs) -> Result<Self> {
        let is_image = matches!(args.format, Some(Format::Svg | Format::Png));
        let usual = PathBuf::from(if is_image { "nonet.zip" } else { "nonet.pdf" });
        let path = args.output.as_ref().unwrap_or(&usual);
        let kind = kind_of(path, args.format)?;
        let has_pages = args.booklet || args.fold || args.name_line || args.site.is_some();
        ensure!(
            matches!(kind, FileKind::Pdf)
                || !has_pages && args.paper.is_none() && args.per_page.is_none(),
            "--booklet, --fold, --name-line, --site, --paper and --per-page are for a PDF, not for images"
        );
        let mut outputs = vec![Output::check(path, &args.files)?];
        let ending = match (kind, args.solutions) {
            (FileKind::Zip(_), _) | (_, SolutionsName::None) => None,
            (_, SolutionsName::File) if outputs[0].is_stdout() => {
                bail!("--solutions file makes two files, so --output must be a name")
            }
            (FileKind::Pdf, SolutionsName::File) => Some("-solutions.pdf".to_owned()),
            (FileKind::Image(format), _) if !outputs[0].is_stdout() => {
                Some(format!("-solution.{}", format.extension()))
            }
            _ => None,
        };
        if let Some(ending) = ending {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(ending);
            outputs.push(Output::check(&path.with_file_name(name), &args.files)?);
        }
        let target = Self { kind, outputs };
        target.check_count(args.count.unwrap_or(1))?;
        Ok(target)
    }

    pub fn is_one_image(&self) -> bool {
        matches!(self.kind, FileKind::Image(_))
    }

    pub fn write(self, set: &PuzzleSet, puzzles: &[SetPuzzle]) -> Result<()> {
        self.check_count(puzzles.len())?;
        let files = set.write(puzzles, self.kind);
        Output::write_all(&Vec::from_iter(self.outputs.into_iter().zip(files)))
    }

    fn check_count(&self, count: usize) -> Result<()> {
        ensure!(
            count == 1 || !self.is_one_image(),
            "an image holds one puzzle, not {count}; for more, give --output a .zip"
        );
        Ok(())
    }
}

fn kind_of(path: &Path, asked: Option<Format>) -> Result<FileKind> {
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
        (true, Some(Format::Svg)) => FileKind::Zip(ImageFormat::Svg),
        (true, _) => FileKind::Zip(ImageFormat::Png),
        (_, Some(Format::Svg)) => FileKind::Image(ImageFormat::Svg),
        (_, Some(Format::Png)) => FileKind::Image(ImageFormat::Png),
        _ => FileKind::Pdf,
    })
}
