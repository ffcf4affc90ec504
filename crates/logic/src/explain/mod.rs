//! Steps in words and drawings for players, one family a file.
//!
//! A family draws its step first, and then words it, so that the words can point at the drawing.

mod chain;
mod closed_chain;
mod colouring;
mod deadly;
mod drawing;
mod fish;
mod forcing;
mod names;
mod net;
mod notation;
mod singles;
mod subsets;
mod walk;
mod wings;

use nonet_grid::{Candidate, Cell, CellSet};
use nonet_text::{list, t};
use serde::{Deserialize, Serialize};

use crate::{Hint, Node, Pattern, Position, Step, Technique};
pub use drawing::{Dash, Drawing, Link, Role, Tint};
use names::Names;
pub use names::Naming;
pub use walk::WalkPart;

/// A step made ready to teach. Showing one takes none of the finders' or the wording's code.
///
/// The fields' words give coordinates. [`Self::nudge_in`] and [`Self::text_in`] have the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The step's technique.
    pub technique: Technique,
    /// Where to look, without giving the step away.
    pub nudge: String,
    /// The cells that the nudge speaks of.
    pub area: CellSet,
    /// The conclusion, and then the whole reasoning, or a summary of the walk if there is one.
    pub text: String,
    /// The step in one line of notation, such as `(1)r2c5=(1)r2c2-(1)r8c2=(1)r8c4 => r1c4<>1`.
    #[serde(default)]
    pub formula: String,
    /// The whole step, on the board.
    pub drawing: Drawing,
    /// A chain or net, one link at a time. Empty for other patterns.
    pub walk: Vec<WalkPart>,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it rules out.
    pub remove: Vec<Candidate>,
    #[serde(default)]
    reworded: Vec<Wording>,
}

/// An explanation's words in another naming.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Wording {
    naming: Naming,
    nudge: String,
    text: String,
    walk: Vec<String>,
}

impl Explanation {
    /// Where to look. [`Naming::Drawing`] expects [`Self::area`] to be shaded.
    pub fn nudge_in(&self, naming: Naming) -> &str {
        self.wording(naming).map_or(&self.nudge, |wording| &wording.nudge)
    }

    /// [`Self::text_at`] in any naming. [`Naming::Drawing`] expects [`Self::drawing_at`] to be shown.
    pub fn text_in(&self, naming: Naming, part: Option<usize>) -> &str {
        let Some(wording) = self.wording(naming) else { return self.text_at(part) };
        part.and_then(|part| wording.walk.get(part)).unwrap_or(&wording.text)
    }

    fn wording(&self, naming: Naming) -> Option<&Wording> {
        self.reworded.iter().find(|wording| wording.naming == naming)
    }
}

impl Step {
    /// The step explained on the position that it was found in.
    pub fn explain(&self, position: &Position) -> Explanation {
        explain(self, position, None)
    }

    /// What it places or rules out, as a sentence with coordinates.
    pub fn conclusion(&self) -> String {
        conclusion(self, &Names::new(Naming::Coordinates, &[], &Drawing::default()))
    }

    /// The step in one line of notation, as in [`Explanation::formula`].
    pub fn formula(&self, position: &Position) -> String {
        notation::formula(self, position)
    }

    /// The conclusion, and all of the reasoning.
    pub fn text(&self, position: &Position) -> String {
        let draft = Draft::of(self, position, Naming::Coordinates);
        match &draft.walk[..] {
            [] => draft.text(None),
            walk => {
                let parts = walk.iter().map(|part| &part.text);
                list::sentences([&draft.conclusion()].into_iter().chain(parts))
            }
        }
    }
}

impl Hint {
    /// The step's explanation, which also says where the step leads.
    pub fn explain(&self, position: &Position) -> Explanation {
        let sequel = self.leads_to.map(|opens| Sequel { opens, after: self.further_steps });
        explain(&self.step, position, sequel)
    }
}

/// The cell that can be filled after this step and some more.
#[derive(Clone, Copy)]
struct Sequel {
    opens: Cell,
    after: usize,
}

fn explain(step: &Step, position: &Position, sequel: Option<Sequel>) -> Explanation {
    let reword = |naming| {
        let draft = Draft::of(step, position, naming);
        let text = draft.text(sequel);
        let walk = draft.walk.into_iter().map(|part| part.text).collect();
        Wording { naming, nudge: draft.nudge, text, walk }
    };
    let draft = Draft::of(step, position, Naming::Coordinates);
    Explanation {
        technique: step.technique,
        text: draft.text(sequel),
        nudge: draft.nudge,
        area: draft.area,
        formula: step.formula(position),
        drawing: Drawing { opens: sequel.map(|sequel| sequel.opens), ..draft.drawing },
        walk: draft.walk,
        place: step.place.clone(),
        remove: step.remove.clone(),
        reworded: vec![reword(Naming::Drawing), reword(Naming::Notation)],
    }
}

