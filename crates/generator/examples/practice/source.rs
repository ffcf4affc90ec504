//! The kind of puzzle that each technique is looked for in.

use nonet_generator::{Recipe, Rule, Variety};
use nonet_layout::{Clue, Kind, Layout, Puzzle, Size, kinds};
use nonet_logic::{Level, Technique as T};
use rand::{Rng, RngExt};

use crate::givens::{dig, solutions};
use crate::{clues, long_sum};

const SIZE: Size = Size::CLASSIC;

/// A way to make 9 × 9 puzzles.
#[derive(Clone, Copy)]
pub enum Source {
    /// The generator makes them.
    Made(Rule),
    /// So many clues of these kinds are read off a solution, and the givens are then dug.
    ReadOff(&'static [&'static Kind], usize),
    /// The generator lays the clues, and the givens are then dug as far as they will go.
    Bare(Rule),
    /// A long sum is planted in them.
    LongSum,
    /// No neighbours are consecutive.
    NonConsecutive,
}

impl Source {
    /// None for a classic technique.
    pub fn of(technique: T) -> Option<Self> {
        use kinds::*;
        static PARITY: [&Kind; 2] = [&ODD, &EVEN];
        let read = |kind: &Kind, count| {
            let index = ALL.iter().position(|&other| other == kind)?;
            Some(Self::ReadOff(&ALL[index..=index], count))
        };
        Some(match technique {
            T::OddEven => Self::ReadOff(&PARITY, 14),
            T::LastCell | T::CageCombination | T::MustHold => read(&KILLER, 9)?,
            T::EachWay | T::ClueConflict | T::CluePair => read(&KILLER, 14)?,
            T::WhisperHighLow => read(&WHISPERS, 5)?,
            T::RenbanRun | T::RenbanDigits => read(&RENBAN, 6)?,
            T::Palindrome => read(&PALINDROME, 3)?,
            T::BetweenBounds => read(&BETWEEN, 5)?,
            T::RegionSum => read(&REGION_SUM, 4)?,
            T::LittleKillerSum => read(&LITTLE_KILLER, 6)?,
            T::Quadruple => read(&QUADRUPLE, 7)?,
            T::NegativeConstraint => Self::NonConsecutive,
            T::LongSum => Self::LongSum,
            T::ClueForcingChain | T::ClueNet => Self::Bare(Rule::Arrow),
            T::ThermoBounds => Self::Made(Rule::Thermo),
            T::ArrowBounds => Self::Made(Rule::Arrow),
            T::DotPair => Self::Made(Rule::Kropki),
            T::XvPair => Self::Made(Rule::Xv),
            T::SandwichSum => Self::Made(Rule::Sandwich),
            T::Crossover => Self::Made(Rule::X),
            T::HiddenWindow => Self::Made(Rule::Windoku),
            T::LawOfLeftovers => Self::Made(Rule::Jigsaw),
            T::Innie | T::Outie | T::Innies | T::Outies => Self::Made(Rule::Killer),
            T::CageSplit | T::InniesAndOuties => Self::Made(Rule::Killer),
            _ => return None,
        })
    }

    /// A proper puzzle. Those that are bare or planted may be above this level. None if this try failed.
    pub fn puzzle(self, level: Level, rng: &mut impl Rng) -> Option<Puzzle> {
        let plain = Recipe::new(Level::Easy).generate(rng.random(), 0).ok()?.solution;
        let mut solution = Puzzle::from(plain).givens().to_vec();
        let clues = match self {
            Self::Made(rule) => {
                let recipe = Variety::new(SIZE, &[rule]).recipe(level).ok()?;
                return Some(recipe.generate(rng.random(), 0).ok()?.puzzle);
            }
            Self::ReadOff(kinds, count) => clues::read_off(kinds, count, &solution, rng),
            Self::Bare(rule) => {
                let recipe = Variety::new(SIZE, &[rule]).recipe(Level::Easy).ok()?;
                let made = recipe.generate(rng.random(), 0).ok()?;
                return dig(made.puzzle.layout().clone(), made.solution, Level::Extreme, rng);
            }
            Self::LongSum => return long_sum::puzzle(&few_of(&solution, rng), rng),
            Self::NonConsecutive => {
                let clues = vec![Clue::global(&kinds::NON_CONSECUTIVE)];
                let layout = Layout::new(SIZE, None, clues.clone()).ok()?;
                solution = solutions(&layout, &few_of(&solution, rng), 1)?.pop()?;
                clues
            }
        };
        dig(Layout::new(SIZE, None, clues).ok()?, solution, level, rng)
    }
}

/// A few of a grid's digits, which make the search for another start somewhere new.
fn few_of(digits: &[u8], rng: &mut impl Rng) -> Vec<u8> {
    digits.iter().map(|&digit| if rng.random_ratio(1, 16) { digit } else { 0 }).collect()
}
