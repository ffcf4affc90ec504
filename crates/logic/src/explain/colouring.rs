use nonet_grid::{Candidate, Cell, CellSet, Digit};
use nonet_text::{Describe, t};

use super::names::cells;
use super::{Draft, Role, Tint};
use crate::Node;

impl Draft<'_> {
    pub(super) fn colouring(&mut self, digit: Digit, clusters: &[[CellSet; 2]]) {
        self.nudge = t!(colouring_nudge, digit);
        self.say(t!(colouring_rule, digit));
        let colours = clusters.as_flattened();
        for (index, (&colour, tint)) in colours.iter().zip(Tint::ALL).enumerate() {
            self.drawing.area |= colour;
            self.drawing.mark_node(Node { cells: colour, digit }, Role::Colour(tint));
            if index == 2 {
                self.say(t!(colouring_second_cluster));
            }
            self.say(t!(colouring_cells, colour = tint.describe(), cells = cells(colour)));
        }
        clusters.iter().for_each(|&[one, other]| self.draw_pairs(digit, one | other));

        let removed: CellSet = self.step.remove.iter().map(|gone| gone.cell).collect();
        let false_colour = colours.iter().zip(Tint::ALL).find(|&(&colour, _)| colour == removed);
        match (false_colour, colours) {
            (Some((&colour, tint)), [_, _]) => {
                self.draw_clash(digit, colour, colour);
                self.say(t!(colouring_clash, colour = tint.describe()));
            }
            (Some((&colour, _)), [_, _, others @ ..]) => {
                others.iter().for_each(|&other| self.draw_clash(digit, colour, other));
                self.say(t!(colouring_sees_cluster));
            }
            (None, &[blue, _, green, _]) => {
                self.draw_clash(digit, blue, green);
                self.say(t!(colouring_clusters_meet, digit));
            }
            _ => self.say(t!(colouring_sees_both, digit)),
        }
        self.say_removals();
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
