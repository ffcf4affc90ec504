//! Lists each way to fill a clue that has few, and finds what they all rule out.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;
use itertools::Itertools;
use nonet_grid::Candidate;
use nonet_layout::propagation::Scratch;

use super::Narrower;
use crate::find::{Flow, Found, offer, with_digits};
use crate::geometry::*;
use crate::{Cases, Constraint, Neighbour, Part, Pattern, Position, Step, Technique};

/// A part with more ways than this is left until later.
const MOST_WAYS: usize = 400;
/// So are innies and outies with more empty cells than this.
const MOST_DERIVED: usize = 6;
/// The most neighbours that one step may hold the ways against.
const MOST_NEIGHBOURS: usize = 3;

/// A position's candidates, numbered in a row. Sets of those numbers are several times as short as
/// sets with room for any candidate, and comparing sets is nearly all that this file does.
struct Numbering<G: Geometry> {
    candidates: Vec<CandidateOf<G>>,
    /// For each, the numbers of those that it excludes.
    excluded: Vec<FixedBitSet>,
}

impl<G: Geometry> Numbering<G> {
    fn new(position: &Position<G>) -> Self {
        let candidates = position.candidates_among(position.empty_cells(), position.digits());
        let mut numbering = Self { candidates, excluded: Vec::new() };
        let excluded = |&Candidate { cell, digit }: &CandidateOf<G>| {
            let others = position
                .candidates(cell)
                .without(digit)
                .iter()
                .map(|digit| Candidate { cell, digit });
            let mut set = numbering.empty();
            let peers = across(position.peers(cell) & position.places(digit), digit);
            set.extend(peers.chain(others).map(|other| numbering.number(other)));
            set
        };
        numbering.excluded = numbering.candidates.iter().map(excluded).collect();
        numbering
    }

    fn empty(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.candidates.len())
    }

    fn number(&self, candidate: CandidateOf<G>) -> usize {
        self.candidates.partition_point(|&other| other < candidate)
    }

    fn ways(&self, what: Neighbour<G>, fillings: Vec<Vec<CandidateOf<G>>>) -> Ways<G> {
        let (mut used, mut reach) = (self.empty(), self.empty());
        let way = |digits: Vec<CandidateOf<G>>| {
            let (digits, mut excluded) =
                (digits.into_iter().map(|own| self.number(own)).collect_vec(), self.empty());
            digits.iter().for_each(|&own| excluded.union_with(&self.excluded[own]));
            used.extend(digits.iter().copied());
            reach.union_with(&excluded);
            Way { digits, excluded }
        };
        let all = fillings.into_iter().map(way).collect();
        Ways { what, partner: None, all, used, reach }
    }

    /// The ways to meet two parts at once, if they bear on each other and have few.
    fn joint(&self, one: &Ways<G>, other: &Ways<G>) -> Option<Ways<G>> {
        let Neighbour::Part(partner) = &other.what else { return None };
        if one.all.len() * other.all.len() > MOST_WAYS || one.reach.is_disjoint(&other.used) {
            return None;
        }
        let pairs = one.all.iter().cartesian_product(&other.all).filter(|(a, b)| a.allows(b));
        let digits = |(a, b): (&Way, &Way)| {
            a.digits.iter().chain(&b.digits).map(|&own| self.candidates[own]).collect()
        };
        Some(Ways {
            partner: Some(partner.clone()),
            ..self.ways(one.what.clone(), pairs.map(digits).collect())
        })
    }
}

/// The ways of all that has few, those with the fewest first.
pub struct AllWays<G: Geometry> {
    numbering: Numbering<G>,
    parts: Vec<Ways<G>>,
    /// Of the cells, and of the digits in units.
    constraints: Vec<Ways<G>>,
}

/// Every way to meet a clue, a sum or a constraint.
struct Ways<G: Geometry> {
    what: Neighbour<G>,
    /// Another part that each way meets too.
    partner: Option<Part<G>>,
    all: Vec<Way>,
    /// The candidates that some way uses, and those that some way excludes.
    used: FixedBitSet,
    reach: FixedBitSet,
}

struct Way {
    digits: Vec<usize>,
    excluded: FixedBitSet,
}

impl Way {
    fn allows(&self, other: &Self) -> bool {
        !other.digits.iter().any(|&digit| self.excluded.contains(digit))
    }
}

