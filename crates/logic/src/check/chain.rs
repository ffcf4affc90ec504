use itertools::Itertools;

use super::is_confined_to;
use crate::geometry::*;
use crate::{Branch, Constraint, Node, Position, Scope, StrongLink};

/// A weak link: the two cannot both be true.
pub fn clash<G: Geometry>(position: &Position<G>, a: Node<G>, b: Node<G>) -> bool {
    a.candidates().all(|a| b.candidates().all(|b| position.excludes(a, b)))
}

fn is_strong<G: Geometry>(
    position: &Position<G>,
    StrongLink { from, to, within }: StrongLink<G>,
) -> bool {
    let is_sound = match within {
        Scope::Unit(unit) => {
            from.digit == to.digit
                && is_confined_to(position, unit, to.digit, from.cells | to.cells)
        }
        Scope::Set(cells) => {
            let is_whole = |node: Node<G>| node.cells == cells & position.places(node.digit);
            cells.is_subset(position.empty_cells())
                && !position.common_units(cells).is_empty()
                && position.digits_among(cells).len() == cells.len() + 1
                && from.digit != to.digit
                && is_whole(from)
                && is_whole(to)
        }
    };
    is_sound && !from.cells.is_empty() && !to.cells.is_empty()
}

pub fn holds<G: Geometry>(position: &Position<G>, links: &[StrongLink<G>]) -> bool {
    links.iter().all(|&link| is_strong(position, link))
        && links.iter().tuple_windows().all(|(link, next)| clash(position, link.to, next.from))
}

pub fn ends<G: Geometry>(links: &[StrongLink<G>]) -> impl Iterator<Item = Node<G>> {
    links.first().map(|link| link.from).into_iter().chain(links.last().map(|link| link.to))
}

pub fn closes<G: Geometry>(position: &Position<G>, links: &[StrongLink<G>]) -> bool {
    ends(links).collect_tuple().is_some_and(|(first, last)| clash(position, first, last))
}

/// In a loop, each weak link has a true end, and each set lacks one of its link's two digits.
pub fn loop_refutes<G: Geometry>(
    position: &Position<G>,
    links: &[StrongLink<G>],
    target: CandidateOf<G>,
) -> bool {
    links.iter().circular_tuple_windows().any(|(link, next)| {
        let is_kept_by = |cells: G::Cells| {
            let kept =
                Node::<G> { cells: cells & position.places(target.digit), digit: target.digit };
            let is_linked = [link.from.digit, link.to.digit].contains(&target.digit);
            !is_linked && !kept.cells.is_empty() && clash(position, kept, target.into())
        };
        clash(position, link.to, target.into()) && clash(position, next.from, target.into())
            || matches!(link.within, Scope::Set(cells) if is_kept_by(cells))
    })
}

pub fn branches_hold<G: Geometry>(
    position: &Position<G>,
    stem: Constraint<G>,
    branches: &[Branch<G>],
) -> bool {
    let follows = |Branch { start, chain }: &Branch<G>| {
        holds(position, chain)
            && chain.first().is_none_or(|link| clash(position, (*start).into(), link.from))
    };
    !branches.is_empty()
        && position.options(stem).eq(branches.iter().map(|branch| branch.start))
        && branches.iter().all(follows)
}
