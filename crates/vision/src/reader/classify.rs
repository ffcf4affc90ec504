//! The cell network: all 81 cells in one batch.

use nonet_grid::Digit;

use super::ink::Ink;
use super::network::{ModelError, Network, softmax};
use super::plane::argmax;
use super::rectify::CROP;

const OUTPUTS: usize = 15;

pub struct Classifier(Network);

/// The chances of a blank, then of 1 to 9.
pub type Chances = [f32; 10];

/// The network's own description of a digit, for comparing one with another.
pub type Shape = Vec<f32>;

/// A digit's place in [`Chances`].
pub fn class_of(digit: Option<Digit>) -> usize {
    digit.map_or(0, |digit| digit.index() + 1)
}

/// What the network makes of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub chances: Chances,
    /// The log odds that the digit is the player's and not a given.
    pub entry_odds: f32,
    /// The chances that it lies turned by 0 to 3 quarters clockwise.
    pub turns: [f32; 4],
}

impl Classifier {
    pub fn load(onnx: &[u8]) -> Result<Self, ModelError> {
        Network::load(onnx, [81, 2, CROP, CROP], 81 * OUTPUTS).map(Self)
    }

    /// There are no shapes from the model of the first release.
    pub fn guess(&self, inks: &[Ink]) -> Result<(Vec<Guess>, Vec<Shape>), ModelError> {
        let planes: Vec<&[f32]> =
            inks.iter().flat_map(|ink| [&ink.strength[..], &ink.tint]).collect();
        let guess = |&[digits @ .., entry_odds, a, b, c, d]: &[f32; OUTPUTS]| Guess {
            chances: softmax(digits),
            entry_odds,
            turns: softmax([a, b, c, d]),
        };
        let (logits, shapes) = self.0.run(&planes.concat())?;
        let shapes = shapes.chunks_exact((shapes.len() / 81).max(1)).map(Vec::from).collect();
        Ok((logits.as_chunks().0.iter().map(guess).collect(), shapes))
    }
}

impl Guess {
    pub fn digit(&self) -> Option<Digit> {
        Digit::new(argmax(self.chances) as u8)
    }

    pub fn chance_of(&self, digit: Option<Digit>) -> f32 {
        self.chances[class_of(digit)]
    }

    pub fn confidence(&self) -> f32 {
        self.chance_of(self.digit())
    }

    pub fn is_given(&self) -> bool {
        self.digit().is_some() && self.entry_odds < 0.0
    }

    /// Two looks at one cell, pooled.
    pub fn with(&self, other: &Self) -> Self {
        let pooled = |index: usize| self.chances[index].midpoint(other.chances[index]);
        let entry_odds = self.entry_odds.midpoint(other.entry_odds);
        Self { chances: std::array::from_fn(pooled), entry_odds, ..*self }
    }
}

/// By how many quarters clockwise the whole puzzle lies turned. Every mark votes, because a digit on
/// its side may not pass for a digit.
pub fn quarter_turns(guesses: &[Guess], inks: &[Ink]) -> usize {
    let marked = || guesses.iter().zip(inks).filter(|(_, ink)| ink.is_marked());
    let votes =
        |turn: usize| marked().map(|(guess, _)| (guess.turns[turn] + 0.02).ln()).sum::<f32>();
    // An empty grid stays as it lies.
    argmax((0..4).map(|turn| votes(turn) + f32::from(turn == 0)))
}