impl<G: Geometry> Ways<G> {
    fn is_broken_by(&self, way: &Way) -> bool {
        !self.all.iter().any(|own| way.allows(own))
    }

    /// What each of the ways that pass the test excludes.
    fn common(&self, is_kept: impl Fn(&Way) -> bool) -> FixedBitSet {
        let mut victims = self.reach.clone();
        for way in &self.all {
            if !victims.is_subset(&way.excluded) && is_kept(way) {
                victims.intersect_with(&way.excluded);
            }
        }
        victims
    }
}

impl<G: Geometry> AllWays<G> {
    pub fn new(position: &Position<G>) -> Self {
        let numbering = Numbering::new(position);
        let (parts, constraints) =
            (of_parts(position, &numbering), of_constraints(position, &numbering));
        Self { numbering, parts, constraints }
    }

    fn step(
        &self,
        technique: Technique,
        ways: &Ways<G>,
        neighbours: &[&Ways<G>],
        victims: &FixedBitSet,
    ) -> Option<Step<G>> {
        let (Neighbour::Part(part), false) = (&ways.what, victims.is_clear()) else { return None };
        let neighbours = neighbours.iter().map(|neighbour| neighbour.what.clone()).collect();
        let cases = Cases { part: part.clone(), partner: ways.partner.clone(), neighbours };
        Step::removing(
            technique,
            Pattern::Clue(cases),
            victims.ones().map(|number| self.numbering.candidates[number]),
        )
    }

    /// What every way rules out.
    pub fn alone(&self, found: Found<G>) -> Flow {
        let step = |ways| self.step(Technique::EachWay, ways, &[], &ways.common(|_| true));
        self.parts.iter().try_for_each(|ways| offer(step(ways), found))
    }

    /// The same, without the ways that would leave a cell no digit, or a digit no place in a unit.
    pub fn conflicts(&self, found: Found<G>) -> Flow {
        self.parts.iter().try_for_each(|ways| {
            let near = self.constraints.iter().filter(|other| other.used.is_subset(&ways.reach));
            offer(self.crossing_out(ways, &near.collect_vec(), Technique::ClueConflict), found)
        })
    }

    /// What every way to meet both a part and one neighbour rules out. Then the same as
    /// [`Self::conflicts`], with other parts among the neighbours: for one part, and then for two at once.
    pub fn pairs(&self, found: Found<G>) -> Flow {
        let near = |ways: &Ways<G>| {
            let others = self
                .constraints
                .iter()
                .chain(&self.parts)
                .filter(|&other| !std::ptr::eq(other, ways));
            others.filter(|other| !other.used.is_disjoint(&ways.reach)).collect_vec()
        };
        let mut spare = [(); 2].map(|()| self.numbering.empty());
        for ways in &self.parts {
            for other in near(ways) {
                let victims = together(ways, other, &mut spare);
                offer(self.step(Technique::CluePair, ways, &[other], victims), found)?;
            }
        }
        let mut cross_out = |ways: &Ways<G>| {
            offer(self.crossing_out(ways, &near(ways), Technique::CluePair), found)
        };
        self.parts.iter().try_for_each(&mut cross_out)?;
        let pairs = self
            .parts
            .iter()
            .tuple_combinations()
            .sorted_by_key(|(a, b)| a.all.len() * b.all.len());
        pairs.filter_map(|(a, b)| self.numbering.joint(a, b)).try_for_each(|ways| cross_out(&ways))
    }

    /// The step that needs the fewest of these neighbours to cross ways out.
    fn crossing_out(
        &self,
        ways: &Ways<G>,
        near: &[&Ways<G>],
        technique: Technique,
    ) -> Option<Step<G>> {
        let left_by = |near: &[&Ways<G>]| {
            ways.common(|way| !near.iter().any(|other| other.is_broken_by(way)))
        };
        let enough = |victim| {
            let mut left =
                ways.all.iter().filter(|way| !way.excluded.contains(victim)).collect_vec();
            let mut chosen = Vec::new();
            while !left.is_empty() && chosen.len() < MOST_NEIGHBOURS {
                let broken =
                    |other: &&&Ways<G>| left.iter().filter(|way| other.is_broken_by(way)).count();
                let best = *near.iter().min_by_key(|other| Reverse(broken(other)))?;
                left.retain(|way| !best.is_broken_by(way));
                chosen.push(best);
            }
            (left.is_empty() && !chosen.is_empty()).then_some(chosen)
        };
        let chosen = left_by(near).ones().filter_map(enough).min_by_key(Vec::len)?;
        self.step(technique, ways, &chosen, &left_by(&chosen))
    }
}

