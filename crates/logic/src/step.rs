use nonet_grid::Candidate;

use crate::{Pattern, Technique};

/// One deduction: what follows, and the evidence that it follows from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The name that players know the pattern by.
    pub technique: Technique,
    /// The evidence.
    pub pattern: Pattern,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it rules out.
    pub remove: Vec<Candidate>,
}

impl Step {
    pub(crate) fn placing(technique: Technique, pattern: Pattern, place: Candidate) -> Self {
        Self { technique, pattern, place: vec![place], remove: Vec::new() }
    }

    /// A pattern that removes nothing is no step.
    pub(crate) fn removing(
        technique: Technique,
        pattern: Pattern,
        remove: impl IntoIterator<Item = Candidate>,
    ) -> Option<Self> {
        let mut remove = Vec::from_iter(remove);
        remove.sort();
        (!remove.is_empty()).then_some(Self { technique, pattern, place: Vec::new(), remove })
    }
}
