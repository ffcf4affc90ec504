//! What a hint has to say: a step from the engine, or a mistake of the player's.

use crate::{Drawing, Explanation};
use nonet_game::general::{Game, HintTaken, Mistake, Move};
use nonet_grid::UnitKind;
use nonet_layout::{Candidate, Cell, CellSet, Puzzle};
use nonet_logic::{Naming, Role, Technique};
use nonet_text::{Describe, t};

use crate::format::unit_name;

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
        /// The puzzle that it was made in.
        puzzle: Puzzle,
        /// The kind of a clue that the wrong digit breaks.
        broken: Option<&'static str>,
    },
}

impl Advice {
    /// For a mistake in this game.
    pub fn of_mistake(mistake: Mistake, game: &Game) -> Self {
        let Candidate { cell, digit } = candidate_of(mistake);
        let layout = game.puzzle().layout();
        let witnesses = match mistake {
            Mistake::WrongDigit(_) => game.digits().cells_with(digit) & layout.peers(cell),
            Mistake::StruckOut(_) => CellSet::EMPTY,
        };
        // Only a clue that holds without this digit is broken by it.
        let without = game.digits().keeping(layout.size().all_cells().without(cell));
        let (before, now) = (layout.broken_clues(&without), layout.broken_clues(&game.digits()));
        let broken = now.into_iter().find(|clue| !before.contains(clue)).map(|clue| clue.kind.name);
        Self::Mistake { mistake, witnesses, puzzle: game.puzzle().definition.clone(), broken }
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
            Self::Mistake { mistake, ref puzzle, .. } => {
                let unit = unit_name(puzzle.layout(), candidate_of(mistake).cell, UnitKind::Box);
                match mistake {
                    Mistake::WrongDigit(_) => t!(mistake_nudge, unit).into(),
                    Mistake::StruckOut(_) => t!(struck_out_nudge, unit).into(),
                }
            }
        }
    }

    /// The cells that the nudge speaks of.
    pub fn area(&self) -> CellSet {
        match *self {
            Self::Step(ref step) => step.area,
            Self::Mistake { mistake, ref puzzle, .. } => {
                puzzle.layout().unit_at(candidate_of(mistake).cell, UnitKind::Box).1
            }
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
            Self::Mistake { mistake, witnesses, ref puzzle, broken } => {
                let text = |naming| explain_mistake(mistake, witnesses, puzzle, broken, naming);
                Words { shown: text(naming), ..text(Naming::Coordinates).into() }
            }
        }
    }

    /// The marks on the board that go with [`Self::text`].
    pub fn drawing(&self, part: Option<usize>) -> Drawing {
        match *self {
            Self::Step(ref step) => step.drawing_at(part),
            Self::Mistake { mistake, witnesses, .. } => {
                let role = if matches!(mistake, Mistake::WrongDigit(_)) {
                    Role::Remove
                } else {
                    Role::Key
                };
                let mut drawing = Drawing::marking(candidate_of(mistake), role);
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

fn explain_mistake(
    mistake: Mistake,
    witnesses: CellSet,
    puzzle: &Puzzle,
    broken: Option<&str>,
    naming: Naming,
) -> String {
    let (Candidate { cell, digit }, layout) = (candidate_of(mistake), puzzle.layout());
    let place = naming.outlined(layout.size(), cell);
    let mut kinds = [UnitKind::Row, UnitKind::Column, UnitKind::Box].into_iter();
    let shared = kinds.find(|&kind| layout.unit_at(cell, kind).1.intersects(witnesses));
    match (mistake, shared, witnesses.first(), broken) {
        (Mistake::StruckOut(_), ..) => t!(struck_out, digit, place),
        (_, Some(kind), ..) => {
            t!(mistake_clashes, digit, place, unit = unit_name(layout, cell, kind))
        }
        (_, _, Some(other), _) => t!(mistake_sees, digit, place, cell = (layout.size(), other)),
        (.., Some(kind)) => t!(mistake_breaks, digit, place, kind),
        _ => t!(mistake_dead_end, digit, place),
    }
}

fn candidate_of(mistake: Mistake) -> Candidate {
    let (Mistake::WrongDigit(at) | Mistake::StruckOut(at)) = mistake;
    at
}
