use std::fmt;

use nonet_grid::{Candidate, Grid};
use nonet_logic::{Step, Technique, path};
use nonet_solver::solve;
use serde::Serialize;

use super::BEYOND;
use crate::batch::Report;

#[derive(Default, Serialize)]
pub struct Explained {
    puzzle: Option<Grid>,
    steps: Option<Vec<Worded>>,
    /// Whether the steps reach the solution.
    finished: Option<bool>,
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

impl From<Step> for Worded {
    fn from(step: Step) -> Self {
        Self {
            text: step.text(),
            technique: step.technique,
            place: step.place,
            remove: step.remove,
        }
    }
}

pub fn report(puzzle: Grid) -> Explained {
    let outcome = solve(&puzzle);
    let path = outcome.is_ok().then(|| path(&puzzle));
    Explained {
        puzzle: Some(puzzle),
        finished: path.as_ref().map(|path| path.finished),
        steps: path.map(|path| path.steps.into_iter().map(Worded::from).collect()),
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
        writeln!(f, "{}", self.puzzle.unwrap_or_default())?;
        for (number, step) in (1..).zip(self.steps.iter().flatten()) {
            writeln!(f, "{number:>4}. {}. {}", step.technique.name(), step.text)?;
        }
        match (&self.error, self.finished) {
            (Some(error), _) => writeln!(f, "No steps: {error}."),
            (None, Some(true)) => writeln!(f, "Solved."),
            (None, _) => writeln!(f, "The rest is {BEYOND}."),
        }
    }
}
