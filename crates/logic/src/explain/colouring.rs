use nonet_grid::Candidate;
use nonet_text::{Describe, t};

use super::{Draft, Role, Tint};
use crate::Node;
use crate::geometry::*;

impl<G: Geometry> Draft<'_, G> {
    pub(super) fn colouring(&mut self, digit: G::Digit, clusters: &[[G::Cells; 2]]) {
        let colours = clusters.as_flattened();
        for (&colour, tint) in colours.iter().zip(Tint::ALL) {
            self.drawing.area |= colour;
            self.drawing.mark_node(Node { cells: colour, digit }, Role::Colour(tint));
        }
        clusters.iter().for_each(|&[one, other]| self.draw_pairs(digit, one | other));
        let units = self.units_there_are();
        self.nudge(self.drawing.area, |_| t!(colouring_nudge, units, digit));

        let names = self.names();
        let removed: G::Cells = self.step.remove.iter().map(|gone| gone.cell).collect();
        // A colour that is ruled out whole is drawn in red, so words that point must call it that.
        let [blue, amber, green, purple] = [0, 1, 2, 3].map(|index| match colours.get(index) {
            Some(&colour) if colour == removed && names.point() => t!(tint_red),
            _ => Tint::ALL[index].describe(),
        });
        self.say(t!(colouring_rule, units, digit, one = &blue, other = &amber));
        if clusters.len() > 1 {
            self.say(t!(colouring_second_cluster, one = &green, other = &purple));
        }
        if !names.point() {
            for (&cells, tint) in colours.iter().zip(Tint::ALL) {
                self.say(t!(colouring_cells, colour = tint.describe(), cells = names.cells(cells)));
            }
        }

        match (colours.iter().position(|&colour| colour == removed), colours) {
            (Some(index), [_, _]) => {
                self.draw_clash(digit, removed, removed);
                self.say(t!(
                    colouring_clash,
                    digit,
                    colour = if index == 0 { blue } else { amber }
                ));
            }
            (Some(_), [_, _, others @ ..]) => {
                others.iter().for_each(|&other| self.draw_clash(digit, removed, other));
                self.say(t!(colouring_sees_cluster, digit, colour = blue));
            }
            (None, &[blue, _, green, _]) => {
                self.draw_clash(digit, blue, green);
                self.say(t!(colouring_clusters_meet, digit));
            }
            _ => self.say(t!(colouring_sees_both, digit)),
        }
    }

    /// Enough strong links to tie the cluster together.
    fn draw_pairs(&mut self, digit: G::Digit, cluster: G::Cells) {
        let mut tied = Vec::from_iter(cluster.first());
        for index in 0..cluster.len() {
            let Some(&cell) = tied.get(index) else { break };
            let others = self
                .position
                .units_at(cell)
                .iter()
                .map(|unit| self.position.places_in(unit, digit).without(cell));
            for partner in Vec::from_iter(others.filter_map(G::Cells::single)) {
                if !tied.contains(&partner) {
                    tied.push(partner);
                    self.drawing.link(
                        self.position,
                        Candidate { cell, digit },
                        Candidate { cell: partner, digit },
                        true,
                    );
                }
            }
        }
    }

    fn draw_clash(&mut self, digit: G::Digit, one: G::Cells, other: G::Cells) {
        let seen = |cell: G::Cell| Some((cell, (self.position.peers(cell) & other).first()?));
        if let Some((from, to)) = one.iter().find_map(seen) {
            self.drawing.link(
                self.position,
                Candidate { cell: from, digit },
                Candidate { cell: to, digit },
                false,
            );
        }
    }
}
