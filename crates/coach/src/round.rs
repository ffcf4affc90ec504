/// A lesson's round of practice positions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    answers: Vec<bool>,
}

impl Round {
    /// How many positions a round has.
    pub const LENGTH: usize = 5;
    /// A lesson is learned when this many of a round's answers count.
    pub const PASS: usize = 4;

    /// Adds an answer, unless the round is over. It counts if it was right at the first try, with
    /// no hint.
    pub fn answer(&mut self, counts: bool) {
        if !self.is_over() {
            self.answers.push(counts);
        }
    }

    /// Whether each answer so far counted.
    pub fn answers(&self) -> &[bool] {
        &self.answers
    }

    /// How many counted.
    pub fn score(&self) -> usize {
        self.answers.iter().filter(|&&counts| counts).count()
    }

    /// Whether every position has been answered.
    pub fn is_over(&self) -> bool {
        self.answers.len() == Self::LENGTH
    }
}
