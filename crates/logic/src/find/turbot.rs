//! Two strong links of one digit, joined by a weak one. The units of the three give the name.

use itertools::Itertools;
use nonet_grid::UnitKind;

use super::chain::{self, unit_links};
use super::{Flow, Found, GO_ON, SearchContext, offer};
use crate::geometry::*;
use crate::{Position, Scope, StrongLink, Technique};

pub fn find<G: Geometry>(
    context: &SearchContext<G>,
    technique: Technique,
    found: Found<G>,
) -> Flow {
    let position = context.position;
    let grouped = matches!(technique, Technique::EmptyRectangle | Technique::TwoStringKite);
    for (digit, victims) in context.misfits() {
        let links =
            position.units().iter().flat_map(|unit| unit_links(position, unit, digit, grouped));
        let links = links.flat_map(|link| [link, link.reversed()]);
        let ends: Vec<_> = links
            .map(|link| (link, victims & position.common_peers(link.from.cells)))
            .filter(|(_, seen)| !seen.is_empty())
            .collect();
        let mut chains: Vec<_> = (ends.iter().tuple_combinations())
            .filter(|((_, seen), (_, also_seen))| seen.intersects(*also_seen))
            .map(|(&(first, _), &(last, _))| [first, last.reversed()])
            .filter(|&chain| name(position, chain) == Some(technique))
            .collect();
        chains.sort_by_key(|[first, last]| (first.cells() | last.cells()).len());
        for links in chains {
            offer(chain::open_step(position, technique, links.to_vec()), found)?;
        }
    }
    GO_ON
}

fn name<G: Geometry>(
    position: &Position<G>,
    [first, last]: [StrongLink<G>; 2],
) -> Option<Technique> {
    use UnitKind::{Box, Column, Row};
    let (Scope::Unit(a), Scope::Unit(b)) = (first.within, last.within) else { return None };
    if first.cells().intersects(last.cells()) || !chain::excludes(position, first.to, last.from) {
        return None;
    }
    let is_grouped = |link: StrongLink<G>| link.cells().len() > 2;
    let ends_are_level = first.from.cells.is_subset(position.common_peers(last.to.cells));
    match (position.kind(a), position.kind(b), is_grouped(first), is_grouped(last)) {
        (Row, Row, false, false) | (Column, Column, false, false) if !ends_are_level => {
            Some(Technique::Skyscraper)
        }
        (Row, Column, ..) | (Column, Row, ..) => Some(Technique::TwoStringKite),
        (Box, _, false, false) | (_, Box, false, false) => Some(Technique::TurbotFish),
        (Box, Row | Column, true, false) | (Row | Column, Box, false, true) => {
            Some(Technique::EmptyRectangle)
        }
        _ => None,
    }
}
