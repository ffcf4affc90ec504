//! A hint in stages: where to look, then why, then doing it.

use nonet_game::{Game, Help, Mistake, Move};
use nonet_grid::{Candidate, CellSet, UnitKind};
use nonet_logic::{Drawing, Explanation, Role};
use nonet_workers::Request;

use super::Table;
use crate::platform::engine::WorkError;
use crate::platform::time::now;
use crate::ui::format::sentence;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Hint {
    #[default]
    Closed,
    /// The engine has been asked this.
    Waiting(Request),
    Nudge(Lesson),
    Explained(Lesson),
    /// There is no step to show, for this reason.
    Stuck(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub nudge: String,
    pub area: CellSet,
    pub title: &'static str,
    pub text: String,
    pub drawing: Drawing,
    pub action: Move,
}

impl From<Explanation> for Lesson {
    fn from(explanation: Explanation) -> Self {
        let Explanation { technique, nudge, area, text, drawing, place, remove, .. } = explanation;
        let action = Move::Deduce { place, remove };
        Self { nudge, area, title: technique.name(), text, drawing, action }
    }
}

impl Lesson {
    fn of_mistake(mistake: Mistake, game: &Game) -> Self {
        let (Mistake::WrongDigit(at) | Mistake::StruckOut(at)) = mistake;
        let Candidate { cell, digit } = at;
        let block = cell.unit(UnitKind::Box);
        let mut drawing = Drawing::of_candidate(at, Role::Remove);
        let (title, nudge, text) = match mistake {
            Mistake::WrongDigit(_) => {
                drawing.witnesses = game.digits().cells_with(digit) & cell.peers();
                let why =
                    match cell.units().iter().find(|u| u.cells().intersects(drawing.witnesses)) {
                        Some(unit) => format!("{unit} has another {digit}"),
                        None => "it breaks no rule yet, but the puzzle cannot be finished with it"
                            .into(),
                    };
                let text = format!("The {digit} in {cell} is wrong: {why}. Take it out.");
                ("A wrong digit", format!("One of your digits in {block} is wrong."), text)
            }
            Mistake::StruckOut(_) => {
                drawing = Drawing::of_candidate(at, Role::Key);
                let nudge = format!("In {block}, you have ruled out a digit that you need.");
                (
                    "Ruled out too soon",
                    nudge,
                    format!("The {digit} in {cell} is still possible. Put it back."),
                )
            }
        };
        Self { nudge, area: block.cells(), title, text, drawing, action: mistake.correction() }
    }
}

impl Table {
    pub(super) fn advance_hint(&mut self) {
        match std::mem::take(&mut self.hint) {
            Hint::Closed | Hint::Stuck(_) => match self.game.first_mistake() {
                Some(mistake) => self.open_hint(Lesson::of_mistake(mistake, &self.game)),
                None => {
                    let (digits, ruled_out) = (self.game.digits(), self.game.ruled_out().collect());
                    self.hint = Hint::Waiting(Request::Hint { digits, ruled_out });
                }
            },
            waiting @ Hint::Waiting(_) => self.hint = waiting,
            Hint::Nudge(lesson) => {
                self.announce(format!("{}. {}", lesson.title, lesson.text));
                self.hint = Hint::Explained(lesson);
            }
            Hint::Explained(lesson) => {
                if let Some(cell) = lesson.drawing.cells.single() {
                    self.selection.only(cell);
                }
                self.play(&lesson.action, "Hint applied");
            }
        }
    }

    /// An answer to a position that the player has since left is dropped.
    pub fn receive_hint(
        &mut self,
        asked: &Request,
        answer: Result<Option<Explanation>, WorkError>,
    ) {
        if !matches!(&self.hint, Hint::Waiting(request) if request == asked) {
            return;
        }
        let reason = match answer {
            Ok(Some(explanation)) => return self.open_hint(explanation.into()),
            Ok(None) => "Your digits are right, but the next step is beyond the techniques that \
                Nonet knows. Select a cell and reveal it to move on."
                .to_owned(),
            Err(error) => sentence(error),
        };
        self.announce(reason.clone());
        self.hint = Hint::Stuck(reason);
    }

    fn open_hint(&mut self, lesson: Lesson) {
        self.game.take_help(Help::Hint, now());
        self.announce(lesson.nudge.clone());
        self.hint = Hint::Nudge(lesson);
    }
}
