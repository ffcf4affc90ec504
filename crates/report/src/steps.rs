use std::fmt;

use nonet_formats::{Entry, ReadError, Sudoku};
use nonet_layout::Candidate;
use nonet_logic::{Effects, Geometry, Position, Technique};
use nonet_solver::Improper;
use nonet_text::{Describe, t};
use serde::Serialize;

use crate::described::as_sentence;
use crate::{Described, Marks};

pub const NO_STEP: &str = "Nonet found no explainable step before the grid was full";

/// A puzzle's whole solution, as a person would find it.
#[derive(Default, Serialize)]
#[non_exhaustive]
pub struct Explained {
    #[serde(flatten)]
    puzzle: Described,
    /// None if it is improper.
    pub steps: Option<Vec<Worded>>,
    /// Says so if the steps stop short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<&'static str>,
    /// Why it is improper.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_sentence")]
    pub error: Option<Improper>,
}

/// One step.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Worded {
    /// Its technique.
    pub technique: Technique,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it rules out.
    pub remove: Vec<Candidate>,
    /// The conclusion, and all of the reasoning.
    pub text: String,
    /// What to draw over the board.
    pub drawing: Marks,
}

impl Explained {
    /// With `uniqueness`, steps may rely on there being one solution. Fails if the puzzle has a rule
    /// that was not understood.
    pub fn of(entry: &Entry, uniqueness: bool) -> Result<Self, ReadError> {
        let explained = match (entry.solve()?, &entry.puzzle) {
            (Err(why), _) => Self { error: Some(why), ..Self::default() },
            (_, Sudoku::Classic(grid)) if uniqueness => explain(Position::of_proper(grid)),
            (_, Sudoku::Classic(grid)) => explain(Position::new(grid)),
            (_, other) if uniqueness => explain(Position::of_proper_puzzle(&other.to_puzzle())),
            (_, other) => explain(Position::of_puzzle(&other.to_puzzle())),
        };
        Ok(Self { puzzle: entry.puzzle.clone().into(), ..explained })
    }
}

fn explain<G: Geometry>(mut position: Position<G>) -> Explained {
    let mut steps = Vec::new();
    while let Some(step) = position.next_step() {
        let Effects { place, remove } = step.effects();
        let (text, drawing) = step.text_and_drawing(&position);
        let drawing = drawing.widened().into();
        steps.push(Worded { technique: step.technique, place, remove, text, drawing });
        position.apply(&step);
    }
    let unfinished = (!position.is_full()).then_some(NO_STEP);
    Explained { steps: Some(steps), unfinished, ..Explained::default() }
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.puzzle)?;
        for (number, step) in (1..).zip(self.steps.iter().flatten()) {
            let words = t!(report_step, title = step.technique.describe(), text = &step.text);
            writeln!(f, "{number:>4}. {words}")?;
        }
        let ending = match (&self.error, self.unfinished) {
            (Some(why), _) => t!(report_no_steps, reason = why.describe()),
            (_, Some(_)) => t!(report_unfinished),
            _ => t!(report_solved),
        };
        writeln!(f, "{ending}")
    }
}
