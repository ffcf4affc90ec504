use crate::geometry::*;
use crate::{Pattern, Technique};

/// One deduction: what follows, and the evidence that it follows from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step<G: Geometry = Classic> {
    /// The name that players know the pattern by.
    pub technique: Technique,
    /// The evidence.
    pub pattern: Pattern<G>,
    /// The digits that it places.
    pub place: Vec<CandidateOf<G>>,
    /// The candidates that it rules out.
    pub remove: Vec<CandidateOf<G>>,
}

impl<G: Geometry> Step<G> {
    pub(crate) fn placing(
        technique: Technique,
        pattern: Pattern<G>,
        place: CandidateOf<G>,
    ) -> Self {
        Self { technique, pattern, place: vec![place], remove: Vec::new() }
    }

    /// A pattern that removes nothing is no step.
    pub(crate) fn removing(
        technique: Technique,
        pattern: Pattern<G>,
        remove: impl IntoIterator<Item = CandidateOf<G>>,
    ) -> Option<Self> {
        let mut remove = Vec::from_iter(remove);
        remove.sort();
        (!remove.is_empty()).then_some(Self { technique, pattern, place: Vec::new(), remove })
    }
}
