//! What a hint has to say: a step from the engine, or a mistake of the player's.

use nonet_game::{Game, HintTaken, Mistake, Move};
use nonet_grid::{Candidate, Cell, CellSet, UnitKind};
use nonet_logic::{Drawing, Explanation, Role, Technique};
use nonet_text::{Describe, t};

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
        /// Where to look.
        nudge: String,
        /// What is wrong.
        text: String,
        /// Digits that the wrong one clashes with.
        witnesses: CellSet,
    },
}

impl Advice {
    pub(crate) fn of_mistake(mistake: Mistake, game: &Game) -> Self {
        let Candidate { cell, digit } = candidate_of(mistake);
        let block = cell.unit(UnitKind::Box);
        let (nudge, text, witnesses) = match mistake {
            Mistake::WrongDigit(_) => {
                let witnesses = game.digits().cells_with(digit) & cell.peers();
                let text = match cell
                    .units()
                    .into_iter()
                    .find(|unit| unit.cells().intersects(witnesses))
                {
                    Some(unit) => t!(mistake_clashes, digit, cell, unit),
                    None => t!(mistake_dead_end, digit, cell),
                };
                (t!(mistake_nudge, unit = block), text, witnesses)
            }
            Mistake::StruckOut(_) => {
                (t!(struck_out_nudge, unit = block), t!(struck_out, digit, cell), CellSet::EMPTY)
            }
        };
        Self::Mistake { mistake, nudge, text, witnesses }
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
    pub fn nudge(&self) -> &str {
        match self {
            Self::Step(step) => &step.nudge,
            Self::Mistake { nudge, .. } => nudge,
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
    pub fn text(&self, part: Option<usize>) -> &str {
        match self {
            Self::Step(step) => step.text_at(part),
            Self::Mistake { text, .. } => text,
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

fn candidate_of(mistake: Mistake) -> Candidate {
    let (Mistake::WrongDigit(at) | Mistake::StruckOut(at)) = mistake;
    at
}
