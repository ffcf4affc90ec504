use super::clues;
use crate::geometry::*;
use crate::{Cases, Constraint, Line, Net, Position};

/// Replays the net, and confirms each line and the dead end.
pub fn fails<G: Geometry>(position: &Position<G>, net: &Net<G>) -> bool {
    if !position.has(net.assumption) {
        return false;
    }
    let mut position = position.clone();
    position.place(net.assumption);
    for line in &net.lines {
        match *line {
            Line::Forced(only, by) if position.options(by).eq([only]) => position.place(only),
            Line::Refuted(ref inner) if fails(&position, inner) => {
                position.rule_out(inner.assumption)
            }
            Line::Narrowed(ref part, ref gone) => {
                let cases = Cases::of(part.clone());
                if !gone.iter().all(|&c| position.has(c) && clues::refutes(&position, &cases, c)) {
                    return false;
                }
                gone.iter().for_each(|&candidate| position.rule_out(candidate));
            }
            _ => return false,
        }
    }
    position.options(net.dead_end).next().is_none() && !is_met(&position, net.dead_end)
}

fn is_met<G: Geometry>(position: &Position<G>, constraint: Constraint<G>) -> bool {
    match constraint {
        Constraint::Cell(cell) => position.grid()[cell].is_some(),
        Constraint::Unit(unit, digit) => {
            position.placed_in(position.cells_in(unit)).contains(digit)
        }
    }
}
