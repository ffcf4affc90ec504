//! A step as marks on a board, in terms that need no knowledge of techniques to draw.

use itertools::iproduct;
use nonet_grid::Candidate;
use nonet_text::{Describe, t};
use serde::{Deserialize, Serialize};

use crate::geometry::*;
use crate::{Node, Position, Step};

/// What to draw over the board to show a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Drawing<G: Geometry = Classic> {
    /// Where the pattern lives.
    pub area: G::Cells,
    /// The units that it acts on, or that its witnesses act along.
    pub reach: G::Cells,
    /// The cells that make the pattern.
    pub cells: G::Cells,
    /// Digits on the board that the reasoning leans on.
    pub witnesses: G::Cells,
    /// Of two marks on one candidate, the later counts.
    pub marks: Vec<(CandidateOf<G>, Role)>,
    /// Arrows between candidates.
    pub links: Vec<Link<CandidateOf<G>>>,
    /// Groups of cells that the words call A, B, C and so on. No cell is in two.
    #[serde(default)]
    pub lettered: Vec<G::Cells>,
    /// The cell that a hint's eliminations lead to.
    #[serde(default)]
    pub opens: Option<G::Cell>,
}

/// What a marked candidate is to the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// Part of the pattern.
    Key,
    /// What spoils the plain pattern: a fish's fin, or the way out of a trap.
    Extra,
    /// True, if what was supposed is.
    True,
    /// False, if what was supposed is.
    False,
    /// It has one of a colouring's colours.
    Colour(Tint),
    /// The step places it.
    Place,
    /// The step rules it out.
    Remove,
    /// Ruled out earlier, which the digits on the board do not show.
    RuledOut,
}

/// The two colours of a first cluster, then those of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tint {
    /// The first cluster's first colour.
    Blue,
    /// Its opposite.
    Amber,
    /// The second cluster's first colour.
    Green,
    /// Its opposite.
    Purple,
}

/// An inference between two candidates: strong if one must be true, weak if one must be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link<C = Candidate> {
    /// The arrow's tail.
    pub from: C,
    /// The arrow's head.
    pub to: C,
    /// Otherwise it is weak.
    pub strong: bool,
    /// A walk has already passed it.
    pub past: bool,
    /// In a forcing chain, the colour and the dashes of its branch.
    #[serde(default)]
    pub branch: Option<(Tint, Dash)>,
}

/// How a branch's lines are broken, so that colour is not all that tells branches apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Dash {
    /// Unbroken.
    Solid,
    /// Dashes.
    Dashed,
    /// Dots.
    Dotted,
    /// Dashes and dots in turn.
    DashDot,
}

impl Dash {
    pub(super) const ALL: [Self; 4] = [Self::Solid, Self::Dashed, Self::Dotted, Self::DashDot];

    /// Its English name, which does not change and so can serve as an id.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Dashed => "dashed",
            Self::Dotted => "dotted",
            Self::DashDot => "dash-dot",
        }
    }
}

impl<C> Link<C> {
    /// A link that is in no walk and no branch.
    pub fn new(from: C, to: C, strong: bool) -> Self {
        Self { from, to, strong, past: false, branch: None }
    }
}

impl Describe for Tint {
    fn describe(&self) -> String {
        match self {
            Self::Blue => t!(tint_blue),
            Self::Amber => t!(tint_amber),
            Self::Green => t!(tint_green),
            Self::Purple => t!(tint_purple),
        }
    }
}

impl Tint {
    pub(super) const ALL: [Self; 4] = [Self::Blue, Self::Amber, Self::Green, Self::Purple];

    /// Its English name, which does not change and so can serve as an id.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Amber => "amber",
            Self::Green => "green",
            Self::Purple => "purple",
        }
    }
}

impl<G: Geometry> Default for Drawing<G> {
    fn default() -> Self {
        Self::blank()
    }
}

