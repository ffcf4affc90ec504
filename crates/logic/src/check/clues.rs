//! Checks a step from clues by trying each way to fill its cells against the clues' plain definitions.

use itertools::Itertools;
use nonet_grid::Candidate;
use nonet_layout::{Clue, Equation, Layout};

use super::sums;
use crate::geometry::*;
use crate::{Cases, Neighbour, Part, Position, Rule};

/// With no more empty cells than this, trying them all is quicker than adding up what they can make.
const FEW: usize = 3;
/// With more than this, it pays to look a digit ahead before choosing the cell to try.
const MANY: usize = 9;

/// Whether every clue and sum that it names is in the layout.
pub fn holds<G: Geometry>(position: &Position<G>, cases: &Cases<G>) -> bool {
    Filling::of(position, cases).is_some()
        && cases.neighbours.iter().all(|neighbour| match neighbour {
            Neighbour::Constraint(constraint) => position.options(*constraint).next().is_some(),
            Neighbour::Part(part) => Definition::of(position, part).is_some(),
        })
}

/// With the target true, each way to fill the part leaves no way to meet one of the neighbours.
pub fn refutes<G: Geometry>(
    position: &Position<G>,
    cases: &Cases<G>,
    target: CandidateOf<G>,
) -> bool {
    let Some(filling) = Filling::of(position, cases) else { return false };
    let mut supposed = Supposed::new(position);
    supposed.push(target);
    !filling.can_fill(&mut supposed, &mut |supposed| {
        cases.neighbours.iter().all(|neighbour| supposed.can_meet(neighbour))
    })
}

/// What a step fills: a part, and its partner if it has one.
pub struct Filling<'a, G: Geometry> {
    pub part: Definition<'a, G>,
    partner: Option<Definition<'a, G>>,
}

impl<'a, G: Geometry> Filling<'a, G> {
    pub fn of(position: &'a Position<G>, cases: &Cases<G>) -> Option<Self> {
        let partner = match &cases.partner {
            Some(partner) => Some(Definition::of(position, partner)?),
            None => None,
        };
        Some(Self { part: Definition::of(position, &cases.part)?, partner })
    }

    /// [`Definition::can_fill`] for both at once.
    pub fn can_fill(
        &self,
        supposed: &mut Supposed<G>,
        accept: &mut dyn FnMut(&mut Supposed<G>) -> bool,
    ) -> bool {
        self.part.can_fill(supposed, &mut |supposed| match &self.partner {
            Some(partner) => partner.can_fill(supposed, accept),
            None => accept(supposed),
        })
    }
}

/// A position with some more digits written in.
pub struct Supposed<'a, G: Geometry> {
    position: &'a Position<G>,
    pub chosen: Vec<CandidateOf<G>>,
    /// Those and the position's own, by cell, with 0 for an empty one.
    digits: Vec<u8>,
}

impl<'a, G: Geometry> Supposed<'a, G> {
    pub fn new(position: &'a Position<G>) -> Self {
        let digit = |cell| position.grid()[cell].map_or(0, Into::into);
        Self { position, chosen: Vec::new(), digits: position.cells().iter().map(digit).collect() }
    }

    /// Without the position's own digits.
    pub fn blank(position: &'a Position<G>) -> Self {
        Self { position, chosen: Vec::new(), digits: vec![0; position.cells().len()] }
    }

    pub fn push(&mut self, choice: CandidateOf<G>) {
        self.digits[choice.cell.index()] = choice.digit.into();
        self.chosen.push(choice);
    }

    pub fn pop(&mut self) {
        if let Some(choice) = self.chosen.pop() {
            self.digits[choice.cell.index()] = 0;
        }
    }

    /// The cell's digit, or else its candidates that no chosen digit excludes.
    pub fn options(&self, cell: G::Cell) -> G::Digits {
        self.position.possible(cell).filter(|digit| self.allows(Candidate { cell, digit }))
    }

    fn allows(&self, candidate: CandidateOf<G>) -> bool {
        !self.chosen.iter().any(|&chosen| self.position.excludes(chosen, candidate))
    }

