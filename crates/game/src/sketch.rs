use nonet_grid::Candidate;
use nonet_logic::Link;

/// An expert's working that is not a move. It is saved with the game, and Undo leaves it alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sketch {
    /// The position to return to, as a number of frames.
    pub bookmark: Option<usize>,
    /// The links drawn, oldest first.
    pub links: Vec<Link>,
}

impl Sketch {
    /// Draws a link in place of any other between its ends. Drawing the same one again rubs it out.
    pub fn toggle_link(&mut self, from: Candidate, to: Candidate, strong: bool) {
        let joins = |link: &mut Link| [(from, to), (to, from)].contains(&(link.from, link.to));
        let replaced = self.links.extract_if(.., joins).last();
        if replaced.is_none_or(|link| link.strong != strong) {
            self.links.push(Link::new(from, to, strong));
        }
    }
}
