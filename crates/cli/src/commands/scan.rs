use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result};
use clap::Args;
use nonet_grid::{CellSet, Grid};
use nonet_vision::{Advice, Quad, Reader, Reading, Status as Outcome};
use rayon::prelude::*;
use serde::Serialize;

use crate::args::BatchArgs;
use crate::batch::Status;
use crate::picture;
use crate::progress::Progress;
use crate::terminal::printable;

const CELLS: &[u8] = model!("cells.onnx");
const CORNERS: &[u8] = model!("corners.onnx");

#[derive(Args)]
pub struct ScanArgs {
    /// JPEG, PNG, WebP, GIF or BMP files, of up to 50 MB and 120 megapixels
    #[arg(value_name = "IMAGE", required = true)]
    pub images: Vec<PathBuf>,
    /// Write a picture of each stage of the reading to this folder
    #[arg(long, value_name = "FOLDER")]
    pub stages: Option<PathBuf>,
    /// Add the corner network's own answer to the JSON, for `cargo xtask eval`
    #[arg(long, hide = true)]
    pub network_corners: bool,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Serialize)]
struct Scanned {
    file: String,
    status: Outcome,
    givens: Option<Grid>,
    digits: Option<Grid>,
    solution: Option<Grid>,
    doubtful: CellSet,
    repaired: CellSet,
    corners: Option<Quad>,
    advice: Option<Advice>,
    corner_network: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    network_corners: Option<Quad>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(args: &ScanArgs) -> Result<Status> {
    args.batch.threads.start()?;
    let reader = Reader::new(CELLS, CORNERS)?;
    if let Some(folder) = &args.stages {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let mut progress = Progress::new(Some(args.images.len() as u64));
    let (mut status, mut done) = (Status::Success, 0);
    for paths in args.images.chunks(4 * rayon::current_num_threads()) {
        let results: Vec<_> = paths.par_iter().map(|path| scan(&reader, path, args)).collect();
        for (path, result) in paths.iter().zip(results) {
            let scanned = result.unwrap_or_else(|error| Scanned::unreadable(path, &error));
            if let Some(error) = &scanned.error {
                progress.warn(&format!("{}: {error}", scanned.file));
                status = Status::BadInput;
            } else if scanned.status == Outcome::Failed {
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

fn scan(reader: &Reader, path: &Path, args: &ScanArgs) -> Result<Scanned> {
    let picture = picture::open(path)?;
    let guess = args.network_corners.then(|| reader.guess_corners(picture.clone()));
    let scan = reader.read(picture)?;
    if let Some(folder) = &args.stages {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        for (stage, image) in scan.stages() {
            image
                .save(folder.join(format!("{name}.{stage}.png")))
                .context("cannot write a stage")?;
        }
    }
    let reading = scan.reading();
    let Reading { status, advice, solution, doubtful, repaired, corners, .. } = reading;
    Ok(Scanned {
        file: path.display().to_string(),
        status,
        givens: corners.map(|_| reading.givens),
        digits: corners.map(|_| reading.digits),
        solution,
        doubtful,
        repaired,
        corners: corners.map(|quad| quad.map(|point| point.map(|at| (at * 10.0).round() / 10.0))),
        advice,
        corner_network: reading.used_corner_network,
        network_corners: guess.transpose()?,
        error: None,
    })
}

impl Scanned {
    fn unreadable(path: &Path, error: &anyhow::Error) -> Self {
        Self {
            file: path.display().to_string(),
            status: Outcome::Failed,
            givens: None,
            digits: None,
            solution: None,
            doubtful: CellSet::EMPTY,
            repaired: CellSet::EMPTY,
            corners: None,
            advice: None,
            corner_network: false,
            network_corners: None,
            error: Some(format!("{error:#}")),
        }
    }
}

impl fmt::Display for Scanned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = printable(&self.file);
        match self.advice {
            Some(advice) => writeln!(f, "{file}: failed: {advice}")?,
            None if self.status == Outcome::Sure => writeln!(f, "{file}: sure")?,
            None => writeln!(f, "{file}: check")?,
        }
        let digits = self.digits.filter(|_| self.digits != self.givens);
        for (name, grid) in
            [("givens", self.givens), ("digits", digits), ("solution", self.solution)]
        {
            grid.map_or(Ok(()), |grid| writeln!(f, "  {name:<9}{grid}"))?;
        }
        let wrong = self.digits.zip(self.solution).map(|(digits, solution)| {
            digits.filled().filter(|cell| digits[cell] != solution[cell])
        });
        let lists = [
            ("doubtful", self.doubtful),
            ("repaired", self.repaired),
            ("wrong", wrong.unwrap_or_default()),
        ];
        for (name, cells) in lists.into_iter().filter(|(_, cells)| !cells.is_empty()) {
            let places: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
            writeln!(f, "  {name:<9}{}", places.join("; "))?;
        }
        Ok(())
    }
}
