//! Steps in words and drawings for players, one family a file.
//!
//! A family draws its step first, and then words it, so that the words can point at the drawing.

mod chain;
mod closed_chain;
mod clues;
mod colouring;
mod deadly;
mod drawing;
mod fish;
mod forcing;
mod leftovers;
mod names;
mod net;
mod notation;
mod rules;
mod sight;
mod singles;
mod subsets;
mod units;
mod walk;
mod wings;

use nonet_grid::{Candidate, Grid};
use nonet_text::{list, t};
use serde::{Deserialize, Serialize};

use crate::geometry::*;
use crate::{Hint, Node, Pattern, Position, Step, Technique};
pub use drawing::{Dash, Drawing, Link, Role, Tint};
use names::Names;
pub use names::Naming;
pub use rules::rules;
pub use walk::WalkPart;

/// A step made ready to teach. Showing one takes none of the finders' or the wording's code.
///
/// The fields' words give coordinates. [`Self::nudge_in`] and [`Self::text_in`] have the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Explanation<G: Geometry = Classic> {
    /// The step's technique.
    pub technique: Technique,
    /// Where to look, without giving the step away.
    pub nudge: String,
    /// The cells that the nudge speaks of.
    pub area: G::Cells,
    /// The conclusion, and then the whole reasoning, or a summary of the walk if there is one.
    pub text: String,
    /// The step in one line of notation, such as `(1)r2c5=(1)r2c2-(1)r8c2=(1)r8c4 => r1c4<>1`.
    #[serde(default)]
    pub formula: String,
    /// The whole step, on the board.
    pub drawing: Drawing<G>,
    /// A chain or net, one link at a time. Empty for other patterns.
    pub walk: Vec<WalkPart<G>>,
    /// The digits that it places.
    pub place: Vec<CandidateOf<G>>,
    /// The candidates that it rules out.
    pub remove: Vec<CandidateOf<G>>,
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

impl<G: Geometry> Explanation<G> {
    /// Where to look. [`Naming::Drawing`] expects [`Self::area`] to be shaded.
    pub fn nudge_in(&self, naming: Naming) -> &str {
        self.wording(naming).map_or(&self.nudge, |wording| &wording.nudge)
    }

    /// [`Self::text_at`] in any naming. [`Naming::Drawing`] expects [`Self::drawing_at`] to be shown.
    pub fn text_in(&self, naming: Naming, part: Option<usize>) -> &str {
        let Some(wording) = self.wording(naming) else { return self.text_at(part) };
        part.and_then(|part| wording.walk.get(part)).unwrap_or(&wording.text)
    }

    /// The same explanation, in the types that serve every size.
    pub fn widened(self) -> Explanation<Variant> {
        let [place, remove] =
            [self.place, self.remove].map(|all| all.into_iter().map(widened::<G>).collect());
        Explanation {
            technique: self.technique,
            nudge: self.nudge,
            area: self.area.cast(),
            text: self.text,
            formula: self.formula,
            drawing: self.drawing.widened(),
            walk: self.walk.into_iter().map(WalkPart::widened).collect(),
            place,
            remove,
            reworded: self.reworded,
        }
    }

    fn wording(&self, naming: Naming) -> Option<&Wording> {
        self.reworded.iter().find(|wording| wording.naming == naming)
    }
}

impl<G: Geometry> Step<G> {
    /// The step explained on the position that it was found in.
    pub fn explain(&self, position: &Position<G>) -> Explanation<G> {
        explain(self, position, None)
    }

    /// The step in one line of notation, as in [`Explanation::formula`].
    pub fn formula(&self, position: &Position<G>) -> String {
        notation::formula(self, position)
    }

    /// What it places or rules out in this position, as a sentence with coordinates.
    pub fn conclusion_in(&self, position: &Position<G>) -> String {
        conclusion(self, &Names::new(position, Naming::Coordinates, &[], &Drawing::blank()))
    }

    /// The conclusion, and all of the reasoning.
    pub fn text(&self, position: &Position<G>) -> String {
        self.text_and_drawing(position).0
    }

    /// The [text](Self::text) and the [`Explanation::drawing`], for less work than a whole explanation.
    pub fn text_and_drawing(&self, position: &Position<G>) -> (String, Drawing<G>) {
        let draft = G::draft(self, position, Naming::Coordinates);
        let text = match &draft.walk[..] {
            [] => draft.text(None),
            walk => {
                let parts = walk.iter().map(|part| &part.text);
                list::sentences([&draft.conclusion()].into_iter().chain(parts))
            }
        };
        (text, draft.drawing)
    }
}

