use nonet_layout::propagation::{Culprit, Digits, Network, is_settled};
use nonet_layout::{Cell, Size};

/// Each contradiction counts this much more than the last, so that old ones fade.
const GROWTH: f32 = 1.005;
/// A rule's share of the blame, which its cells split. The guessed cell's is 1.
const RULE_BLAME: f32 = 4.0;
/// Scores are scaled down by this before they overflow.
const LIMIT: f32 = 1e20;

/// Each cell's part in recent contradictions. Guessing where they have been meets the next one soonest.
pub struct Activity {
    scores: Vec<f32>,
    unit: f32,
}

impl Activity {
    /// At first, a cell scores for each rule that it is in, and most for short ones.
    pub fn new(size: Size, network: &Network) -> Self {
        let mut activity = Self { scores: vec![0.0; size.area()], unit: 1.0 };
        network.scopes().for_each(|cells| activity.share(cells, 1.0));
        activity
    }

    pub fn blame(&mut self, guessed: Cell, culprit: Culprit) {
        self.share(&[guessed], 1.0);
        match culprit {
            Culprit::Cell(cell) => self.share(&[cell], 1.0),
            Culprit::Rule(cells) => self.share(cells, RULE_BLAME),
        }
        self.unit *= GROWTH;
        if self.unit > LIMIT {
            self.unit /= LIMIT;
            self.scores.iter_mut().for_each(|score| *score /= LIMIT);
        }
    }

    /// The index of the open cell with the highest score for each of its candidates.
    pub fn best(&self, candidates: &[Digits]) -> Option<usize> {
        let mut best = (None, -1.0);
        for (index, (&digits, score)) in candidates.iter().zip(&self.scores).enumerate() {
            let merit = if is_settled(digits) { -1.0 } else { score / digits.count_ones() as f32 };
            if merit > best.1 {
                best = (Some(index), merit);
            }
        }
        best.0
    }

    fn share(&mut self, cells: &[Cell], blame: f32) {
        let each = self.unit * blame / cells.len() as f32;
        cells.iter().for_each(|cell| self.scores[cell.index()] += each);
    }
}
