//! The `wild` layout: one folder, whose `labels.tsv` puts each picture in a group.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use xshell::Shell;

use super::{EvalArgs, Scanned, describe_slips, labels, objects, print_header};

#[derive(Deserialize)]
struct Label {
    file: String,
    group: String,
    /// Each puzzle's, parted by commas; `-` for a picture that should be refused.
    givens: String,
    /// The same, with `?` for a cell that nobody can read.
    digits: String,
    /// As `cell:digits`, parted by commas. Without the column, marks are not measured.
    marks: Option<String>,
    /// Why it should be refused, if not as `not-classic`.
    advice: Option<String>,
}

struct Picture {
    label: Label,
    puzzles: Vec<Puzzle>,
    scans: Vec<Scanned>,
}

struct Puzzle {
    givens: Vec<char>,
    digits: Vec<char>,
    solution: Vec<char>,
}

/// One labelled cell, and what was made of it.
#[derive(Clone, Copy)]
struct Outcome {
    is_entry: bool,
    is_wrong_entry: bool,
    is_read: bool,
    is_doubtful: bool,
}

#[derive(Deserialize)]
struct Solved {
    solution: String,
}

/// A count, and what it is out of.
type Measure = fn(&Picture) -> (usize, usize);

const MEASURES: [(&str, Measure); 10] = [
    ("Pictures exact", |picture| picture.if_puzzles(picture.is_exact())),
    ("Pictures with every given right", |picture| picture.if_puzzles(picture.has_givens())),
    ("Entries misread", |picture| picture.count(|cell| cell.is_entry, |cell| !cell.is_read)),
    ("Misread cells not marked doubtful", |picture| {
        picture.count(|cell| !cell.is_read, |cell| !cell.is_doubtful)
    }),
    ("Wrong entries reported", |picture| {
        picture.count(|cell| cell.is_wrong_entry, |cell| cell.is_read)
    }),
    ("Wrong entries passed without a question", |picture| {
        picture.count(|cell| cell.is_wrong_entry, |cell| !cell.is_read && !cell.is_doubtful)
    }),
    ("Pencil marks read", |picture| picture.marks().map_or((0, 0), |(a, b)| common(&a, &b))),
    ("Marks read that are there", |picture| {
        picture.marks().map_or((0, 0), |(a, b)| common(&b, &a))
    }),
    ("Refused, for the right reason", |picture| picture.if_refused(picture.has_advice())),
    ("Not refused", |picture| picture.if_refused(picture.scans.iter().any(|s| s.advice.is_none()))),
];

pub fn measure(sh: &Shell, args: &EvalArgs, folder: &Path) -> Result<()> {
    let mut labels: Vec<Label> = labels(sh, folder)?;
    labels.retain(|label| args.groups.is_empty() || args.groups.contains(&label.group));
    let pictures = read(sh, args, folder, labels)?;
    if args.failures {
        let failed = pictures.iter().filter(|p| !p.is_exact() && !p.has_advice());
        failed.for_each(|picture| println!("{}", picture.describe()));
    }
    let mut groups: Vec<_> = pictures.iter().map(|picture| picture.label.group.clone()).collect();
    groups.dedup();
    let row = |name: &str, cell: &dyn Fn(Vec<&Picture>) -> Option<String>| {
        let of = |group| cell(pictures.iter().filter(|p| &p.label.group == group).collect());
        let cells: Vec<_> = groups.iter().map(|group| of(group).unwrap_or_default()).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            println!("| {name} | {} |", cells.join(" | "));
        }
    };
    print_header(&groups);
    for (name, measure) in MEASURES {
        row(name, &|pictures| {
            let sum = |(a, b), (c, d)| (a + c, b + d);
            let (count, all) = pictures.into_iter().map(measure).fold((0, 0), sum);
            (all > 0).then(|| format!("{count} of {all}"))
        });
    }
    row("Questions a picture: median; most", &|pictures| {
        let with_puzzles = pictures.into_iter().filter(|picture| !picture.puzzles.is_empty());
        let mut counts: Vec<_> = with_puzzles
            .map(|picture| picture.scans.iter().map(|s| s.doubtful.len()).sum::<usize>())
            .collect();
        counts.sort_unstable();
        Some(format!("{}; {}", counts.get(counts.len() / 2)?, counts.last()?))
    });
    Ok(())
}

