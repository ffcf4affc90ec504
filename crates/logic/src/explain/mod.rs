//! Steps in words and drawings for players, one family a file. The words alone are enough to follow
//! a step.

mod chain;
mod colouring;
mod deadly;
mod drawing;
mod fish;
mod names;
mod net;
mod singles;
mod subsets;
mod walk;
mod wings;

use nonet_grid::{Candidate, CellSet};
use nonet_text::{list, t};
use serde::{Deserialize, Serialize};

use crate::{Hint, Pattern, Position, Step, Technique};
pub use drawing::{Drawing, Link, Role, Tint};
pub use walk::WalkPart;

/// A step made ready to teach. Showing one takes none of the finders' or the wording's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The step's technique.
    pub technique: Technique,
    /// Where to look, without giving the step away.
    pub nudge: String,
    /// The cells that the nudge speaks of.
    pub area: CellSet,
    /// The whole reasoning, or a summary of the walk if there is one.
    pub text: String,
    /// The last sentence of the reasoning, which says what the step rules out if it does.
    #[serde(default)]
    pub conclusion: String,
    /// The whole step, on the board.
    pub drawing: Drawing,
    /// A chain or net, one link at a time. Empty for other patterns.
    pub walk: Vec<WalkPart>,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it rules out.
    pub remove: Vec<Candidate>,
}

/// An explanation being written, of a step in the position that it was found in.
struct Draft<'a> {
    position: &'a Position,
    step: &'a Step,
    nudge: String,
    /// The drawing's area, unless the nudge speaks of another.
    area: Option<CellSet>,
    sentences: Vec<String>,
    drawing: Drawing,
    walk: Vec<WalkPart>,
}

impl Step {
    /// The step explained on the position that it was found in.
    pub fn explain(&self, position: &Position) -> Explanation {
        let mut draft = Draft {
            position,
            step: self,
            nudge: String::new(),
            area: None,
            sentences: Vec::new(),
            drawing: Drawing::default(),
            walk: Vec::new(),
        };
        match self.pattern {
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
        draft.finish()
    }

    /// All of the reasoning, and its conclusion.
    pub fn text(&self, position: &Position) -> String {
        match self.explain(position) {
            Explanation { text, walk, .. } if walk.is_empty() => text,
            Explanation { walk, .. } => list::sentences(walk.iter().map(|part| &part.text)),
        }
    }
}

impl Hint {
    /// The step's explanation, which also says where the step leads.
    pub fn explain(&self, position: &Position) -> Explanation {
        let mut explanation = self.step.explain(position);
        if let Some(cell) = self.leads_to {
            let sequel = t!(step_opens_up, cell, count = self.further_steps);
            explanation.text = list::sentences([explanation.text, sequel]);
        }
        explanation
    }
}

/// The sentence that rules out the first group of candidates, and one more for each further group.
fn ruling_out(removed: &[Candidate], first: impl FnOnce(String) -> String) -> String {
    let mut groups = names::candidate_groups(removed).into_iter();
    let first = first(groups.next().unwrap_or_default());
    let rest = groups.map(|candidates| t!(step_rule_out_also, candidates));
    list::sentences([first].into_iter().chain(rest))
}

impl Draft<'_> {
    fn say(&mut self, sentence: String) {
        self.sentences.push(sentence);
    }

    fn say_removals(&mut self) {
        self.say(ruling_out(&self.step.remove, |candidates| t!(step_rule_out, candidates)));
    }

    fn finish(mut self) -> Explanation {
        self.drawing.mark_effects(self.step);
        Explanation {
            technique: self.step.technique,
            nudge: self.nudge,
            area: self.area.unwrap_or(self.drawing.area),
            conclusion: self.sentences.last().cloned().unwrap_or_default(),
            text: list::sentences(self.sentences),
            drawing: self.drawing,
            walk: self.walk,
            place: self.step.place.clone(),
            remove: self.step.remove.clone(),
        }
    }
}
