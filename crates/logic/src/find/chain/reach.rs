//! Follows the graph's links: from every candidate at once to learn where a chain is, and from one
//! start to write it down.

use std::mem::take;

use super::graph::Graph;
use crate::candidates::CandidateSet;
use crate::geometry::*;
use crate::{Scope, StrongLink};

/// A breadth-first search from every candidate at once, one strong link a wave.
pub struct Waves<'a, G: Geometry> {
    graph: &'a Graph<G>,
    /// For each node, the candidates whose truth would make it false.
    pub falsifiers: Vec<CandidateSet<G>>,
    /// The nodes that gained falsifiers in the last wave.
    changed: Vec<bool>,
    /// For each node, the candidates whose truth would make it true.
    verifiers: Vec<CandidateSet<G>>,
}

impl<'a, G: Geometry> Waves<'a, G> {
    pub fn new(graph: &'a Graph<G>) -> Self {
        let count = graph.nodes.len();
        Self {
            graph,
            falsifiers: graph.excluded.clone(),
            changed: vec![true; count],
            verifiers: vec![CandidateSet::EMPTY; count],
        }
    }

    /// Goes one strong link and one weak link further. False once there is nothing new.
    pub fn advance(&mut self) -> bool {
        let mut verified = Vec::new();
        for (node, links) in self.graph.strong.iter().enumerate() {
            let mut verifiers = self.verifiers[node];
            for &(other, _) in links.iter().filter(|&&(other, _)| self.changed[other]) {
                verifiers |= self.falsifiers[other];
            }
            if !(verifiers - self.verifiers[node]).is_empty() {
                self.verifiers[node] = verifiers;
                verified.push(node);
            }
        }
        self.changed.fill(false);
        for &node in &verified {
            for &other in &self.graph.weak[node] {
                self.falsifiers[other] |= self.verifiers[node];
                self.changed[other] = true;
            }
        }
        !verified.is_empty()
    }
}

/// The shortest chains from some nodes supposed false.
pub struct Trail<'a, G: Geometry> {
    graph: &'a Graph<G>,
    /// For each node shown true, the false node that it follows from.
    true_by: Vec<Option<(u16, Scope<G>)>>,
    false_by: Vec<Cause>,
    frontier: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    NotYet,
    Supposed,
    Node(u16),
}

impl<'a, G: Geometry> Trail<'a, G> {
    pub fn new(graph: &'a Graph<G>, supposed_false: Vec<usize>) -> Self {
        let mut false_by = vec![Cause::NotYet; graph.nodes.len()];
        supposed_false.iter().for_each(|&node| false_by[node] = Cause::Supposed);
        Self { graph, true_by: vec![None; graph.nodes.len()], false_by, frontier: supposed_false }
    }

    /// Goes one strong link further, and returns the nodes that this shows true.
    pub fn advance(&mut self) -> Vec<usize> {
        let mut shown = Vec::new();
        for from in take(&mut self.frontier) {
            for &(to, within) in &self.graph.strong[from] {
                if self.true_by[to].is_none() {
                    self.true_by[to] = Some((from as u16, within));
                    shown.push(to);
                }
            }
        }
        for &node in &shown {
            for &other in &self.graph.weak[node] {
                if self.false_by[other] == Cause::NotYet {
                    self.false_by[other] = Cause::Node(node as u16);
                    self.frontier.push(other);
                }
            }
        }
        shown
    }

    pub fn is_spent(&self) -> bool {
        self.frontier.is_empty()
    }

    /// The chain that shows this node true.
    pub fn chain_to(&self, mut to: usize) -> Vec<StrongLink<G>> {
        let mut chain = Vec::new();
        while let Some((from, within)) = self.true_by[to] {
            let from = usize::from(from);
            chain.push(StrongLink {
                from: self.graph.nodes[from],
                to: self.graph.nodes[to],
                within,
            });
            let Cause::Node(before) = self.false_by[from] else { break };
            to = before.into();
        }
        chain.reverse();
        chain
    }

    /// The chain that shows this node false: empty if it was supposed so.
    pub fn chain_against(&self, node: usize) -> Option<Vec<StrongLink<G>>> {
        match self.false_by[node] {
            Cause::NotYet => None,
            Cause::Supposed => Some(Vec::new()),
            Cause::Node(by) => Some(self.chain_to(by.into())),
        }
    }
}