fn of_parts<G: Geometry>(position: &Position<G>, numbering: &Numbering<G>) -> Vec<Ways<G>> {
    let Some(clues) = position.clues() else { return Vec::new() };
    let derived = clues.derived().iter().filter(|own| own.open(position).len() <= MOST_DERIVED);
    let mut scratch = Scratch::new(&clues.layout);
    let mut seen = Vec::new();
    let listed = clues.stated().iter().chain(derived).filter_map(|narrower| {
        let open = narrower.open(position);
        let counts = open.iter().map(|cell| position.candidates(cell).len());
        // As cells fill, many sums come to be about the same empty cells.
        let is_repeat = narrower.sum.is_some() && seen.contains(&open);
        if open.len() < 2 || is_repeat || counts.fold(1, usize::saturating_mul) > 60 * MOST_WAYS {
            return None;
        }
        seen.push(open);
        let (mut options, mut fillings) = (G::NO_DIGITS, Vec::new());
        for cell in narrower.part.cells {
            options.as_mut()[cell.index()] = position.possible(cell);
        }
        fill(position, narrower, &mut scratch, options, &mut fillings);
        let what = Neighbour::Part(narrower.part.clone());
        (1..=MOST_WAYS).contains(&fillings.len()).then(|| numbering.ways(what, fillings))
    });
    listed.sorted_by_key(|ways| ways.all.len()).collect()
}

/// It stops once there are too many.
fn fill<G: Geometry>(
    position: &Position<G>,
    narrower: &Narrower<G>,
    scratch: &mut Scratch,
    mut options: G::ByCell,
    fillings: &mut Vec<Vec<CandidateOf<G>>>,
) {
    let narrowed = narrower.narrow(position, scratch, |cell| options.as_ref()[cell.index()]);
    let Ok(gone) = narrowed else { return };
    gone.iter().for_each(|gone| options.as_mut()[gone.cell.index()].remove(gone.digit));
    let (open, of) = (narrower.open(position), |cell: G::Cell| options.as_ref()[cell.index()]);
    let Some(cell) = open.iter().find(|&cell| of(cell).single().is_none()) else {
        let digits =
            open.iter().filter_map(|cell| Some(Candidate { cell, digit: of(cell).first()? }));
        return fillings.push(digits.collect());
    };
    for digit in of(cell) {
        if fillings.len() <= MOST_WAYS {
            let mut options = options;
            options.as_mut()[cell.index()] = G::Digits::of(digit);
            fill(position, narrower, scratch, options, fillings);
        }
    }
}

fn of_constraints<G: Geometry>(position: &Position<G>, numbering: &Numbering<G>) -> Vec<Ways<G>> {
    let cells = position.empty_cells().iter().map(Constraint::Cell);
    let units =
        with_digits(position, position.units()).map(|(u, digit)| Constraint::Unit(u, digit));
    let listed = cells.chain(units).filter_map(|constraint| {
        let options = Vec::from_iter(position.options(constraint).map(|option| vec![option]));
        let what = Neighbour::Constraint(constraint);
        (options.len() > 1).then(|| numbering.ways(what, options))
    });
    listed.sorted_by_key(|ways| ways.all.len()).collect()
}

/// The two sets are only room to work in, since there are many pairs.
fn together<'a, G: Geometry>(
    one: &Ways<G>,
    other: &Ways<G>,
    [victims, shared]: &'a mut [FixedBitSet; 2],
) -> &'a FixedBitSet {
    victims.clone_from(&one.reach);
    victims.union_with(&other.reach);
    // Ways that are far apart in the list have the least in common, so they end the search soonest.
    let (early, late) = one.all.split_at(one.all.len() / 2);
    for way in early.iter().interleave(late.iter().rev()) {
        shared.clone_from(victims);
        shared.difference_with(&way.excluded);
        for next in other.all.iter().filter(|next| way.allows(next)) {
            shared.intersect_with(&next.excluded);
            if shared.is_clear() {
                break;
            }
        }
        victims.intersect_with(&way.excluded);
        victims.union_with(shared);
        if victims.is_clear() {
            break;
        }
    }
    victims
}
