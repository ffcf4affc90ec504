use std::collections::BTreeMap;

use nonet_layout::{Candidate, Cell, CellSet, Digit};
use nonet_logic::{Drawing, Link, Role, Variant};
use serde::Serialize;

/// A step's drawing, as plain lists of things with roles. `docs/library.md` explains the roles.
#[derive(Default, Serialize)]
pub struct Marks {
    cells: Vec<MarkedCell>,
    candidates: Vec<MarkedCandidate>,
    links: Vec<MarkedLink>,
    /// The sets of cells that the words call A, B, C and so on.
    groups: Vec<CellSet>,
}

#[derive(Serialize)]
struct MarkedCell {
    cell: Cell,
    role: &'static str,
}

#[derive(Serialize)]
struct MarkedCandidate {
    cell: Cell,
    digit: Digit,
    role: &'static str,
}

#[derive(Serialize)]
struct MarkedLink {
    from: Candidate,
    to: Candidate,
    role: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    branch: Option<&'static str>,
}

impl From<Drawing<Variant>> for Marks {
    fn from(drawing: Drawing<Variant>) -> Self {
        let cells = [
            ("area", drawing.area),
            ("reach", drawing.reach),
            ("pattern", drawing.cells),
            ("witness", drawing.witnesses),
            ("opens", drawing.opens.into_iter().collect()),
        ];
        let cells = cells
            .into_iter()
            .flat_map(|(role, cells)| cells.iter().map(move |cell| MarkedCell { cell, role }));
        // Of two marks on one candidate, the later counts.
        let mut roles = BTreeMap::new();
        roles.extend(drawing.marks);
        let candidate =
            |(Candidate { cell, digit }, role)| MarkedCandidate { cell, digit, role: name(role) };
        let link = |Link { from, to, strong, branch, .. }| MarkedLink {
            from,
            to,
            role: if strong { "strong" } else { "weak" },
            branch: branch.map(|(tint, _)| tint.name()),
        };
        Self {
            cells: cells.collect(),
            candidates: roles.into_iter().map(candidate).collect(),
            links: drawing.links.into_iter().map(link).collect(),
            groups: drawing.lettered,
        }
    }
}

fn name(role: Role) -> &'static str {
    match role {
        Role::Extra => "extra",
        Role::True => "true",
        Role::False => "false",
        Role::Colour(tint) => tint.name(),
        Role::Place => "place",
        Role::Remove => "remove",
        Role::RuledOut => "ruled-out",
        _ => "key",
    }
}