fn read(sh: &Shell, args: &EvalArgs, folder: &Path, labels: Vec<Label>) -> Result<Vec<Picture>> {
    let grids =
        |text: &str| Vec::from_iter(text.split(',').filter(|g| *g != "-").map(String::from));
    let all_givens = Vec::from_iter(labels.iter().flat_map(|label| grids(&label.givens)));
    let solve = args.nonet(sh).args(["solve", "--json"]).stdin(all_givens.join("\n"));
    let solved: Vec<Solved> =
        if all_givens.is_empty() { Vec::new() } else { objects(&solve.read()?)? };
    let mut solutions = solved.into_iter();

    let images = Vec::from_iter(labels.iter().map(|label| folder.join(&label.file)));
    let mut scans = args.scan(sh, Some("--all"), &images)?;
    let picture = |(label, image): (Label, _)| {
        let chars = |text: String| text.chars().collect();
        let puzzle = |((givens, digits), solved): (_, Solved)| Puzzle {
            givens: chars(givens),
            digits: chars(digits),
            solution: chars(solved.solution),
        };
        let labelled = grids(&label.givens).into_iter().zip(grids(&label.digits));
        let puzzles = labelled.zip(&mut solutions).map(puzzle).collect();
        Picture { label, puzzles, scans: scans.extract_if(.., |scan| scan.file == image).collect() }
    };
    Ok(labels.into_iter().zip(images).map(picture).collect())
}

type Marks = BTreeSet<(usize, u32)>;

fn common(all: &Marks, other: &Marks) -> (usize, usize) {
    (all.intersection(other).count(), all.len())
}

impl Picture {
    /// The legible cells of each puzzle. Those of a puzzle whose scan failed count as misread.
    fn cells(&self) -> Vec<Outcome> {
        let mut cells = Vec::new();
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            let scan = self.scans.get(index).filter(|scan| scan.advice.is_none());
            let read = |cell: usize| {
                let mark = |grid: &Option<String>| grid.as_ref()?.chars().nth(cell);
                mark(&scan?.givens).zip(mark(&scan?.digits))
            };
            for cell in 0..puzzle.digits.len() {
                let (given, digit) = (puzzle.givens[cell], puzzle.digits[cell]);
                let is_entry = given == '.' && digit != '.';
                cells.extend((digit != '?').then_some(Outcome {
                    is_entry,
                    is_wrong_entry: is_entry && digit != puzzle.solution[cell],
                    is_read: read(cell) == Some((given, digit)),
                    // A failed scan gives no verdict on any cell.
                    is_doubtful: scan.is_none_or(|scan| scan.doubtful.contains(&cell)),
                }));
            }
        }
        cells
    }

    fn count(&self, covers: fn(&Outcome) -> bool, counts: fn(&Outcome) -> bool) -> (usize, usize) {
        let covered = Vec::from_iter(self.cells().into_iter().filter(covers));
        (covered.iter().filter(|cell| counts(cell)).count(), covered.len())
    }

    fn if_puzzles(&self, counts: bool) -> (usize, usize) {
        if self.puzzles.is_empty() { (0, 0) } else { (counts.into(), 1) }
    }

    fn if_refused(&self, counts: bool) -> (usize, usize) {
        if self.puzzles.is_empty() { (counts.into(), 1) } else { (0, 0) }
    }

    fn has_givens(&self) -> bool {
        let read =
            self.scans.iter().map(|scan| scan.givens.as_deref().filter(|_| scan.advice.is_none()));
        read.eq(self.label.givens.split(',').map(Some))
    }

    fn is_exact(&self) -> bool {
        self.has_givens() && self.cells().iter().all(|cell| cell.is_read)
    }

    fn has_advice(&self) -> bool {
        let wanted = self.label.advice.as_deref().unwrap_or("not-classic");
        self.puzzles.is_empty() && self.scans.iter().all(|s| s.advice.as_deref() == Some(wanted))
    }

    /// Those that are labelled, and those that were read.
    fn marks(&self) -> Option<(Marks, Marks)> {
        let cells = self.label.marks.as_ref()?.split(',').filter_map(|cell| cell.split_once(':'));
        let labelled = cells.flat_map(|(cell, digits)| {
            digits.chars().filter_map(move |digit| Some((cell.parse().ok()?, digit.to_digit(10)?)))
        });
        let read = self.scans[0].marks.iter();
        let read = read.flat_map(|(&cell, digits)| digits.iter().map(move |&digit| (cell, digit)));
        Some((labelled.collect(), read.collect()))
    }

    fn describe(&self) -> String {
        let (label, scan) = (&self.label, &self.scans[0]);
        let digits = describe_slips(&label.digits, scan.digits.as_deref());
        let givens = describe_slips(&label.givens, scan.givens.as_deref());
        let unmarked = self.count(|cell| !cell.is_read, |cell| !cell.is_doubtful).0;
        format!(
            "{} {}, {} found, {} doubtful, {unmarked} unmarked, {} with unread marks; digits {digits}; givens {givens}",
            label.file,
            scan.advice.as_ref().unwrap_or(&scan.status),
            self.scans.len(),
            scan.doubtful.len(),
            scan.unread_marks.len(),
        )
    }
}
