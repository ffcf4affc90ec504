use nonet_grid::{Candidate, Cell, CellSet, Digit};
use nonet_text::{Describe, t};

use super::{Draft, Role, Tint};
use crate::Node;

impl Draft<'_> {
    pub(super) fn colouring(&mut self, digit: Digit, clusters: &[[CellSet; 2]]) {
        let colours = clusters.as_flattened();
        for (&colour, tint) in colours.iter().zip(Tint::ALL) {
            self.drawing.area |= colour;
            self.drawing.mark_node(Node { cells: colour, digit }, Role::Colour(tint));
        }
        clusters.iter().for_each(|&[one, other]| self.draw_pairs(digit, one | other));
        self.nudge(self.drawing.area, |_| t!(colouring_nudge, digit));

        let names = self.names();
        let removed: CellSet = self.step.remove.iter().map(|gone| gone.cell).collect();
        // A colour that is ruled out whole is drawn in red, so words that point must call it that.
        let [blue, amber, green, purple] = [0, 1, 2, 3].map(|index| match colours.get(index) {
            Some(&colour) if colour == removed && names.point() => t!(tint_red),
            _ => Tint::ALL[index].describe(),
        });
        self.say(t!(colouring_rule, digit, one = &blue, other = &amber));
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
    fn draw_pairs(&mut self, digit: Digit, cluster: CellSet) {
        let mut tied = Vec::from_iter(cluster.first());
        for index in 0..cluster.len() {
            let Some(&cell) = tied.get(index) else { break };
            let others =
                cell.units().map(|unit| self.position.places_in(unit, digit).without(cell));
            for partner in others.into_iter().filter_map(CellSet::single) {
                if !tied.contains(&partner) {
                    tied.push(partner);
                    self.drawing.link(
                        Candidate::new(cell, digit),
                        Candidate::new(partner, digit),
                        true,
                    );
                }
            }
        }
    }

    fn draw_clash(&mut self, digit: Digit, one: CellSet, other: CellSet) {
        let seen = |cell: Cell| Some((cell, (cell.peers() & other).first()?));
        if let Some((from, to)) = one.iter().find_map(seen) {
            self.drawing.link(Candidate::new(from, digit), Candidate::new(to, digit), false);
        }
    }
}
