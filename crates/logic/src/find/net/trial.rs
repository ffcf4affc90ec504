//! Follows an assumption through the singles and the clues that it forces, and keeps a record.

use nonet_grid::Candidate;

use super::NetContext;
use crate::candidates::CandidateSet;
use crate::geometry::*;
use crate::{Constraint, Position};

pub enum Event<G: Geometry> {
    Forced(CandidateOf<G>, Constraint<G>),
    Refuted(Box<Refutation<G>>),
    /// The narrower with this index rules the candidates out.
    Narrowed(usize, Vec<CandidateOf<G>>),
}

/// All that happened between an assumption and a dead end, whether it mattered or not.
pub struct Refutation<G: Geometry> {
    /// The digits and the candidates before the assumption.
    pub grid: G::Grid,
    pub start: CandidateSet<G>,
    pub assumption: CandidateOf<G>,
    pub events: Vec<Event<G>>,
    pub dead_end: Constraint<G>,
}

#[derive(Clone, Copy)]
enum Task<G: Geometry> {
    Place(CandidateOf<G>, Constraint<G>),
    Narrow(usize),
}

pub struct Trial<'a, G: Geometry> {
    context: &'a NetContext<'a, G>,
    pub position: Position<G>,
    pub events: Vec<Event<G>>,
    /// In the order that they appeared, so that the shallowest dead end is met first.
    queue: Vec<Task<G>>,
    /// For each narrower, whether its cells have changed since it ran.
    is_due: Vec<bool>,
    /// With only this digit, and only hidden singles, a trial is Nishio.
    only: Option<G::Digit>,
}

/// The error is a dead end.
type Outcome<G> = Result<(), Constraint<G>>;

impl<'a, G: Geometry> Trial<'a, G> {
    pub fn new(
        context: &'a NetContext<'a, G>,
        position: &Position<G>,
        only: Option<G::Digit>,
    ) -> Self {
        let (position, is_due) = (position.clone(), vec![false; context.narrowers.len()]);
        Self { context, position, events: Vec::new(), queue: Vec::new(), is_due, only }
    }

    pub fn assume(&mut self, candidate: CandidateOf<G>) -> Outcome<G> {
        self.place(candidate)?;
        self.settle()
    }

    /// Rules out what an inner trial refuted, and follows that.
    pub fn learn(&mut self, refutation: Refutation<G>) -> Outcome<G> {
        let gone = refutation.assumption;
        self.events.push(Event::Refuted(Box::new(refutation)));
        self.rule_out(&[gone])?;
        self.settle()
    }

    pub fn forced(&self) -> impl Iterator<Item = CandidateOf<G>> {
        self.events.iter().filter_map(|event| match event {
            Event::Forced(candidate, _) => Some(*candidate),
            _ => None,
        })
    }

    fn settle(&mut self) -> Outcome<G> {
        let mut next = 0;
        while let Some(&task) = self.queue.get(next) {
            next += 1;
            match task {
                Task::Place(candidate, constraint) if self.position.has(candidate) => {
                    self.finish_clues(candidate.cell)?;
                    self.events.push(Event::Forced(candidate, constraint));
                    self.place(candidate)?;
                }
                Task::Narrow(index) if self.context.has_clues() => self.narrow(index)?,
                _ => {}
            }
        }
        self.queue.clear();
        Ok(())
    }

    /// A broken clue shows as a cell with no digit, so each clue has its say before its last cell fills.
    fn finish_clues(&mut self, cell: G::Cell) -> Outcome<G> {
        let context = self.context;
        if context.has_clues() {
            for &index in context.watchers(cell) {
                if context.narrowers[index].open(&self.position).single().is_some() {
                    self.narrow(index)?;
                }
            }
        }
        Ok(())
    }

    fn narrow(&mut self, index: usize) -> Outcome<G> {
        let (position, outside) = (&self.position, self.context.position);
        let open = self.context.narrowers[index].open(position);
        if !self.is_due[index] || open.is_empty() {
            return Ok(());
        }
        let narrowed = self.context.narrow(index, position, |cell| position.possible(cell));
        let gone = narrowed.unwrap_or_else(|_| {
            let losses =
                |&cell: &G::Cell| (outside.candidates(cell) - position.candidates(cell)).len();
            position.candidates_among(
                open.iter().min_by_key(losses).into_iter().collect(),
                position.digits(),
            )
        });
        if !gone.is_empty() {
            self.events.push(Event::Narrowed(index, gone.clone()));
            self.rule_out(&gone)?;
        }
        self.is_due[index] = false;
        Ok(())
    }

    fn rule_out(&mut self, gone: &[CandidateOf<G>]) -> Outcome<G> {
        gone.iter().for_each(|&candidate| self.position.rule_out(candidate));
        self.wake_clues(gone.iter().map(|gone| gone.cell).collect());
        gone.iter().try_for_each(|gone| self.examine_cell(gone.cell))?;
        gone.iter()
            .try_for_each(|gone| self.examine_units(self.position.units_at(gone.cell), gone.digit))
    }

    fn place(&mut self, candidate @ Candidate { cell, digit }: CandidateOf<G>) -> Outcome<G> {
        let other_digits = self.position.candidates(cell).without(digit);
        let peers = self.position.places(digit) & self.position.peers(cell);
        self.position.place(candidate);
        self.context.count_work(1 + peers.len());
        self.wake_clues(G::Cells::of(cell));
        let own_units = self.position.units_at(cell);
        if self.only.is_none() {
            peers.iter().try_for_each(|peer| self.examine_cell(peer))?;
            other_digits.iter().try_for_each(|other| self.examine_units(own_units, other))?;
        }
        let thinned: G::Units = peers.iter().map(|peer| self.position.units_at(peer)).collect();
        self.examine_units(thinned - own_units, digit)?;
        self.wake_clues(peers);
        Ok(())
    }

    #[inline]
    fn wake_clues(&mut self, cells: G::Cells) {
        let context = self.context;
        if context.has_clues() {
            for &index in cells.iter().flat_map(|cell| context.watchers(cell)) {
                if !std::mem::replace(&mut self.is_due[index], true) {
                    self.queue.push(Task::Narrow(index));
                }
            }
        }
    }

    fn examine_cell(&mut self, cell: G::Cell) -> Outcome<G> {
        let (digits, constraint) = (self.position.candidates(cell), Constraint::Cell(cell));
        self.queue.extend(
            digits.single().map(|digit| Task::Place(Candidate { cell, digit }, constraint)),
        );
        if digits.is_empty() { Err(constraint) } else { Ok(()) }
    }

    fn examine_units(&mut self, units: G::Units, digit: G::Digit) -> Outcome<G> {
        for unit in units {
            let (places, constraint) =
                (self.position.places_in(unit, digit), Constraint::Unit(unit, digit));
            if places.is_empty() {
                return Err(constraint);
            }
            let place = |cell| Task::Place(Candidate { cell, digit }, constraint);
            self.queue.extend(places.single().map(place));
        }
        Ok(())
    }
}
