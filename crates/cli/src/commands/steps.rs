use std::fmt;

use clap::Args;
use nonet_formats::{Entry, ReadError, Sudoku};
use nonet_logic::{Geometry, Position, Technique};
use serde::Serialize;
use serde_json::json;

use super::described::Described;
use crate::args::PuzzleArgs;
use crate::batch::Report;

pub const NO_STEP: &str = "Nonet found no explainable step before the grid was full";

#[derive(Args)]
pub struct StepsArgs {
    /// Leave out the techniques that rely on the puzzle having one solution
    #[arg(long)]
    pub no_uniqueness: bool,
    #[command(flatten)]
    pub puzzles: PuzzleArgs,
}

#[derive(Default, Serialize)]
pub struct Explained {
    #[serde(flatten)]
    puzzle: Described,
    steps: Option<Vec<Worded>>,
    /// Says so if the steps stop short.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Worded {
    technique: Technique,
    place: serde_json::Value,
    remove: serde_json::Value,
    text: String,
}

pub fn report(entry: &Entry, uniqueness: bool) -> Result<Explained, ReadError> {
    let explained = match (entry.solve()?, &entry.puzzle) {
        (Err(improper), _) => {
            Explained { error: Some(improper.to_string()), ..Explained::default() }
        }
        (_, Sudoku::Classic(grid)) if uniqueness => explain(Position::of_proper(grid)),
        (_, Sudoku::Classic(grid)) => explain(Position::new(grid)),
        (_, other) if uniqueness => explain(Position::of_proper_puzzle(&other.to_puzzle())),
        (_, other) => explain(Position::of_puzzle(&other.to_puzzle())),
    };
    Ok(Explained { puzzle: entry.puzzle.clone().into(), ..explained })
}

fn explain<G: Geometry>(mut position: Position<G>) -> Explained {
    let mut steps = Vec::new();
    while let Some(step) = position.next_step() {
        let (technique, text) = (step.technique, step.text(&position));
        steps.push(Worded {
            technique,
            place: json!(step.place),
            remove: json!(step.remove),
            text,
        });
        position.apply(&step);
    }
    let unfinished = (!position.is_full()).then_some(NO_STEP);
    Explained { steps: Some(steps), unfinished, ..Explained::default() }
}

impl Report for Explained {
    fn is_proper(&self) -> bool {
        self.error.is_none()
    }
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.puzzle)?;
        for (number, step) in (1..).zip(self.steps.iter().flatten()) {
            writeln!(f, "{number:>4}. {}. {}", step.technique.name(), step.text)?;
        }
        match (&self.error, self.unfinished) {
            (Some(error), _) => writeln!(f, "No steps: {error}."),
            (_, Some(why)) => writeln!(f, "{why}."),
            _ => writeln!(f, "Solved."),
        }
    }
}
