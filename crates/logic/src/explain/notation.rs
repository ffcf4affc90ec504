//! The notation of Sudoku forums: `r5c8` for cells, and Eureka for chains. It is the same in every
//! language.

use itertools::Itertools;
use nonet_grid::{Candidate, UnitKind};

use crate::geometry::*;
use crate::{Node, Pattern, Position, Scope, Step, StrongLink};

/// `r5c8`, `r5c28`, `r25c8`, `r1c2,r3c1`.
pub fn cells<G: Geometry>(position: &Position<G>, cells: G::Cells) -> String {
    let columns_in =
        |row: G::Unit| position.units_among(cells & position.cells_in(row), UnitKind::Column);
    let rows = position.units_among(cells, UnitKind::Row);
    let block = |columns| {
        units(position, rows.filter(|row| columns_in(row) == columns)) + &units(position, columns)
    };
    rows.iter().map(columns_in).unique().map(block).join(",")
}

/// `r26`, `r2b5`.
fn units<G: Geometry>(position: &Position<G>, units: G::Units) -> String {
    let kinds = [(UnitKind::Row, 'r'), (UnitKind::Column, 'c'), (UnitKind::Box, 'b')];
    let of_kind = |(kind, letter)| {
        let numbers = units
            .filter(|unit| position.kind(unit) == kind)
            .iter()
            .map(|u| position.number(u))
            .join(separator(position));
        (!numbers.is_empty()).then(|| format!("{letter}{numbers}"))
    };
    kinds.into_iter().filter_map(of_kind).collect()
}

/// Above 9 × 9, numbers cannot be run together.
fn separator<G: Geometry>(position: &Position<G>) -> &'static str {
    if position.side() > 9 { "." } else { "" }
}

fn digits<G: Geometry>(position: &Position<G>, digits: G::Digits) -> String {
    digits.iter().join(separator(position))
}

fn node<G: Geometry>(position: &Position<G>, Node { cells: within, digit }: Node<G>) -> String {
    format!("({digit}){}", cells(position, within))
}

/// `(1)r2c5=(1)r2c2`, `(1=2)r1c1`, `(1=32)r1c12`. In a set, the digit that links onwards is last.
fn strong_link<G: Geometry>(
    position: &Position<G>,
    StrongLink { from, to, within }: StrongLink<G>,
) -> String {
    match within {
        Scope::Unit(_) => format!("{}={}", node(position, from), node(position, to)),
        Scope::Set(set) => in_set(position, set, from.digit, to.digit),
    }
}

fn in_set<G: Geometry>(
    position: &Position<G>,
    set: G::Cells,
    from: G::Digit,
    to: G::Digit,
) -> String {
    let between = digits(position, position.digits_among(set).without(from).without(to));
    let gap = if between.is_empty() { "" } else { separator(position) };
    format!("({from}={between}{gap}{to}){}", cells(position, set))
}

fn chain<G: Geometry>(position: &Position<G>, links: &[StrongLink<G>]) -> String {
    links.iter().map(|&link| strong_link(position, link)).join("-")
}

/// `r4c2=7`, `r1c45<>1`.
fn effects<G: Geometry>(position: &Position<G>, step: &Step<G>) -> String {
    let placed =
        step.place.iter().map(|c| format!("{}={}", cells(position, G::Cells::of(c.cell)), c.digit));
    let removed = position.digits().iter().filter_map(|digit| {
        let from: G::Cells =
            step.remove.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
        (!from.is_empty()).then(|| format!("{}<>{digit}", cells(position, from)))
    });
    placed.chain(removed).join(", ")
}

/// The step in one line: its pattern, if that has a usual notation, and then its effects.
pub fn formula<G: Geometry>(step: &Step<G>, position: &Position<G>) -> String {
    let pattern = match step.pattern {
        Pattern::NakedSubset { cells: within, digits: of, .. }
        | Pattern::HiddenSubset { cells: within, digits: of, .. } => {
            format!("({}){}", digits(position, of), cells(position, within))
        }
        Pattern::Fish { digit, base, cover, fins } => {
            let fins = if fins.is_empty() {
                String::new()
            } else {
                format!(" f{}", cells(position, fins))
            };
            format!("({digit}){}\\{}{fins}", units(position, base), units(position, cover))
        }
        Pattern::Wing { digit, pivot, pincers: [one, other] } => {
            let link = |set, from, to| in_set(position, set, from, to);
            let (hinge, last) = (G::Cells::of(pivot), G::Cells::of(other.cell));
            let rest = match position.has(Candidate { cell: pivot, digit }) {
                true => link(hinge | last, one.digit, digit),
                false => {
                    link(hinge, one.digit, other.digit) + "-" + &link(last, other.digit, digit)
                }
            };
            format!("{}-{rest}", link(G::Cells::of(one.cell), digit, one.digit))
        }
        Pattern::Chain(ref links) => chain(position, links),
        Pattern::Loop(ref links) => chain(position, links) + "-loop",
        Pattern::Forcing { ref branches, .. } => {
            let mut written = branches.iter().map(|branch| match &branch.chain[..] {
                [] => node(position, branch.start.into()),
                links => {
                    format!("{}-{}", node(position, branch.start.into()), chain(position, links))
                }
            });
            written.join(" || ")
        }
        _ => return effects(position, step),
    };
    format!("{pattern} => {}", effects(position, step))
}
