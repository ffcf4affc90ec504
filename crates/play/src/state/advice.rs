//! What a hint has to say: a step from the engine, or a mistake of the player's.

use nonet_game::{Game, HintTaken, Mistake, Move};
use nonet_grid::{Candidate, Cell, CellSet, UnitKind};
use nonet_logic::{Drawing, Explanation, Naming, Role, Technique};
use nonet_text::{Describe, t};

/// A hint's words, for the eye and for the ear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Words {
    /// These may point at the drawing.
    pub shown: String,
    /// These have coordinates, for screen readers.
    pub spoken: String,
    /// The step in notation, if the player asked for that.
    pub formula: Option<String>,
}

impl Words {
    /// The words at a part of a step's walk, or with none, for the whole step.
    pub fn of_step(step: &Explanation, naming: Naming, part: Option<usize>) -> Self {
        Self {
            shown: step.text_in(naming, part).to_owned(),
            spoken: step.text_at(part).to_owned(),
            formula: (naming == Naming::Notation).then(|| step.formula.clone()),
        }
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self { shown: text.clone(), spoken: text, formula: None }
    }
}

/// The content of a hint.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Advice {
    /// A step that leads on.
    Step(Box<Explanation>),
    /// A mistake, which must be mended before any step.
    Mistake {
        /// The digit at fault.
        mistake: Mistake,
        /// Digits that the wrong one clashes with.
        witnesses: CellSet,
    },
}

impl Advice {
    pub(crate) fn of_mistake(mistake: Mistake, game: &Game) -> Self {
        let Candidate { cell, digit } = candidate_of(mistake);
        let witnesses = match mistake {
            Mistake::WrongDigit(_) => game.digits().cells_with(digit) & cell.peers(),
            Mistake::StruckOut(_) => CellSet::EMPTY,
        };
        Self::Mistake { mistake, witnesses }
    }

    /// A step's technique.
    pub fn technique(&self) -> Option<Technique> {
        match self {
            Self::Step(step) => Some(step.technique),
            Self::Mistake { .. } => None,
        }
    }

    /// Its heading.
    pub fn title(&self) -> String {
        match self {
            Self::Step(step) => step.technique.describe(),
            Self::Mistake { mistake: Mistake::WrongDigit(_), .. } => t!(mistake_title),
            Self::Mistake { .. } => t!(struck_out_title),
        }
    }

    /// Where to look, without giving it away.
    pub fn nudge(&self, naming: Naming) -> Words {
        match *self {
            Self::Step(ref step) => {
                Words { shown: step.nudge_in(naming).to_owned(), ..step.nudge.clone().into() }
            }
            Self::Mistake { mistake, .. } => {
                let unit = candidate_of(mistake).cell.unit(UnitKind::Box);
                match mistake {
                    Mistake::WrongDigit(_) => t!(mistake_nudge, unit).into(),
                    Mistake::StruckOut(_) => t!(struck_out_nudge, unit).into(),
                }
            }
        }
    }

    /// The cells that the nudge speaks of.
    pub(crate) fn area(&self) -> CellSet {
        match *self {
            Self::Step(ref step) => step.area,
            Self::Mistake { mistake, .. } => candidate_of(mistake).cell.unit(UnitKind::Box).cells(),
        }
    }

    /// How many parts its walk has, if it has one.
    pub fn walk_length(&self) -> usize {
        match self {
            Self::Step(step) => step.walk.len(),
            Self::Mistake { .. } => 0,
        }
    }

    /// The explanation: one part of the walk, or else the whole.
    pub fn text(&self, naming: Naming, part: Option<usize>) -> Words {
        match *self {
            Self::Step(ref step) => Words::of_step(step, naming, part),
            Self::Mistake { mistake, witnesses } => {
                let text = |naming| explain_mistake(mistake, witnesses, naming);
                Words { shown: text(naming), ..text(Naming::Coordinates).into() }
            }
        }
    }

    pub(crate) fn drawing(&self, part: Option<usize>) -> Drawing {
        match *self {
            Self::Step(ref step) => step.drawing_at(part),
            Self::Mistake { mistake, witnesses, .. } => {
                let role = if matches!(mistake, Mistake::WrongDigit(_)) {
                    Role::Remove
                } else {
                    Role::Key
                };
                let mut drawing = Drawing::of_candidate(candidate_of(mistake), role);
                drawing.witnesses = witnesses;
                drawing
            }
        }
    }

    /// The move that applies it.
    pub fn action(&self) -> Move {
        match self {
            Self::Step(step) => {
                Move::Deduce { place: step.place.clone(), remove: step.remove.clone() }
            }
            Self::Mistake { mistake, .. } => mistake.correction(),
        }
    }

    pub(crate) fn record(&self) -> HintTaken {
        let cell = match *self {
            Self::Step(ref step) => {
                step.place.iter().chain(&step.remove).next().map_or(Cell::FIRST, |c| c.cell)
            }
            Self::Mistake { mistake, .. } => candidate_of(mistake).cell,
        };
        HintTaken { cell, technique: self.technique() }
    }
}

fn explain_mistake(mistake: Mistake, witnesses: CellSet, naming: Naming) -> String {
    let Candidate { cell, digit } = candidate_of(mistake);
    let place = naming.outlined(cell);
    match (mistake, cell.units().into_iter().find(|unit| unit.cells().intersects(witnesses))) {
        (Mistake::StruckOut(_), _) => t!(struck_out, digit, place),
        (_, Some(unit)) => t!(mistake_clashes, digit, place, unit),
        (_, None) => t!(mistake_dead_end, digit, place),
    }
}

fn candidate_of(mistake: Mistake) -> Candidate {
    let (Mistake::WrongDigit(at) | Mistake::StruckOut(at)) = mistake;
    at
}
