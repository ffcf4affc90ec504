//! Steps in words for players. The text alone, without the drawing, is enough to follow a step.

mod phrase;

use itertools::Itertools;
use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit, UnitSet};

use crate::step::{linking_unit, strong_units};
use crate::{Drawing, Node, Pattern, Position, Role, Step, Technique};
use phrase::{a, capitalised, cells, cells_within, count, list, units};

impl Step {
    /// Where to look, without giving the step away.
    pub fn nudge(&self) -> String {
        match self.pattern {
            Pattern::OnlyDigit(only) => format!("Look at {}. What can still go there?", only.cell),
            Pattern::OnlyPlace { unit, .. } if self.technique == Technique::FullHouse => {
                format!("Look at {unit}. It is nearly full.")
            }
            Pattern::OnlyPlace { unit, .. } => {
                format!("Look at {unit}. One digit has only one place left.")
            }
            Pattern::NakedSubset { unit, cells, .. } => {
                let size = count(cells.len());
                format!("Look at {unit} for {size} cells that share {size} digits.")
            }
            Pattern::HiddenSubset { unit, cells, .. } => {
                let size = count(cells.len());
                format!("Look at {unit} for {size} digits that share {size} cells.")
            }
            Pattern::Fish { digit, base, .. } => where_can_go(digit, base),
            Pattern::Wing { pivot, .. } => {
                format!("Look at {pivot}, and the cells it sees that have two candidates.")
            }
            Pattern::Chain(ref nodes) => match nodes.iter().map(|n| n.digit).all_equal_value() {
                Ok(digit) => where_can_go(digit, strong_units(nodes)),
                Err(_) => format!("Look at {}.", cells(nodes.iter().map(|n| n.cells).collect())),
            },
        }
    }

    /// The reasoning and its conclusion.
    pub fn text(&self) -> String {
        let reason = match self.pattern {
            Pattern::OnlyDigit(Candidate { cell, digit }) => {
                return format!(
                    "{} can only be {}: every other digit is ruled out there.",
                    capitalised(cell),
                    a(digit)
                );
            }
            Pattern::OnlyPlace { unit, only } => return only_place(self.technique, unit, only),
            Pattern::NakedSubset { unit, cells, digits } => naked_subset(unit, cells, digits),
            Pattern::HiddenSubset { unit, cells, digits } => hidden_subset(unit, cells, digits),
            Pattern::Fish { digit, base, cover } => fish(digit, base, cover),
            Pattern::Wing { digit, pivot, pincers } => wing(self.technique, digit, pivot, pincers),
            Pattern::Chain(ref nodes) => chain(nodes),
        };
        format!("{reason} {}", removals(&self.remove))
    }

    /// For a single, further sentences on what leaves it alone: the drawing's witnesses in words.
    pub(crate) fn grounds(&self, position: &Position, drawing: &Drawing) -> String {
        let seen = match self.pattern {
            _ if drawing.witnesses.is_empty() => String::new(),
            Pattern::OnlyDigit(_) => {
                let digits = list(position.grid().digits_in(drawing.witnesses), "and");
                format!(" Its row, column and box already have {digits}.")
            }
            Pattern::OnlyPlace { only, .. } => {
                let (s, block) =
                    if drawing.witnesses.len() == 1 { ("", "blocks") } else { ("s", "block") };
                format!(
                    " The {}{s} in {} {block} the way elsewhere.",
                    only.digit,
                    cells(drawing.witnesses)
                )
            }
            _ => return String::new(),
        };
        let earlier = drawing.marks.iter().any(|&(_, role)| role == Role::RuledOut);
        seen + if earlier { " Earlier eliminations do the rest." } else { "" }
    }
}

fn where_can_go(digit: Digit, lines: UnitSet) -> String {
    format!("Look at where {} can go in {}.", a(digit), units(lines))
}

fn only_place(technique: Technique, unit: Unit, Candidate { cell, digit }: Candidate) -> String {
    let (name, place) = (capitalised(unit), cells_within(unit, CellSet::of(cell)));
    if technique == Technique::FullHouse {
        format!("{name} has one empty cell left, in {place}, and only the {digit} is missing.")
    } else {
        format!("{name} has only one place left for {}: {place}.", a(digit))
    }
}

fn naked_subset(unit: Unit, subset: CellSet, digits: DigitSet) -> String {
    format!(
        "In {unit}, {} cells ({}) can only be {}. They use those digits up, so no other cell in the {} can have them.",
        count(subset.len()),
        cells_within(unit, subset),
        list(digits, "or"),
        unit.kind().name(),
    )
}

fn hidden_subset(unit: Unit, subset: CellSet, digits: DigitSet) -> String {
    format!(
        "In {unit}, the digits {} fit in only {} cells ({}). They fill those cells, so nothing else can go there.",
        list(digits, "and"),
        count(subset.len()),
        cells_within(unit, subset),
    )
}

fn fish(digit: Digit, base: UnitSet, cover: UnitSet) -> String {
    let kind = |units: UnitSet| units.first().map_or("unit", |unit| unit.kind().name());
    let confined = format!("In {}, {} can only go in {}.", units(base), a(digit), units(cover));
    let (base_kind, cover_kind) = (kind(base), kind(cover));
    if base.len() == 1 {
        format!("{confined} So no other cell in that {cover_kind} can be {}.", a(digit))
    } else {
        let size = count(base.len());
        format!(
            "{confined} The {size} {base_kind}s use up the {digit}s of those {size} {cover_kind}s, which can have no others."
        )
    }
}

fn wing(technique: Technique, digit: Digit, pivot: Cell, [x, y]: [Candidate; 2]) -> String {
    let mut options = DigitSet::of(x.digit).with(y.digit);
    options.set(digit, technique == Technique::XyzWing);
    let holders = if options.contains(digit) { "all three" } else { "both of those" };
    format!(
        "{} is {}. If it is {}, {} is {digit}. If it is {}, {} is {digit}. So a cell that sees {holders} cannot be {}.",
        capitalised(pivot),
        list(options, "or"),
        x.digit,
        x.cell,
        y.digit,
        y.cell,
        a(digit),
    )
}

fn chain(nodes: &[Node]) -> String {
    let [first, .., last] = nodes else { return String::new() };
    let mut text = format!("Suppose {} is not {}.", cells(first.cells), a(first.digit));
    for (index, (&from, &to)) in nodes.iter().tuple_windows().enumerate() {
        let (place, digit) = (cells(to.cells), to.digit);
        text += &match (index % 2 == 0, linking_unit(from, to)) {
            (true, Some(unit)) => {
                format!(" Then {unit} has its {digit} in {}.", cells_within(unit, to.cells))
            }
            (true, None) => format!(" Then {place} is {}.", a(digit)),
            (false, _) => format!(" So {place} is not {}.", a(digit)),
        };
    }
    if first.digit == last.digit {
        text + &format!(" Either way, one end of this chain is {}.", a(first.digit))
    } else {
        text + " Either way, one end of this chain is true."
    }
}

/// `Rule out 3 in row 1, column 2.` Digits that leave the same cells are named together.
fn removals(removed: &[Candidate]) -> String {
    let cells_of = |digit| -> CellSet {
        removed.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect()
    };
    let groups = Digit::all().map(cells_of).filter(|group| !group.is_empty()).unique();
    let mut clauses = groups.map(|group| {
        let digits = DigitSet::ALL.filter(|digit| cells_of(digit) == group);
        format!("{} in {}", list(digits, "and"), cells(group))
    });
    format!("Rule out {}.", clauses.join(". Also "))
}
