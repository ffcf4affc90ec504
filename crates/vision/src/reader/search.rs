//! Finds every grid in a picture, and the lattice on which each reads best.

use super::attempt::Attempt;
use super::lattice::Lattice;
use super::locate::{self, Outlines};
use super::network::ModelError;
use super::pyramid::Pyramid;
use super::rectify::Crops;
use super::{Part, Reader, advice, ink};
use crate::{Advice, Quad};

/// A grid this much smaller than the likeliest is a side matter, such as yesterday's solution.
const SMALLEST_RIVAL: f32 = 0.6;
/// Each attempt runs the network, so a hopeless picture must not get too many that fail.
const MOST_UNSETTLED: usize = 4;
/// A lattice that is more stretched than this may be half a grid, with two columns to each true one.
const MOST_ELONGATION: f32 = 1.6;

pub struct Search<'a> {
    reader: &'a Reader,
    pyramid: &'a Pyramid,
    /// The best attempt at each place.
    pub found: Vec<Found>,
    tried: Vec<Lattice>,
    unsettled: usize,
}

pub struct Found {
    pub attempt: Attempt,
    pub source: LatticeSource,
}

/// What led to a lattice.
#[derive(Clone, Copy, PartialEq)]
pub enum LatticeSource {
    Lines,
    CornerNetwork,
    /// Lines that run off the picture's edge.
    Fragment,
    Person,
}

impl<'a> Search<'a> {
    pub fn new(reader: &'a Reader, pyramid: &'a Pyramid) -> Self {
        Self { reader, pyramid, found: Vec::new(), tried: Vec::new(), unsettled: 0 }
    }

    /// Tries the cheap and likely ways first. If it finds no grid, it says why.
    pub fn everywhere(&mut self) -> Result<Option<Advice>, ModelError> {
        let pyramid = self.pyramid;
        let (outlines, lattices) = Outlines::with_lattices(pyramid);
        let main_size = lattices.first().map_or(0.0, Lattice::cell_size);
        for lattice in lattices {
            let is_aside = lattice.cell_size() < SMALLEST_RIVAL * main_size;
            if !(is_aside && is_filled_in(pyramid, &lattice)) {
                self.attempt(lattice, LatticeSource::Lines)?;
            }
        }
        let mut guess = None;
        if !self.is_settled(main_size) {
            for lattice in outlines.curved(pyramid) {
                self.attempt(lattice, LatticeSource::Lines)?;
            }
        }
        if !self.is_settled(main_size) && self.reader.uses(Part::CornerNetwork) {
            let corners = self.reader.corner_finder.find(pyramid)?;
            guess = locate::near(pyramid, &corners);
            // With few lines to follow, bending can do harm, so a plain outline gets a try too.
            let plain = match self.found.first().map(|found| &found.attempt.lattice) {
                None => Lattice::flat(&corners),
                Some(faint) if faint.evidence < locate::PLAIN => Lattice::flat(&faint.corners()),
                Some(_) => None,
            };
            self.unsettled = 0;
            for lattice in guess.clone().into_iter().chain(plain) {
                if lattice.cell_size() >= SMALLEST_RIVAL * main_size {
                    self.attempt(lattice, LatticeSource::CornerNetwork)?;
                }
            }
        }
        // Without lines to show for it, only a solution proves that there is a grid.
        self.found.retain(|Found { attempt, .. }| {
            attempt.verdict.solution.is_ok() || attempt.lattice.evidence >= locate::CONVINCING
        });
        if self.found.iter().any(|found| found.attempt.is_proper()) {
            return Ok(None);
        }
        self.without_puzzle(&outlines, guess.as_ref())
    }

    /// Looks for part of a grid, or a grid of another size. Either may have passed for a poor 9 by 9.
    fn without_puzzle(
        &mut self,
        outlines: &Outlines,
        guess: Option<&Lattice>,
    ) -> Result<Option<Advice>, ModelError> {
        let lattices = self.found.iter().map(|found| &found.attempt.lattice);
        let square = lattices.filter(|lattice| lattice.elongation() < MOST_ELONGATION);
        let evidence = square.map(|lattice| lattice.evidence).fold(0.0, f32::max);
        if evidence >= locate::BEYOND_DOUBT {
            return Ok(None);
        }
        let to_beat = (evidence - 0.1).max(locate::CONVINCING);
        if outlines.other_size(self.pyramid) > to_beat {
            self.found.clear();
            return Ok(Some(Advice::NotClassic));
        }
        if self.found.iter().all(|found| found.attempt.verdict.solution.is_err())
            && let Some(lattice) = outlines.fragment(self.pyramid)
            && lattice.evidence > to_beat
        {
            let attempt = Attempt::on(self.reader, self.pyramid, lattice)?;
            self.found = vec![Found { attempt, source: LatticeSource::Fragment }];
        }
        Ok(self.found.is_empty().then(|| advice::without_grid(self.pyramid, guess)))
    }

    /// At about these corners, as a person placed them.
    pub fn near(&mut self, corners: &Quad) -> Result<(), ModelError> {
        let mut lattices =
            locate::near(self.pyramid, corners).into_iter().chain(Lattice::flat(corners));
        lattices.try_for_each(|lattice| self.attempt(lattice, LatticeSource::Person))
    }

    fn is_settled(&self, main_size: f32) -> bool {
        self.found.iter().any(|Found { attempt, .. }| {
            attempt.is_settled() && attempt.lattice.cell_size() >= SMALLEST_RIVAL * main_size
        })
    }

    /// Reads the lattice, unless its place is settled, and keeps it if it does best there.
    fn attempt(&mut self, lattice: Lattice, source: LatticeSource) -> Result<(), ModelError> {
        let attempts = || self.found.iter().map(|found| &found.attempt);
        let rivals = || attempts().filter(|rival| rival.lattice.overlaps(&lattice));
        let is_hopeless = self.unsettled >= MOST_UNSETTLED && rivals().next().is_some();
        let is_tried = self.tried.iter().any(|tried| tried.matches(&lattice, 0.1));
        if is_hopeless || is_tried || rivals().any(Attempt::is_settled) {
            return Ok(());
        }
        let attempt = Attempt::on(self.reader, self.pyramid, lattice.clone())?;
        self.unsettled += usize::from(!attempt.is_settled());
        if rivals().all(|rival| attempt.merit() > rival.merit()) {
            self.found.retain(|found| !found.attempt.lattice.overlaps(&lattice));
            self.found.push(Found { attempt, source });
        }
        self.tried.push(lattice);
        Ok(())
    }
}

/// Whether nearly every cell has ink, which needs no network to see.
fn is_filled_in(pyramid: &Pyramid, lattice: &Lattice) -> bool {
    let inks = ink::measure(&Crops::cut(pyramid, lattice, 1.0));
    inks.iter().filter(|ink| ink.is_marked()).count() > 72
}