    pub fn can_meet(&mut self, neighbour: &Neighbour<G>) -> bool {
        match neighbour {
            Neighbour::Constraint(constraint) => {
                self.position.options(*constraint).any(|option| self.allows(option))
            }
            Neighbour::Part(part) => Definition::of(self.position, part)
                .is_none_or(|definition| definition.can_fill(self, &mut |_| true)),
        }
    }
}

/// What a part's rule means.
pub struct Definition<'a, G: Geometry> {
    pub layout: &'a Layout,
    pub clue: Option<&'a Clue>,
    /// Those that are all about the part's cells.
    pub sums: Vec<Equation>,
    cells: G::Cells,
}

impl<'a, G: Geometry> Definition<'a, G> {
    pub fn of(position: &'a Position<G>, part: &Part<G>) -> Option<Self> {
        let layout = position.layout().filter(|_| part.cells.is_subset(position.cells()))?;
        let (clue, mut sums) = match &part.rule {
            &Rule::Clue(index) => {
                let clue = layout.clues().get(index)?;
                (Some(clue), clue.sums(layout))
            }
            Rule::Sum(derivation) => (None, vec![sums::derived(layout, derivation)?]),
        };
        sums.retain(|sum| sum.terms.iter().all(|&(cell, _)| part.cells.contains(cell.cast())));
        Some(Self { layout, clue, sums, cells: part.cells })
    }

    /// Whether the digits so far obey it.
    pub fn holds(&self, supposed: &Supposed<G>) -> bool {
        let highest = self.layout.size().highest();
        match self.clue {
            Some(clue) if self.sums.is_empty() => clue.holds(self.layout, &supposed.digits),
            _ => self.sums.iter().all(|sum| sum.holds(&supposed.digits, highest)),
        }
    }

    /// Whether its empty cells can be filled in a way that `accept` takes.
    pub fn can_fill(
        &self,
        supposed: &mut Supposed<G>,
        accept: &mut dyn FnMut(&mut Supposed<G>) -> bool,
    ) -> bool {
        let open = self.cells.filter(|cell| supposed.digits[cell.index()] == 0);
        if !self.holds(supposed) || open.len() > FEW && !self.can_add_up(supposed) {
            return false;
        }
        let narrowest = match open.len() > MANY && !self.sums.is_empty() {
            true => self.narrowest_by_sums(supposed, open),
            false => open
                .iter()
                .map(|cell| (cell, supposed.options(cell)))
                .min_by_key(|(_, own)| own.len()),
        };
        let Some((cell, digits)) = narrowest else { return accept(supposed) };
        digits.iter().any(|digit| {
            supposed.push(Candidate { cell, digit });
            let can_fill = self.can_fill(supposed, accept);
            supposed.pop();
            can_fill
        })
    }

    fn can_add_up(&self, supposed: &Supposed<G>) -> bool {
        self.sums.iter().all(|sum| {
            sums::reachable(supposed.position, &sum.terms, |cell| supposed.options(cell))
                .contains(&sum.total)
        })
    }

    /// The cell with the fewest digits that leave the sums within reach, and those digits.
    fn narrowest_by_sums(
        &self,
        supposed: &mut Supposed<G>,
        open: G::Cells,
    ) -> Option<(G::Cell, G::Digits)> {
        let mut narrowest: Option<(G::Cell, G::Digits)> = None;
        for cell in open.iter().sorted_by_key(|&cell| supposed.options(cell).len()) {
            let fitting = supposed.options(cell).iter().filter(|&digit| {
                supposed.push(Candidate { cell, digit });
                let fits = self.can_add_up(supposed);
                supposed.pop();
                fits
            });
            let digits: G::Digits = fitting.collect();
            if digits.len() <= 1 {
                return Some((cell, digits));
            }
            narrowest =
                narrowest.filter(|(_, own)| own.len() <= digits.len()).or(Some((cell, digits)));
        }
        narrowest
    }
}
