//! Candidates and groups of them, with the strong and weak links between them.

use itertools::{Itertools, iproduct};
use nonet_grid::{Candidate, UnitKind};

use crate::candidates::CandidateSet;
use crate::find::SearchContext;
use crate::geometry::*;
use crate::{Node, Position, Scope, StrongLink};

const MOST_DIGITS: usize = 16;

/// The strong links that a chain may use.
#[derive(Clone, Copy)]
pub struct Kinds {
    /// A digit's two places in a unit.
    pub units: bool,
    /// Either place may be a group.
    pub groups: bool,
    /// Almost locked sets of up to this many cells. One gives the cells with two candidates.
    pub sets: usize,
    /// Whether a weak link may join two digits of one cell.
    pub turns_in_cells: bool,
}

/// Nodes go by their index.
pub struct Graph<G: Geometry> {
    pub nodes: Vec<Node<G>>,
    /// For each node, the position's candidates that it excludes.
    pub excluded: Vec<CandidateSet<G>>,
    pub strong: Vec<Vec<(usize, Scope<G>)>>,
    /// Only for nodes with a strong link, since no other is ever shown true.
    pub weak: Vec<Vec<usize>>,
    singles: Vec<usize>,
    /// By digit.
    groups: [Vec<usize>; MOST_DIGITS],
}

impl<G: Geometry> Graph<G> {
    pub fn new(context: &SearchContext<G>, kinds: Kinds) -> Self {
        let position = context.position;
        let mut graph = Self {
            nodes: Vec::new(),
            excluded: Vec::new(),
            strong: Vec::new(),
            weak: Vec::new(),
            singles: vec![0; position.cells().len() * MOST_DIGITS],
            groups: Default::default(),
        };
        for candidate in position.all_candidates().iter() {
            graph.singles[slot::<G>(candidate)] = graph.add(position, candidate.into());
        }
        graph.add_strong_links(context, kinds);
        graph.weak =
            (0..graph.nodes.len()).map(|node| graph.weak_links(position, node, kinds)).collect();
        graph
    }

    pub fn index_of(&self, candidate: CandidateOf<G>) -> usize {
        self.singles[slot::<G>(candidate)]
    }

    fn add(&mut self, position: &Position<G>, node: Node<G>) -> usize {
        self.nodes.push(node);
        self.excluded.push(CandidateSet::excluded_by(position, node) & position.all_candidates());
        self.strong.push(Vec::new());
        self.nodes.len() - 1
    }

    fn intern(&mut self, position: &Position<G>, node: Node<G>) -> usize {
        if let Some(cell) = node.cells.single() {
            return self.index_of(Candidate { cell, digit: node.digit });
        }
        let known =
            self.groups[node.digit.index()].iter().find(|&&g| self.nodes[g].cells == node.cells);
        known.copied().unwrap_or_else(|| {
            let index = self.add(position, node);
            self.groups[node.digit.index()].push(index);
            index
        })
    }

    /// Simpler reasons come first, and a pair of nodes keeps its first.
    fn add_strong_links(&mut self, context: &SearchContext<G>, kinds: Kinds) {
        let position = context.position;
        for cell in position.cells_with(2).iter().filter(|_| kinds.sets > 0) {
            let ends = position
                .candidates(cell)
                .iter()
                .map(|d| self.index_of(Candidate { cell, digit: d }));
            if let Some(ends) = ends.collect_array() {
                self.join(ends, Scope::Set(G::Cells::of(cell)));
            }
        }
        for (unit, digit) in
            iproduct!(position.units().iter(), position.digits().iter()).filter(|_| kinds.units)
        {
            for link in unit_links(position, unit, digit, kinds.groups) {
                let ends = [link.from, link.to].map(|node| self.intern(position, node));
                self.join(ends, link.within);
            }
        }
        if kinds.sets > 1 {
            for set in context.sets().iter().filter(|set| (2..=kinds.sets).contains(&set.size)) {
                // A node that excludes nothing can neither continue a chain nor end one.
                let linkable = |node: &Node<G>| {
                    position.common_peers(node.cells).intersects(position.places(node.digit))
                };
                let nodes = set.digits.iter().map(|digit| set.node(digit)).filter(linkable);
                let nodes = nodes.map(|node| self.intern(position, node)).collect_vec();
                for (&a, &b) in nodes.iter().tuple_combinations() {
                    self.join([a, b], Scope::Set(set.cells));
                }
            }
        }
    }

    fn join(&mut self, [a, b]: [usize; 2], within: Scope<G>) {
        if self.strong[a].iter().all(|&(known, _)| known != b) {
            self.strong[a].push((b, within));
            self.strong[b].push((a, within));
        }
    }

    fn weak_links(&self, position: &Position<G>, index: usize, kinds: Kinds) -> Vec<usize> {
        if self.strong[index].is_empty() {
            return Vec::new();
        }
        let Node { cells, digit } = self.nodes[index];
        let seen = position.common_peers(cells);
        let singles =
            self.excluded[index].iter().filter(|c| kinds.turns_in_cells || c.digit == digit);
        let groups =
            self.groups[digit.index()].iter().filter(|&&g| self.nodes[g].cells.is_subset(seen));
        singles.map(|candidate| self.index_of(candidate)).chain(groups.copied()).collect()
    }
}

fn slot<G: Geometry>(candidate: CandidateOf<G>) -> usize {
    candidate.cell.index() * MOST_DIGITS + candidate.digit.index()
}

/// The ways to split a digit's places in a unit into two nodes. A group lies where a line crosses
/// a box, so that it has peers outside the unit.
pub fn unit_links<G: Geometry>(
    position: &Position<G>,
    unit: G::Unit,
    digit: G::Digit,
    grouped: bool,
) -> Vec<StrongLink<G>> {
    let places = position.places_in(unit, digit);
    let link = |from, to| StrongLink {
        from: Node { cells: from, digit },
        to: Node { cells: to, digit },
        within: Scope::Unit(unit),
    };
    match (places.len(), places.first()) {
        (2, Some(first)) => vec![link(G::Cells::of(first), places.without(first))],
        (count @ 3.., _) if grouped && count <= 2 * position.side().isqrt().max(3) => {
            let crossing = match position.kind(unit) {
                UnitKind::Box => {
                    position.units_among(places, UnitKind::Row)
                        | position.units_among(places, UnitKind::Column)
                }
                _ => position.units_among(places, UnitKind::Box),
            };
            let parts = crossing
                .iter()
                .map(|other| places & position.cells_in(other))
                .filter(|&part| part != places);
            parts
                .tuple_combinations()
                .filter(|&(a, b)| a | b == places)
                .map(|(a, b)| link(a, b))
                .collect()
        }
        _ => Vec::new(),
    }
}
