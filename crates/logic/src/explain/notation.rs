//! The notation of Sudoku forums: `r5c8` for cells, and Eureka for chains. It is the same in every
//! language.

use itertools::Itertools;
use nonet_grid::{Candidate, CellSet, Digit, DigitSet, Unit, UnitKind, UnitSet};

use crate::{Node, Pattern, Position, Scope, Step, StrongLink};

/// `r5c8`, `r5c28`, `r25c8`, `r1c2,r3c1`.
pub fn cells(cells: CellSet) -> String {
    let columns_in = |row: Unit| (cells & row.cells()).units(UnitKind::Column);
    let rows = cells.units(UnitKind::Row);
    let block = |columns| units(rows.filter(|row| columns_in(row) == columns)) + &units(columns);
    rows.iter().map(columns_in).unique().map(block).join(",")
}

/// `r26`, `r2b5`.
fn units(units: UnitSet) -> String {
    let kinds = [(UnitKind::Row, 'r'), (UnitKind::Column, 'c'), (UnitKind::Box, 'b')];
    let of_kind = |(kind, letter)| {
        let numbers =
            units.filter(|unit| unit.kind() == kind).iter().map(|u| u.position() + 1).join("");
        (!numbers.is_empty()).then(|| format!("{letter}{numbers}"))
    };
    kinds.into_iter().filter_map(of_kind).collect()
}

fn digits(digits: DigitSet) -> String {
    digits.iter().join("")
}

fn node(Node { cells: within, digit }: Node) -> String {
    format!("({digit}){}", cells(within))
}

/// `(1)r2c5=(1)r2c2`, `(1=2)r1c1`, `(1=32)r1c12`. In a set, the digit that links onwards is last.
fn strong_link(position: &Position, StrongLink { from, to, within }: StrongLink) -> String {
    match within {
        Scope::Unit(_) => format!("{}={}", node(from), node(to)),
        Scope::Set(set) => in_set(position, set, from.digit, to.digit),
    }
}

fn in_set(position: &Position, set: CellSet, from: Digit, to: Digit) -> String {
    let between = digits(position.digits_among(set).without(from).without(to));
    format!("({from}={between}{to}){}", cells(set))
}

fn chain(position: &Position, links: &[StrongLink]) -> String {
    links.iter().map(|&link| strong_link(position, link)).join("-")
}

/// `r4c2=7`, `r1c45<>1`.
fn effects(step: &Step) -> String {
    let placed = step.place.iter().map(|c| format!("{}={}", cells(CellSet::of(c.cell)), c.digit));
    let removed = Digit::all().filter_map(|digit| {
        let from: CellSet =
            step.remove.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
        (!from.is_empty()).then(|| format!("{}<>{digit}", cells(from)))
    });
    placed.chain(removed).join(", ")
}

/// The step in one line: its pattern, if that has a usual notation, and then its effects.
pub fn formula(step: &Step, position: &Position) -> String {
    let pattern = match step.pattern {
        Pattern::NakedSubset { cells: within, digits: of, .. }
        | Pattern::HiddenSubset { cells: within, digits: of, .. } => {
            format!("({}){}", digits(of), cells(within))
        }
        Pattern::Fish { digit, base, cover, fins } => {
            let fins = if fins.is_empty() { String::new() } else { format!(" f{}", cells(fins)) };
            format!("({digit}){}\\{}{fins}", units(base), units(cover))
        }
        Pattern::Wing { digit, pivot, pincers: [one, other] } => {
            let link = |set, from, to| in_set(position, set, from, to);
            let (hinge, last) = (CellSet::of(pivot), CellSet::of(other.cell));
            let rest = match position.has(Candidate::new(pivot, digit)) {
                true => link(hinge | last, one.digit, digit),
                false => {
                    link(hinge, one.digit, other.digit) + "-" + &link(last, other.digit, digit)
                }
            };
            format!("{}-{rest}", link(CellSet::of(one.cell), digit, one.digit))
        }
        Pattern::Chain(ref links) => chain(position, links),
        Pattern::Loop(ref links) => chain(position, links) + "-loop",
        Pattern::Forcing { ref branches, .. } => {
            let mut written = branches.iter().map(|branch| match &branch.chain[..] {
                [] => node(branch.start.into()),
                links => format!("{}-{}", node(branch.start.into()), chain(position, links)),
            });
            written.join(" || ")
        }
        _ => return effects(step),
    };
    format!("{pattern} => {}", effects(step))
}
