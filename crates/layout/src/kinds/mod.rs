//! Every kind of clue. `docs/architecture.md` says how to add one.

use crate::{Cell, Clue, Kind, Layout};

mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod diagonal;
mod disjoint;
mod extra_region;
mod killer;
mod kropki;
mod little_killer;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod thermo;
mod whispers;
mod xv;

/// Makes each kind public, and lists it in [`ALL`].
macro_rules! kinds {
    ($($file:ident::{$($kind:ident),+}),+ $(,)?) => {
        $(pub use $file::{$($kind),+};)+

        /// Every kind, in the order that a layout keeps its clues.
        pub static ALL: &[&Kind] = &[$($(&$kind),+),+];
    };
}

kinds! {
    diagonal::{RISING_DIAGONAL, FALLING_DIAGONAL},
    extra_region::{EXTRA_REGION},
    disjoint::{DISJOINT_GROUPS},
    anti_knight::{ANTI_KNIGHT},
    anti_king::{ANTI_KING},
    killer::{KILLER},
    little_killer::{LITTLE_KILLER},
    sandwich::{SANDWICH},
    arrow::{ARROW},
    thermo::{THERMO},
    kropki::{WHITE_DOT, BLACK_DOT, NON_CONSECUTIVE, NO_OTHER_RATIO},
    xv::{XV, NO_OTHER_XV},
    renban::{RENBAN},
    whispers::{WHISPERS},
    palindrome::{PALINDROME},
    between::{BETWEEN},
    region_sum::{REGION_SUM},
    parity::{ODD, EVEN},
    quadruple::{QUADRUPLE},
}

pub(crate) const EDGES: [(isize, isize); 2] = [(0, 1), (1, 0)];

/// The pairs of cells that share an edge, and have no clue of these kinds on it.
fn bare_edges(layout: &Layout, kinds: &[&Kind]) -> Vec<[Cell; 2]> {
    let clues = kinds.iter().flat_map(|kind| layout.clues_of(kind));
    let marked = Vec::from_iter(clues.map(|clue| [clue.cells[0], clue.cells[1]]));
    let is_bare = |&[a, b]: &[Cell; 2]| !marked.contains(&[a, b]) && !marked.contains(&[b, a]);
    layout.size().pairs(&EDGES).filter(is_bare).collect()
}

/// Whether two digits that share an edge are always such as this allows, or have a clue of these kinds.
fn holds_on_bare_edges(
    layout: &Layout,
    kinds: &[&Kind],
    digits: &[u8],
    allows: impl Fn(u16, u16) -> bool,
) -> bool {
    layout.size().pairs(&EDGES).all(|[a, b]| {
        let [one, other] = [a, b].map(|cell| digits[cell.index()].into());
        let is_on_edge = |clue: &Clue| clue.cells == [a, b] || clue.cells == [b, a];
        let is_marked = || kinds.iter().any(|kind| layout.clues_of(kind).any(is_on_edge));
        one == 0 || other == 0 || allows(one, other) || is_marked()
    })
}
