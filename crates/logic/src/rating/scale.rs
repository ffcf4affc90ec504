//! The rungs of the scale, in the order that they are tried, and what a step on each is worth.

use std::ops::ControlFlow;

use nonet_grid::{Candidate, CellSet, UnitKind};

use super::direct::single_yielded;
use crate::find::net::{self, Pruned};
use crate::find::{self, Flow, Found, GO_ON, SearchContext, chain};
use crate::{Argument, Pattern, Position, Scope, Step, StrongLink, Technique as T, Trap};

pub const LOWEST: u8 = 10;
pub const NAKED_SINGLE: u8 = 23;
const NISHIO: u8 = 76;
const DYNAMIC_NET: u8 = 85;
pub const NESTED_NET: u8 = 95;

/// Of steps that come shortest first, only the first few can be the easiest.
const CHOICE: usize = 16;

#[derive(Clone, Copy)]
enum Rung {
    Fixed(u8, T),
    InBox(u8),
    Direct(u8, T),
    /// The easiest step of any of these techniques, each worth what [`worth`] says.
    Family(&'static [T]),
    /// Three strong links of one digit.
    ThreeLinks,
    /// A cell with two candidates, and an almost locked set of this size.
    Wing(usize),
    Nishio,
    Forcing,
    Dynamic,
    Nested,
}

const SCALE: &[Rung] = {
    use Rung::*;
    &[
        Fixed(LOWEST, T::FullHouse),
        InBox(12),
        Fixed(15, T::HiddenSingle),
        Direct(17, T::Pointing),
        Direct(19, T::Claiming),
        Direct(20, T::HiddenPair),
        Fixed(NAKED_SINGLE, T::NakedSingle),
        Direct(25, T::HiddenTriple),
        Fixed(26, T::Pointing),
        Fixed(28, T::Claiming),
        Fixed(30, T::NakedPair),
        Fixed(32, T::XWing),
        Fixed(34, T::HiddenPair),
        Fixed(36, T::NakedTriple),
        Fixed(38, T::Swordfish),
        Fixed(40, T::HiddenTriple),
        Family(&[
            T::Skyscraper,
            T::TwoStringKite,
            T::TurbotFish,
            T::EmptyRectangle,
            T::FinnedXWing,
            T::SashimiXWing,
        ]),
        Fixed(42, T::XyWing),
        Fixed(44, T::XyzWing),
        Family(&[
            T::UniqueRectangle1,
            T::UniqueRectangle2,
            T::UniqueRectangle4,
            T::UniqueRectangle5,
            T::UniqueRectangle3,
            T::UniqueLoop,
        ]),
        Fixed(50, T::NakedQuad),
        Fixed(52, T::Jellyfish),
        Fixed(54, T::HiddenQuad),
        ThreeLinks,
        Wing(3),
        Family(&[T::BugPlusOne, T::BugPlusMany]),
        Wing(4),
        Wing(5),
        Family(&[T::XChain, T::XyChain, T::Aic]),
        Wing(6),
        Nishio,
        Forcing,
        Dynamic,
        Nested,
    ]
};

/// The first rung's easiest step, with its worth. Any step worth no more than `enough` will do, and
/// a rung that finds several such at once gives them all.
pub fn easiest(position: &Position, enough: u8) -> Option<(u8, Vec<Step>)> {
    let context = SearchContext::new(position);
    // Nets are quicker to find in bulk than the steps just below them are one by one.
    if enough > DYNAMIC_NET
        && let Some(found) =
            Rung::Dynamic.easiest(&context, enough).filter(|&(tenths, _)| tenths <= enough)
    {
        return Some(found);
    }
    SCALE.iter().find_map(|rung| rung.easiest(&context, enough))
}

impl Rung {
    fn easiest(self, context: &SearchContext, enough: u8) -> Option<(u8, Vec<Step>)> {
        let position = context.position;
        let mut best = Best { position, enough, tenths: u8::MAX, steps: Vec::new() };
        match self {
            Self::Fixed(tenths, technique) => {
                return find::first(context, technique, |step| Some((tenths, vec![step])));
            }
            Self::InBox(tenths) => {
                return find::first(context, T::HiddenSingle, |step| {
                    let Pattern::OnlyPlace { unit, .. } = step.pattern else { return None };
                    (unit.kind() == UnitKind::Box).then(|| (tenths, vec![step]))
                });
            }
            Self::Direct(tenths, technique) => {
                return find::first(context, technique, |step| {
                    let single = single_yielded(&step, position)?;
                    Some((tenths, vec![Step::placing(technique, step.pattern, single)]))
                });
            }
            Self::Family(techniques) => {
                for &technique in techniques {
                    best.consider(worth, |found| find::search(context, technique, found));
                }
            }
            Self::ThreeLinks => {
                best.consider(three_links, |found| chain::of_one_digit(context, 3, found))
            }
            Self::Wing(size) => {
                best.consider(wing, |found| {
                    find::als_pairs(context, T::AlsXz, 1..=1, size..=size, found)
                });
            }
            Self::Nishio => {
                let misfits =
                    context.misfits().flat_map(|(digit, cells)| Candidate::across(cells, digit));
                best.consider_nets(
                    NISHIO,
                    misfits.filter_map(|c| net::single_digit_net(position, c)).collect(),
                );
            }
            Self::Forcing => best.consider(worth, |found| chain::plain_forcing(context, found)),
            Self::Dynamic => best.consider_nets(DYNAMIC_NET, net::dynamic_nets(position)),
            Self::Nested => best.consider_nets(NESTED_NET, net::nested_nets(position)),
        }
        (!best.steps.is_empty()).then_some((best.tenths, best.steps))
    }
}

/// The easiest step so far.
struct Best<'a> {
    position: &'a Position,
    enough: u8,
    tenths: u8,
    steps: Vec<Step>,
}

