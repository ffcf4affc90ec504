use std::fmt;

use clap::Args;
use nonet_grid::{Candidate, Grid};
use nonet_logic::{Position, Step, Technique};
use nonet_solver::solve;
use serde::Serialize;

use super::described::Described;
use crate::args::PuzzleArgs;
use crate::batch::Report;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Worded {
    technique: Technique,
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
    text: String,
}

impl From<(Position, Step)> for Worded {
    fn from((position, step): (Position, Step)) -> Self {
        Self {
            text: step.text(&position),
            technique: step.technique,
            place: step.place,
            remove: step.remove,
        }
    }
}

pub fn report(puzzle: Grid, uniqueness: bool) -> Explained {
    let outcome = solve(&puzzle);
    let start = if uniqueness { Position::of_proper(&puzzle) } else { Position::new(&puzzle) };
    Explained {
        puzzle: puzzle.into(),
        steps: outcome.is_ok().then(|| start.path().map(Worded::from).collect()),
        error: outcome.err().map(|improper| improper.to_string()),
    }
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
        match &self.error {
            Some(error) => writeln!(f, "No steps: {error}."),
            None => writeln!(f, "Solved."),
        }
    }
}
