use const_fnv1a_hash::fnv1a_hash_str_64;
use nonet_layout::{Candidate, Grid, Layout, Size};
use nonet_logic::Level;
use serde::{Deserialize, Serialize};

/// A puzzle with its solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Its layout, its givens and its setter's details.
    pub definition: nonet_layout::Puzzle,
    /// The one way to finish it. Only a [drawn](nonet_layout::Drawn) puzzle's may have empty cells.
    pub solution: Grid,
    /// None if it has not been graded.
    pub level: Option<Level>,
}

impl Puzzle {
    /// A puzzle whose rules Nonet cannot follow, with whatever solution came with it.
    pub fn of_drawn(definition: &nonet_layout::Puzzle) -> Option<Self> {
        let (stated, givens) = (definition.drawn()?.solution, definition.grid());
        let solution = Grid::from_fn(givens.size(), |cell| givens[cell].or_else(|| stated?[cell]));
        Some(Self { definition: definition.clone(), solution, level: None })
    }

    /// The digits that it starts with.
    pub fn givens(&self) -> Grid {
        self.definition.grid()
    }

    /// Its size, regions and clues.
    pub fn layout(&self) -> &Layout {
        self.definition.layout()
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.definition.size()
    }

    /// Whether the solution is known to have another digit in that cell.
    pub fn is_wrong(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution[cell].is_some_and(|own| own != digit)
    }

    /// Whether these digits finish it. Where the solution is not known, they must only break no rule.
    pub fn is_solved_by(&self, digits: &Grid) -> bool {
        digits.is_full()
            && !digits.digits().any(|placed| self.is_wrong(placed))
            && (self.solution.is_full() || self.layout().conflicts(digits).is_empty())
    }

    /// Whether the solution belongs to the puzzle, as far as that can be told.
    pub(super) fn is_sound(&self) -> bool {
        match Self::of_drawn(&self.definition) {
            Some(drawn) => drawn.solution == self.solution,
            None => self.definition.is_solved_by(&self.solution.to_numbers()),
        }
    }
}

/// What the ids of a puzzle's games start with: a classic puzzle's 81 digits, and for any other, a hash
/// of its givens and rules. That is as long, because the first release imports no other id.
pub fn id_prefix(puzzle: &nonet_layout::Puzzle) -> String {
    if puzzle.is_classic() {
        return puzzle.to_link_text();
    }
    // A drawn puzzle's rules are only in its drawing and its setter's words.
    let rules = puzzle.drawn().map(|drawn| (&drawn.sketch, &puzzle.details().rules));
    let rules = rules.and_then(|rules| serde_json::to_string(&rules).ok());
    let hash = fnv1a_hash_str_64(&(puzzle.to_line() + &rules.unwrap_or_default()));
    format!("{:-<81}", format!("n{0}x{0}-{hash:016x}", puzzle.size().side()))
}
