use nonet_grid::Candidate;

use crate::Position;
use crate::geometry::*;

/// With the target true, some digit could not be in the base and the cover once for each unit.
pub fn refutes<G: Geometry>(
    position: &Position<G>,
    [base, cover]: [G::Units; 2],
    target: CandidateOf<G>,
) -> bool {
    let weight = |cell| {
        let count =
            |units: G::Units| units.filter(|u| position.cells_in(u).contains(cell)).len() as i32;
        count(base) - count(cover)
    };
    position.digits().iter().any(|digit| {
        let (mut least, mut most) = (0, 0);
        for cell in position.cells() {
            let own = Candidate { cell, digit };
            if position.grid()[cell] == Some(digit) || own == target {
                (least, most) = (least + weight(cell), most + weight(cell));
            } else if position.has(own) && !position.excludes(target, own) {
                (least, most) = (least + weight(cell).min(0), most + weight(cell).max(0));
            }
        }
        !(least..=most).contains(&(base.len() as i32 - cover.len() as i32))
    })
}
