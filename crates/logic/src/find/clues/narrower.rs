use std::sync::OnceLock;

use nonet_grid::Candidate;
use nonet_layout::propagation::{Outcome, Scratch, Segment};
use nonet_layout::{Cell, Clue, DigitSet, Equation, Kind, Layout};

use crate::geometry::*;
use crate::{Derivation, Part, Position, Rule, Technique};

/// A part, with the code that finds what it rules out.
pub struct Narrower<G: Geometry> {
    pub part: Part<G>,
    /// The name of a step that narrows its own cells.
    pub technique: Technique,
    /// Whether it is a sum, which the checker can settle at any length.
    pub is_sum: bool,
    /// For a derived sum. Most are never short enough to use, so their segments are made on first use.
    pub sum: Option<Equation>,
    segment: OnceLock<Segment>,
}

impl<G: Geometry> Narrower<G> {
    pub fn of_clues(layout: &Layout) -> Vec<Self> {
        let clues = layout.clues().iter().enumerate();
        let of_clue = |(index, clue): (usize, &Clue)| {
            let is_sum = !clue.sums(layout).is_empty();
            let technique = technique(clue.kind);
            Segment::of_clue(layout, clue).into_iter().map(move |segment| Self {
                part: Part { cells: Set::cast(segment.cells()), rule: Rule::Clue(index) },
                technique,
                is_sum,
                sum: None,
                segment: segment.into(),
            })
        };
        clues.flat_map(of_clue).collect()
    }

    pub fn of_sum(technique: Technique, sum: Equation, derivation: Derivation<G>) -> Self {
        let cells = sum.terms.iter().map(|&(cell, _)| cell.cast::<G::Cell>()).collect();
        let part = Part { cells, rule: Rule::Sum(derivation) };
        Self { part, technique, is_sum: true, sum: Some(sum), segment: OnceLock::new() }
    }

    /// Its empty cells.
    pub fn open(&self, position: &Position<G>) -> G::Cells {
        self.part.cells & position.empty_cells()
    }

    /// The position's candidates that it rules out if its cells can only be as `possible` says.
    pub fn narrow(
        &self,
        position: &Position<G>,
        scratch: &mut Scratch,
        possible: impl Fn(G::Cell) -> G::Digits,
    ) -> Outcome<Vec<CandidateOf<G>>> {
        let (Some(layout), mut gone) = (position.layout(), Vec::new()) else {
            return Ok(Vec::new());
        };
        let segment = match &self.sum {
            Some(sum) => self.segment.get_or_init(|| Segment::of_sum(layout, sum)),
            None => self.segment.get().expect("a clue's segment is there from the start"),
        };
        let bits = |cell: Cell| Set::cast::<_, DigitSet>(possible(cell.cast())).bits();
        segment.narrow(scratch, bits, |cell, digits| {
            let cell = cell.cast();
            let is_lost = |digit: &G::Digit| digits >> digit.index() & 1 == 1;
            let lost = position.candidates(cell).iter().filter(is_lost);
            gone.extend(lost.map(|digit| Candidate { cell, digit }));
        })?;
        Ok(gone)
    }
}

/// A kind that is not named here is explained only by trying each way to fill it.
fn technique(kind: &Kind) -> Technique {
    match kind.name {
        "killer" => Technique::CageCombination,
        "thermo" => Technique::ThermoBounds,
        "arrow" => Technique::ArrowBounds,
        "white-dot" | "black-dot" => Technique::DotPair,
        "xv" => Technique::XvPair,
        "non-consecutive" | "negative-ratio" | "negative-xv" => Technique::NegativeConstraint,
        "whispers" => Technique::WhisperHighLow,
        "renban" => Technique::RenbanRun,
        "palindrome" => Technique::Palindrome,
        "between-line" => Technique::BetweenBounds,
        "region-sum" => Technique::RegionSum,
        "sandwich" => Technique::SandwichSum,
        "little-killer" => Technique::LittleKillerSum,
        "quadruple" => Technique::Quadruple,
        "odd" | "even" => Technique::OddEven,
        _ => Technique::EachWay,
    }
}