fn conclusion(step: &Step, names: &Names) -> String {
    let placed = |&Candidate { cell, digit }| t!(step_place, place = names.cell(cell), digit);
    let removed = (!step.remove.is_empty())
        .then(|| t!(step_rule_out, candidates = names.removed(&step.remove)));
    list::sentences(step.place.iter().map(placed).chain(removed))
}

/// An explanation being written, of a step in the position that it was found in.
struct Draft<'a> {
    position: &'a Position,
    step: &'a Step,
    naming: Naming,
    nudge: String,
    /// The cells that the nudge speaks of.
    area: CellSet,
    /// The reasoning, without the conclusion.
    sentences: Vec<String>,
    drawing: Drawing,
    walk: Vec<WalkPart>,
}

impl<'a> Draft<'a> {
    fn of(step: &'a Step, position: &'a Position, naming: Naming) -> Self {
        let mut draft = Self {
            position,
            step,
            naming,
            nudge: String::new(),
            area: CellSet::EMPTY,
            sentences: Vec::new(),
            drawing: Drawing::default(),
            walk: Vec::new(),
        };
        match step.pattern {
            Pattern::OnlyDigit(only) => draft.only_digit(only),
            Pattern::OnlyPlace { unit, only } => draft.only_place(unit, only),
            Pattern::NakedSubset { unit, cells, digits } => draft.naked_subset(unit, cells, digits),
            Pattern::HiddenSubset { unit, cells, digits } => {
                draft.hidden_subset(unit, cells, digits)
            }
            Pattern::Fish { digit, base, cover, fins } => draft.fish(digit, base, cover, fins),
            Pattern::Wing { digit, pivot, pincers } => draft.wing(digit, pivot, pincers),
            Pattern::SueDeCoq { line, block, core, in_line, in_box } => {
                draft.sue_de_coq(core, [(line, in_line), (block, in_box)]);
            }
            Pattern::Deadly { trap, ref exits, argument } => draft.deadly(trap, exits, argument),
            Pattern::RemotePair { digits, ref cells } => draft.remote_pair(digits, cells),
            Pattern::Colouring { digit, ref clusters } => draft.colouring(digit, clusters),
            Pattern::Chain(ref links) => draft.chain(links),
            Pattern::Loop(ref links) => draft.closed_chain(links),
            Pattern::Forcing { stem, ref branches } => draft.forcing(stem, branches),
            Pattern::Net(ref net) => draft.net(net),
        }
        draft.drawing.mark_effects(step);
        draft
    }

    /// Names for the words that go with the whole drawing, as it is so far.
    fn names(&self) -> Names {
        self.names_in(&self.drawing)
    }

    /// Names for the words that go with a part of the walk, which keeps the whole drawing's letters.
    fn names_in(&self, part: &Drawing) -> Names {
        Names::new(self.naming, &self.drawing.lettered, part)
    }

    /// Sets the nudge, which is shown with only `area` shaded.
    fn nudge(&mut self, area: CellSet, words: impl FnOnce(&Names) -> String) {
        self.area = area;
        self.nudge = words(&Names::new(self.naming, &[], &Drawing::of_area(area)));
    }

    fn say(&mut self, sentence: String) {
        self.sentences.push(sentence);
    }

    /// That what is ruled out is seen by each of this many cells.
    fn all_see(&self, count: usize) -> String {
        t!(step_all_see, count, candidates = self.names().removed(&self.step.remove))
    }

    /// Why the node, if true, clashes with what is ruled out: `it sees the 5 struck in red`.
    fn clash(&self, node: Node) -> String {
        let names = self.names();
        let (seen, own): (Vec<_>, Vec<_>) =
            self.step.remove.iter().partition(|gone| gone.digit == node.digit);
        let seen = (!seen.is_empty()).then(|| t!(clash_sees, candidates = names.removed(&seen)));
        let own = (!own.is_empty()).then(|| t!(clash_fills, candidates = names.removed(&own)));
        list::and(seen.into_iter().chain(own))
    }

    fn conclusion(&self) -> String {
        conclusion(self.step, &self.names())
    }

    fn text(&self, sequel: Option<Sequel>) -> String {
        let sequel = sequel.map(|Sequel { opens, after }| {
            let names = self.names();
            let place = if names.point() { t!(cell_dashed) } else { names.cell(opens) };
            t!(step_opens_up, place, count = after)
        });
        list::sentences([&self.conclusion()].into_iter().chain(&self.sentences).chain(&sequel))
    }
}
