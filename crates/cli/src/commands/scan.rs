use std::fmt;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use nonet_report::Scanned;
use nonet_vision::{MAX_BYTES, Part, Quad, Reader, Scan, Status as Outcome, decode};
use rayon::prelude::*;
use serde::Serialize;

use crate::args::BatchArgs;
use crate::batch::Status;
use crate::progress::ProgressDisplay;
use crate::terminal::printable;

const CELLS: &[u8] = model!("cells.onnx");
const CORNERS: &[u8] = model!("corners.onnx");
const MARKS: &[u8] = model!("marks.onnx");

#[derive(Args)]
pub struct ScanArgs {
    /// JPEG, PNG, WebP, GIF or BMP files, of up to 50 MB and 120 megapixels
    #[arg(value_name = "IMAGE", required = true)]
    pub images: Vec<PathBuf>,
    /// Read every puzzle in each picture, in reading order, and not only the likeliest
    #[arg(long)]
    pub all: bool,
    /// Write a picture of each stage of the reading to this folder
    #[arg(long, value_name = "FOLDER")]
    pub stages: Option<PathBuf>,
    /// Add the corner network's own answer to the JSON, for `cargo xtask eval`
    #[arg(long, hide = true)]
    pub network_corners: bool,
    /// Leave out a part of the reader, for `cargo xtask eval`
    #[arg(long, hide = true, value_parser = |name: &str| serde_json::from_value::<Part>(name.into()))]
    pub without: Vec<Part>,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Default, Serialize)]
struct ScannedFile {
    file: String,
    #[serde(flatten)]
    puzzle: Scanned,
    #[serde(skip_serializing_if = "Option::is_none")]
    network_corners: Option<Quad>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(args: &ScanArgs) -> Result<Status> {
    args.batch.threads.start()?;
    let reader = Reader::new(CELLS, CORNERS)?.with_marks(MARKS)?.without(args.without.clone());
    if let Some(folder) = &args.stages {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let mut progress = ProgressDisplay::new(Some(args.images.len() as u64));
    let (mut status, mut done) = (Status::Success, 0);
    for paths in args.images.chunks(4 * rayon::current_num_threads()) {
        let results: Vec<_> = paths.par_iter().map(|path| scan(&reader, path, args)).collect();
        let or_error = |(path, result): (&PathBuf, Result<_>)| {
            result.unwrap_or_else(|error| {
                let (file, error) = (path.display().to_string(), Some(format!("{error:#}")));
                vec![ScannedFile { file, error, ..ScannedFile::default() }]
            })
        };
        for scanned in paths.iter().zip(results).flat_map(or_error) {
            if let Some(error) = &scanned.error {
                progress.warn(&format!("{}: {error}", scanned.file));
                status = Status::BadInput;
            } else if scanned.puzzle.status == Outcome::Failed {
                status = status.max(Status::Improper);
            }
            if args.batch.json || scanned.error.is_none() {
                progress.print(&args.batch.line(&scanned)?)?;
            }
        }
        done += paths.len() as u64;
        progress.update(done, done);
    }
    Ok(status)
}

fn scan(reader: &Reader, path: &Path, args: &ScanArgs) -> Result<Vec<ScannedFile>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    let picture = decode(&bytes)?;
    let guess = args.network_corners.then(|| reader.guess_corners(picture.clone())).transpose()?;
    let scans = reader.read_all(picture)?;
    let puzzles = scans.len();
    let report = |(number, scan): (usize, &Scan)| {
        if let Some(folder) = &args.stages {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let which = if args.all && puzzles > 1 { format!(".{number}") } else { String::new() };
            for (stage, image) in scan.stages() {
                let file = folder.join(format!("{name}{which}.{stage}.png"));
                image.save(file).context("cannot write a stage")?;
            }
        }
        let (file, puzzle) =
            (path.display().to_string(), Scanned::of(scan.reading(), number, puzzles));
        Ok(ScannedFile { file, puzzle, network_corners: guess, error: None })
    };
    (1..).zip(&scans).filter(|(_, scan)| args.all || scan.is_likeliest()).map(report).collect()
}

impl fmt::Display for ScannedFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, scanned) = (printable(&self.file), &self.puzzle);
        match scanned.puzzles {
            1 => write!(f, "{file}: {scanned}"),
            total => write!(f, "{file}, puzzle {} of {total}: {scanned}", scanned.number),
        }
    }
}
