use nonet_layout::{Puzzle, Sketch};
use nonet_play::Scene;

/// The part of a scene that is drawn once, and not after each move: its grid and clues.
#[derive(Clone)]
pub struct GridAndClues {
    pub puzzle: Puzzle,
    loose_regions: Option<Vec<u8>>,
}

impl GridAndClues {
    pub fn of(scene: &Scene) -> Self {
        Self { puzzle: scene.puzzle.clone(), loose_regions: scene.loose_regions.clone() }
    }

    /// None for a classic grid, whose few lines the cells' own borders draw more cheaply.
    pub fn sketch(&self) -> Option<Sketch> {
        match &self.loose_regions {
            Some(labels) => Some(self.puzzle.layout().sketch_with_regions(labels)),
            None => (!self.puzzle.is_classic()).then(|| self.puzzle.sketch()),
        }
    }
}

impl PartialEq for GridAndClues {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle.looks_like(&other.puzzle) && self.loose_regions == other.loose_regions
    }
}