impl Step {
    /// What it places or rules out, as a sentence with coordinates.
    pub fn conclusion(&self) -> String {
        self.conclusion_in(&Position::new(&Grid::default()))
    }
}

impl<G: Geometry> Hint<G> {
    /// The step's explanation, which also says where the step leads.
    pub fn explain(&self, position: &Position<G>) -> Explanation<G> {
        let sequel = self.leads_to.map(|opens| Sequel { opens, after: self.further_steps });
        explain(&self.step, position, sequel)
    }
}

/// The cell that can be filled after this step and some more.
#[derive(Clone, Copy)]
struct Sequel<G: Geometry> {
    opens: G::Cell,
    after: usize,
}

fn explain<G: Geometry>(
    step: &Step<G>,
    position: &Position<G>,
    sequel: Option<Sequel<G>>,
) -> Explanation<G> {
    let reword = |naming| {
        let draft = G::draft(step, position, naming);
        let text = draft.text(sequel);
        let walk = draft.walk.into_iter().map(|part| part.text).collect();
        Wording { naming, nudge: draft.nudge, text, walk }
    };
    let draft = G::draft(step, position, Naming::Coordinates);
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

fn conclusion<G: Geometry>(step: &Step<G>, names: &Names<G>) -> String {
    let placed = |&Candidate { cell, digit }| t!(step_place, place = names.cell(cell), digit);
    let removed = (!step.remove.is_empty())
        .then(|| t!(step_rule_out, candidates = names.removed(&step.remove)));
    list::sentences(step.place.iter().map(placed).chain(removed))
}

/// An explanation being written, of a step in the position that it was found in.
pub struct Draft<'a, G: Geometry> {
    position: &'a Position<G>,
    step: &'a Step<G>,
    naming: Naming,
    nudge: String,
    /// The cells that the nudge speaks of.
    area: G::Cells,
    /// The reasoning, without the conclusion.
    sentences: Vec<String>,
    drawing: Drawing<G>,
    walk: Vec<WalkPart<G>>,
}

impl<'a, G: Geometry> Draft<'a, G> {
    pub(crate) fn of(step: &'a Step<G>, position: &'a Position<G>, naming: Naming) -> Self {
        let mut draft = Self {
            position,
            step,
            naming,
            nudge: String::new(),
            area: G::Cells::EMPTY,
            sentences: Vec::new(),
            drawing: Drawing::blank(),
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
            Pattern::Crossover { unit, digit } => draft.crossover(unit, digit),
            Pattern::Leftovers { base, cover } => draft.leftovers(base, cover),
            Pattern::Clue(ref cases) if position.layout().is_some() => draft.clue(cases),
            Pattern::Clue(_) => {}
        }
        draft.remind_of_extra_peers();
        draft.drawing.mark_effects(step);
        draft
    }

    /// Names for the words that go with the whole drawing, as it is so far.
    fn names(&self) -> Names<'a, G> {
        self.names_in(&self.drawing)
    }

    /// Names for the words that go with a part of the walk, which keeps the whole drawing's letters.
    fn names_in(&self, part: &Drawing<G>) -> Names<'a, G> {
        Names::new(self.position, self.naming, &self.drawing.lettered, part)
    }

    /// Sets the nudge, which is shown with only `area` shaded.
    fn nudge(&mut self, area: G::Cells, words: impl FnOnce(&Names<G>) -> String) {
        self.area = area;
        self.nudge = words(&Names::new(self.position, self.naming, &[], &Drawing::shading(area)));
    }

    fn say(&mut self, sentence: String) {
        self.sentences.push(sentence);
    }

    /// That what is ruled out is seen by each of this many cells.
    fn all_see(&self, count: usize) -> String {
        t!(
            step_all_see,
            count,
            sight = self.sight(),
            candidates = self.names().removed(&self.step.remove)
        )
    }

    /// Why the node, if true, clashes with what is ruled out: `it sees the 5 struck in red`.
    fn clash(&self, node: Node<G>) -> String {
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

    fn text(&self, sequel: Option<Sequel<G>>) -> String {
        let sequel = sequel.map(|Sequel { opens, after }| {
            let names = self.names();
            let place = if names.point() { t!(cell_dashed) } else { names.cell(opens) };
            t!(step_opens_up, place, count = after)
        });
        list::sentences([&self.conclusion()].into_iter().chain(&self.sentences).chain(&sequel))
    }
}