impl<G: Geometry> Drawing<G> {
    /// Nothing drawn.
    pub fn blank() -> Self {
        let (none, (marks, links, lettered)) = (G::Cells::EMPTY, Default::default());
        Self {
            area: none,
            reach: none,
            cells: none,
            witnesses: none,
            marks,
            links,
            lettered,
            opens: None,
        }
    }

    /// Only an area shaded.
    pub fn shading(area: G::Cells) -> Self {
        Self { area, ..Self::blank() }
    }

    /// One candidate marked in its cell.
    pub fn marking(candidate: CandidateOf<G>, role: Role) -> Self {
        Self {
            cells: G::Cells::of(candidate.cell),
            marks: vec![(candidate, role)],
            ..Self::blank()
        }
    }

    /// The same drawing, in the types that serve every size.
    pub fn widened(self) -> Drawing<Variant> {
        let link = |Link { from, to, strong, past, branch }| Link {
            from: widened::<G>(from),
            to: widened::<G>(to),
            strong,
            past,
            branch,
        };
        Drawing {
            area: self.area.cast(),
            reach: self.reach.cast(),
            cells: self.cells.cast(),
            witnesses: self.witnesses.cast(),
            marks: self.marks.into_iter().map(|(at, role)| (widened::<G>(at), role)).collect(),
            links: self.links.into_iter().map(link).collect(),
            lettered: self.lettered.into_iter().map(Set::cast).collect(),
            opens: self.opens.map(Member::cast),
        }
    }

    /// Gives the cells the next letter, unless one of them has a letter. Returns whether they now
    /// have one to themselves.
    pub(super) fn add_letter(&mut self, cells: G::Cells) -> bool {
        if self.lettered.iter().all(|group| !group.intersects(cells)) {
            self.lettered.push(cells);
        }
        self.lettered.contains(&cells)
    }

    pub(super) fn mark(
        &mut self,
        candidates: impl IntoIterator<Item = CandidateOf<G>>,
        role: Role,
    ) {
        self.marks.extend(candidates.into_iter().map(|candidate| (candidate, role)));
    }

    pub(super) fn mark_node(&mut self, node: Node<G>, role: Role) {
        self.cells |= node.cells;
        self.mark(node.candidates(), role);
    }

    pub(super) fn mark_pattern(
        &mut self,
        position: &Position<G>,
        cells: G::Cells,
        digits: G::Digits,
    ) {
        self.cells |= cells;
        self.mark(position.candidates_among(cells, digits), Role::Key);
    }

    pub(super) fn mark_effects(&mut self, step: &Step<G>) {
        self.mark(step.place.iter().copied(), Role::Place);
        self.mark(step.remove.iter().copied(), Role::Remove);
    }

    /// Groups are joined where they come closest.
    pub(super) fn link(
        &mut self,
        position: &Position<G>,
        from: impl Into<Node<G>>,
        to: impl Into<Node<G>>,
        strong: bool,
    ) {
        let (from, to) = (from.into(), to.into());
        let distance = |(a, b): &(CandidateOf<G>, CandidateOf<G>)| {
            position.row(a.cell).abs_diff(position.row(b.cell))
                + position.column(a.cell).abs_diff(position.column(b.cell))
        };
        let pairs = iproduct!(from.candidates(), Vec::from_iter(to.candidates()));
        let closest = pairs.filter(|(a, b)| a != b).min_by_key(distance);
        self.links.extend(closest.map(|(from, to)| Link::new(from, to, strong)));
    }

    /// Shows why a digit is not a candidate in these cells, with as few witnesses as greed finds.
    pub(super) fn show_absence(
        &mut self,
        position: &Position<G>,
        digit: G::Digit,
        cells: G::Cells,
    ) {
        let mut unexplained = (cells & position.empty_cells()) - position.places(digit);
        let placed = position.holders(digit);
        while let Some(witness) = placed
            .filter(|cell| position.peers(cell).intersects(unexplained))
            .iter()
            .max_by_key(|&cell| (position.peers(cell) & unexplained).len())
        {
            self.witnesses.insert(witness);
            unexplained -= position.peers(witness);
        }
        self.mark(across(unexplained, digit), Role::RuledOut);
    }
}
