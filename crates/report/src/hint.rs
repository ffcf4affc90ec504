use std::fmt;

use nonet_formats::{Entry, ReadError};
use nonet_game::general::{Game, Mistake, Puzzle};
use nonet_layout::{Candidate, CellSet, Digit, Grid, Snapshot};
use nonet_logic::{Classic, Geometry, Naming, PlayerPosition, Technique, Variant};
use nonet_play::{Advice, position_of};
use nonet_solver::Improper;
use nonet_text::{Describe, t};
use serde::{Deserialize, Serialize};

use crate::described::as_sentence;
use crate::{Described, Marks};

/// What a player has done, beyond any progress that came with the puzzle.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Progress {
    /// One character a cell, with `.` or `0` for an empty one. It may leave out the givens.
    pub digits: Option<String>,
    /// The candidates ruled out, each as a cell's index and a digit.
    pub ruled_out: Vec<(usize, u8)>,
}

/// Why a position cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The puzzle's text is at fault.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The digits are not a grid with this many cells.
    #[error("the digits must be {0} characters, one a cell, with . or 0 for an empty one")]
    Digits(usize),
    /// The digits have another in place of this cell's given.
    #[error("the digits change the given in {0}")]
    Given(String),
    /// An elimination is of a cell or a digit that the grid lacks.
    #[error("the grid has no digit {1} in cell {0} to rule out; cells count from 0")]
    RuledOut(usize, u8),
}

impl Progress {
    /// The entry's own position, with these digits in place of its own, and these eliminations too.
    pub fn position(&self, entry: &Entry) -> Result<Snapshot, PositionError> {
        let mut position = entry.position()?;
        let (size, givens) = (position.puzzle.size(), position.puzzle.grid());
        if let Some(text) = &self.digits {
            let cells = String::from_iter(text.to_uppercase().split_whitespace());
            let digits = Grid::parse(&cells).filter(|grid| grid.size() == size);
            let digits = digits.ok_or(PositionError::Digits(size.area()))?;
            let is_changed =
                |given: &Candidate| digits[given.cell].is_some_and(|d| d != given.digit);
            if let Some(given) = givens.digits().find(is_changed) {
                return Err(PositionError::Given(size.name(given.cell)));
            }
            position.digits = Grid::from_fn(size, |cell| givens[cell].or(digits[cell]));
        }
        for &(index, number) in &self.ruled_out {
            let digit = Digit::new(number).filter(|&digit| size.digits().contains(digit));
            let (cell, digit) =
                size.cell_at(index).zip(digit).ok_or(PositionError::RuledOut(index, number))?;
            position.marks[cell.index()].ruled_out.insert(digit);
        }
        Ok(position)
    }
}

/// The hint that the app gives at a position.
#[derive(Default, Serialize)]
#[non_exhaustive]
pub struct Hinted {
    #[serde(flatten)]
    puzzle: Described,
    /// The givens and the entries.
    pub digits: Option<Grid>,
    /// None if the puzzle is improper.
    pub status: Option<HintStatus>,
    /// It is blank unless there is a step or a mistake.
    #[serde(flatten)]
    pub advice: Advised,
    /// Why the puzzle is improper.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_sentence")]
    pub error: Option<Improper>,
}

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintStatus {
    /// A step that leads on.
    Step,
    /// An entry is wrong, and must be taken out.
    WrongDigit,
    /// A digit of the solution is ruled out, and must be put back.
    WrongElimination,
    /// The grid is finished.
    Solved,
    /// Nonet knows no step from here.
    Stuck,
}

/// A step or a mistake, in words and as a drawing.
#[derive(Default, Serialize)]
#[non_exhaustive]
pub struct Advised {
    /// A step's technique.
    pub technique: Option<Technique>,
    /// A heading.
    pub title: String,
    /// Where to look, without giving it away.
    pub nudge: String,
    /// The cells that the nudge speaks of.
    pub area: CellSet,
    /// The conclusion and the reasoning, or a summary of the walk if there is one.
    pub text: String,
    /// The digits that a step places.
    pub place: Vec<Candidate>,
    /// The candidates that a step rules out.
    pub remove: Vec<Candidate>,
    /// The entry or the elimination that is wrong.
    pub mistake: Option<Candidate>,
    /// What to draw over the board.
    pub drawing: Marks,
    walk: Vec<WalkPart>,
}

#[derive(Serialize)]
struct WalkPart {
    text: String,
    drawing: Marks,
}

impl Hinted {
    /// With `uniqueness`, the step may rely on there being one solution.
    pub fn of(entry: &Entry, progress: &Progress, uniqueness: bool) -> Result<Self, PositionError> {
        let position = progress.position(entry)?;
        let known = Self {
            puzzle: entry.puzzle.clone().into(),
            digits: Some(position.digits),
            ..Self::default()
        };
        let solution = match entry.solve()? {
            Ok(digits) => Grid::from_numbers(position.puzzle.size(), &digits),
            Err(why) => return Ok(Self { error: Some(why), ..known }),
        };
        let puzzle = Puzzle { definition: position.puzzle.clone(), solution, level: None };
        let (status, advice) = advise(&Game::at(puzzle, &position), uniqueness);
        Ok(Self { status: Some(status), advice, ..known })
    }
}

fn advise(game: &Game, uniqueness: bool) -> (HintStatus, Advised) {
    let only_text = |text| Advised { text, ..Advised::default() };
    if let Some(mistake) = game.first_mistake() {
        let (status, at) = match mistake {
            Mistake::WrongDigit(at) => (HintStatus::WrongDigit, at),
            Mistake::StruckOut(at) => (HintStatus::WrongElimination, at),
        };
        return (status, Advised { mistake: Some(at), ..Advice::of_mistake(mistake, game).into() });
    }
    let position = position_of(game, uniqueness);
    let find = if position.puzzle.is_classic() { step::<Classic> } else { step::<Variant> };
    match find(&position) {
        Some(step) => (HintStatus::Step, step.into()),
        None if position.digits.is_full() => (HintStatus::Solved, only_text(t!(hint_solved))),
        None => (HintStatus::Stuck, only_text(t!(hint_none))),
    }
}

/// As in the app, a step is shown only once the checker has proved it.
fn step<G: Geometry>(position: &PlayerPosition) -> Option<Advice> {
    let position = position.to_position::<G>()?;
    let hint = position.hint().filter(|hint| hint.step.check(&position).is_ok())?;
    Some(Advice::Step(hint.explain(&position).widened().into()))
}

impl From<Advice> for Advised {
    fn from(advice: Advice) -> Self {
        let at = |part| WalkPart {
            text: advice.text(Naming::Coordinates, part).spoken,
            drawing: advice.drawing(part).into(),
        };
        let (place, remove) = match &advice {
            Advice::Step(step) => (step.place.clone(), step.remove.clone()),
            _ => Default::default(),
        };
        let WalkPart { text, drawing } = at(None);
        Self {
            technique: advice.technique(),
            title: advice.title(),
            nudge: advice.nudge(Naming::Coordinates).spoken,
            area: advice.area(),
            text,
            place,
            remove,
            mistake: None,
            drawing,
            walk: (0..advice.walk_length()).map(Some).map(at).collect(),
        }
    }
}

impl fmt::Display for Hinted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Advised { title, text, walk, .. } = &self.advice;
        match self.error {
            Some(why) => f.write_str(&t!(report_no_hint, reason = why.describe())),
            None if title.is_empty() => f.write_str(text),
            None => f.write_str(&t!(report_step, title, text)),
        }?;
        walk.iter().try_for_each(|part| write!(f, "\n  {}", part.text))
    }
}
