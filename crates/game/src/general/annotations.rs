use nonet_layout::{Candidate, Cell, DigitSet};
use nonet_logic::Link;

/// An expert's working that is not a move. It is saved with the game, and Undo leaves it alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotations {
    /// The position to return to, as a number of frames.
    pub bookmark: Option<usize>,
    /// The links drawn, oldest first.
    pub links: Vec<Link<Candidate>>,
    /// The combinations that the player has struck out, each with its cage's first cell.
    pub struck: Vec<(Cell, DigitSet)>,
}

impl Annotations {
    /// Strikes out one of a cage's combinations, or brings it back.
    pub fn toggle_combination(&mut self, cage: Cell, digits: DigitSet) {
        if self.struck.extract_if(.., |struck| *struck == (cage, digits)).count() == 0 {
            self.struck.push((cage, digits));
        }
    }

    /// Draws a link in place of any other between its ends. Drawing the same one again rubs it out.
    pub fn toggle_link(&mut self, from: Candidate, to: Candidate, strong: bool) {
        let joins = |link: &mut Link<_>| [(from, to), (to, from)].contains(&(link.from, link.to));
        let replaced = self.links.extract_if(.., joins).last();
        if replaced.is_none_or(|link| link.strong != strong) {
            self.links.push(Link::new(from, to, strong));
        }
    }
}
