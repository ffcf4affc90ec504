//! What `package/index.js` calls.

use std::fmt::Display;
use std::str::FromStr;

use nonet_formats::{Entry, ReadError, ReadErrorKind, read};
use nonet_generator::{Symmetry, Variety};
use nonet_layout::{Grid, Size, Snapshot};
use nonet_npm::{Code, Failure, Reply, reply};
use nonet_print::picture_of;
use nonet_report::{
    Described, Explained, Graded, Hinted, PositionError, Progress, Request, Solved,
};
use nonet_solver::Improper;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

fn main() {}

#[derive(Serialize)]
struct Parsed<'a> {
    #[serde(flatten)]
    puzzle: Described,
    givens: Grid,
    digits: Grid,
    ruled_out: Vec<(usize, u8)>,
    title: Option<&'a str>,
    author: Option<&'a str>,
    line: u64,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct GenerateOptions {
    level: Option<String>,
    size: Option<usize>,
    rules: Vec<String>,
    technique: Option<String>,
    givens: Option<usize>,
    symmetry: Option<Symmetry>,
    /// As text, because a JSON number cannot hold 64 bits.
    seed: String,
}

#[wasm_bindgen]
pub fn parse(text: &[u8]) -> Reply {
    let entries = read(text).into_iter().collect::<Result<Vec<_>, _>>().map_err(unreadable)?;
    reply(&entries.iter().map(parsed).collect::<Result<Vec<_>, _>>().map_err(unreadable)?)
}

fn parsed(entry: &Entry) -> Result<Parsed<'_>, ReadError> {
    entry.check()?;
    let Snapshot { puzzle, digits, marks, .. } = entry.position()?;
    let ruled_out = marks
        .iter()
        .enumerate()
        .flat_map(|(cell, marks)| marks.ruled_out.iter().map(move |digit| (cell, digit.into())));
    Ok(Parsed {
        puzzle: entry.puzzle.clone().into(),
        givens: puzzle.grid(),
        digits,
        ruled_out: ruled_out.collect(),
        title: entry.title(),
        author: entry.author(),
        line: entry.line,
    })
}

#[wasm_bindgen]
pub fn solve(puzzle: &str) -> Reply {
    reply(&Solved::of(&only_entry(puzzle)?).map_err(unreadable)?)
}

#[wasm_bindgen]
pub fn generate(options: &str) -> Reply {
    let options: GenerateOptions = from_json(options)?;
    let size = options.size.map_or(Some(Size::CLASSIC), Size::new);
    let size = size.ok_or_else(|| bad_option("the sizes are 4, 6, 8, 9, 12 and 16"))?;
    let seed = options
        .seed
        .parse()
        .map_err(|_| bad_option("a seed is a whole number from 0 to 2⁶⁴ − 1"))?;
    let mut request = Request::default();
    request.variety = Variety::parse(size, &options.rules.join(",")).map_err(bad_option)?;
    (request.level, request.technique) = (named(options.level)?, named(options.technique)?);
    (request.givens, request.symmetry) = (options.givens, options.symmetry);
    let made = request.maker().and_then(|maker| maker.make(seed, 0));
    reply(&made.map_err(|error| Code::CannotGenerate.because(error))?.graded())
}

#[wasm_bindgen]
pub fn grade(puzzle: &str) -> Reply {
    let graded = Graded::of(&only_entry(puzzle)?).map_err(unreadable)?;
    reply_if_proper(&graded, graded.error)
}

#[wasm_bindgen]
pub fn steps(puzzle: &str, uniqueness: bool) -> Reply {
    let explained = Explained::of(&only_entry(puzzle)?, uniqueness).map_err(unreadable)?;
    reply_if_proper(&explained, explained.error)
}

#[wasm_bindgen]
pub fn hint(puzzle: &str, progress: &str, uniqueness: bool) -> Reply {
    let hinted = Hinted::of(&only_entry(puzzle)?, &from_json(progress)?, uniqueness);
    let hinted = hinted.map_err(bad_position)?;
    reply_if_proper(&hinted, hinted.error)
}

#[wasm_bindgen]
pub fn to_svg(puzzle: &str, progress: &str, is_solved: bool) -> Reply {
    let entry = only_entry(puzzle)?;
    entry.check().map_err(unreadable)?;
    let mut position = from_json::<Progress>(progress)?.position(&entry).map_err(bad_position)?;
    if is_solved {
        let solution = entry.solve().map_err(unreadable)?.map_err(improper)?;
        position.digits = Grid::from_numbers(position.puzzle.size(), &solution);
    }
    reply(&picture_of(&position))
}

fn only_entry(text: &str) -> Result<Entry, Failure> {
    let entries = read(text.as_bytes()).into_iter().collect::<Result<Vec<_>, _>>();
    let several = |all: Vec<_>| {
        Code::BadPuzzle.because(format!("the text has {} puzzles; parse gives each", all.len()))
    };
    let [entry] = entries.map_err(unreadable)?.try_into().map_err(several)?;
    Ok(entry)
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    // By way of a value, so that an error names no place in a text that the caller never saw.
    serde_json::from_str(json).and_then(serde_json::from_value).map_err(bad_option)
}

fn named<T: FromStr<Err: Display>>(name: Option<String>) -> Result<Option<T>, Failure> {
    name.map(|name| name.parse()).transpose().map_err(bad_option)
}

fn reply_if_proper(value: &impl Serialize, error: Option<Improper>) -> Reply {
    error.map_or_else(|| reply(value), |why| Err(improper(why)))
}

fn bad_option(cause: impl Display) -> Failure {
    Code::BadOption.because(cause)
}

fn bad_position(error: PositionError) -> Failure {
    match error {
        PositionError::Read(error) => unreadable(error),
        other => bad_option(other),
    }
}

fn unreadable(error: ReadError) -> Failure {
    let code = match error.cause {
        ReadErrorKind::UnknownRule(_) | ReadErrorKind::OtherSolution(_) => Code::UnknownRule,
        _ => Code::BadPuzzle,
    };
    Failure { line: Some(error.line).filter(|&line| line > 0), ..code.because(error) }
}

fn improper(why: Improper) -> Failure {
    match why {
        Improper::SeveralSolutions => Code::SeveralSolutions.because(why),
        Improper::NoSolution | Improper::Clash(_) => Code::NoSolution.because(why),
    }
}
