use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result};
use clap::Args;
use nonet_grid::{Cell, CellSet, DigitSet, Grid};
use nonet_vision::{Advice, Part, Quad, Reader, Reading, Scan, Status as Outcome};
use rayon::prelude::*;
use serde::Serialize;

use crate::args::BatchArgs;
use crate::batch::Status;
use crate::picture;
use crate::progress::Progress;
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

#[derive(Serialize)]
struct Scanned {
    file: String,
    status: Outcome,
    givens: Option<Grid>,
    digits: Option<Grid>,
    solution: Option<Grid>,
    doubtful: CellSet,
    repaired: CellSet,
    marks: BTreeMap<Cell, DigitSet>,
    unread_marks: CellSet,
    /// Which of the picture's puzzles this is, from 1, and how many it has.
    number: usize,
    puzzles: usize,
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
    let reader = Reader::new(CELLS, CORNERS)?.with_marks(MARKS)?.without(args.without.clone());
    if let Some(folder) = &args.stages {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let mut progress = Progress::new(Some(args.images.len() as u64));
    let (mut status, mut done) = (Status::Success, 0);
    for paths in args.images.chunks(4 * rayon::current_num_threads()) {
        let results: Vec<_> = paths.par_iter().map(|path| scan(&reader, path, args)).collect();
        let or_error = |(path, result): (&PathBuf, Result<_>)| {
            result.unwrap_or_else(|error| vec![Scanned::unreadable(path, &error)])
        };
        for scanned in paths.iter().zip(results).flat_map(or_error) {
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

fn scan(reader: &Reader, path: &Path, args: &ScanArgs) -> Result<Vec<Scanned>> {
    let picture = picture::open(path)?;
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
        Ok(Scanned { number, puzzles, network_corners: guess, ..Scanned::of(path, scan.reading()) })
    };
    (1..).zip(&scans).filter(|(_, scan)| args.all || scan.is_likeliest()).map(report).collect()
}

impl Scanned {
    fn of(path: &Path, reading: Reading) -> Self {
        let Reading { status, advice, solution, doubtful, repaired, corners, .. } = reading;
        let rounded = |quad: Quad| quad.map(|point| point.map(|at| (at * 10.0).round() / 10.0));
        Self {
            file: path.display().to_string(),
            status,
            givens: corners.map(|_| reading.givens),
            digits: corners.map(|_| reading.digits),
            solution,
            doubtful,
            repaired,
            marks: reading.marks,
            unread_marks: reading.unread_marks,
            number: 1,
            puzzles: 1,
            corners: corners.map(rounded),
            advice,
            corner_network: reading.used_corner_network,
            network_corners: None,
            error: None,
        }
    }

    fn unreadable(path: &Path, error: &anyhow::Error) -> Self {
        Self {
            file: path.display().to_string(),
            status: Outcome::Failed,
            givens: None,
            digits: None,
            solution: None,
            doubtful: CellSet::EMPTY,
            repaired: CellSet::EMPTY,
            marks: BTreeMap::new(),
            unread_marks: CellSet::EMPTY,
            number: 1,
            puzzles: 1,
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
        let mut file = printable(&self.file).to_string();
        if self.puzzles > 1 {
            file += &format!(", puzzle {} of {}", self.number, self.puzzles);
        }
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
            // A doubtful digit may be the scanner's mistake, and not the player's.
            ("wrong", wrong.unwrap_or_default() - self.doubtful),
            ("wrong?", wrong.unwrap_or_default() & self.doubtful),
        ];
        for (name, cells) in lists.into_iter().filter(|(_, cells)| !cells.is_empty()) {
            let places: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
            writeln!(f, "  {name:<9}{}", places.join("; "))?;
        }
        let marks = self.marks.iter().map(|(cell, digits)| {
            format!("{cell}: {}", String::from_iter(digits.iter().map(|digit| digit.to_char())))
        });
        if !self.marks.is_empty() {
            writeln!(f, "  marks    {}", Vec::from_iter(marks).join("; "))?;
        }
        if !self.unread_marks.is_empty() {
            let places: Vec<_> = self.unread_marks.iter().map(|cell| cell.to_string()).collect();
            writeln!(f, "  pencil marks were seen and not read in {}", places.join("; "))?;
        }
        Ok(())
    }
}