impl Best<'_> {
    fn consider(
        &mut self,
        worth: fn(&Position, &Step) -> Option<u8>,
        search: impl FnOnce(Found) -> Flow,
    ) {
        if self.tenths <= self.enough {
            return;
        }
        let mut seen = 0;
        _ = search(&mut |step| {
            let Some(tenths) = worth(self.position, &step) else { return GO_ON };
            if tenths < self.tenths {
                (self.tenths, self.steps) = (tenths, vec![step]);
            }
            seen += 1;
            if self.tenths <= self.enough || seen == CHOICE {
                ControlFlow::Break(())
            } else {
                GO_ON
            }
        });
    }

    fn consider_nets(&mut self, base: u8, nets: Vec<Pruned>) {
        let worth = |pruned: &Pruned| base + length_bonus(pruned.weight.saturating_sub(2));
        let Some(least) = nets.iter().map(worth).min() else { return };
        self.tenths = least;
        let easy = nets.into_iter().filter(|pruned| worth(pruned) <= least.max(self.enough));
        self.steps = easy.filter_map(|pruned| pruned.into_step(T::DynamicNet)).collect();
    }
}

/// None for a step that the scale does not know.
fn worth(position: &Position, step: &Step) -> Option<u8> {
    let is_plain = |links: &[StrongLink]| links.iter().all(|link| link.cells().len() == 2);
    Some(match (step.technique, &step.pattern) {
        (T::Skyscraper, _) => 40,
        (T::TwoStringKite, Pattern::Chain(links)) if is_plain(links) => 41,
        (T::TurbotFish, _) => 42,
        (T::TwoStringKite | T::EmptyRectangle | T::FinnedXWing | T::SashimiXWing, _) => 43,
        (_, &Pattern::Deadly { trap, ref exits, argument }) => {
            deadly(position, trap, exits.len(), argument)?
        }
        (_, Pattern::Loop(links)) => {
            let is_mixed = links.iter().any(is_in_unit) && step.technique != T::XChain;
            (if is_mixed { 70 } else { 65 }) + length_bonus(2 * links.len() - 2)
        }
        (T::XyChain, _) => return None,
        (technique, Pattern::Chain(links)) => {
            let length = 2 * (links.len() - step.place.len());
            (if technique == T::XChain { 66 } else { 70 }) + length_bonus(length)
        }
        (_, Pattern::Forcing { branches, .. }) => {
            80 + length_bonus(branches.iter().map(|b| 2 * b.chain.len() + 2).sum::<usize>() - 2)
        }
        _ => return None,
    })
}

fn is_in_unit(link: &StrongLink) -> bool {
    matches!(link.within, Scope::Unit(_))
}

fn deadly(position: &Position, trap: Trap, exits: usize, argument: Argument) -> Option<u8> {
    let helpers = match argument {
        Argument::Subset { cells, .. } => cells.len() as u8,
        _ => 0,
    };
    match trap {
        Trap::Loop { cells, digits } => {
            let base = match cells.len() {
                4 => 45,
                6 => 46,
                8 => 47,
                _ => 50,
            };
            cells
                .iter()
                .all(|cell| digits.is_subset(position.candidates(cell)))
                .then_some(base + helpers)
        }
        Trap::Grave if exits == 1 => Some(56),
        Trap::Grave => Some(57 + helpers),
    }
}

fn three_links(_: &Position, step: &Step) -> Option<u8> {
    let (Pattern::Chain(links) | Pattern::Loop(links)) = &step.pattern else { return None };
    let is_grouped = links.iter().any(|link| link.cells().len() > 2);
    Some(if is_grouped { 57 } else { 54 })
}

fn wing(position: &Position, step: &Step) -> Option<u8> {
    let (Pattern::Chain(links) | Pattern::Loop(links)) = &step.pattern else { return None };
    let set: CellSet = links.last()?.cells();
    let widest = set.iter().map(|cell| position.candidates(cell).len()).max()?;
    Some(match (set.len(), widest) {
        (3, 3) => 56,
        (3, _) => 55,
        (4, 3) => 64,
        (4, 4) => 63,
        (4, _) => 62,
        (5, _) => 66,
        _ => 75,
    })
}

/// A tenth for passing each of 4, 6, 8, 12, 16, 24, 32, 48 and so on.
fn length_bonus(length: usize) -> u8 {
    let marks = (0..).flat_map(|doublings| [4 << doublings, 6 << doublings]);
    marks.take_while(|&mark: &usize| length > mark).count() as u8
}
