use nonet_grid::{Candidate, CellSet};
use serde::{Deserialize, Serialize};

use crate::{Drawing, Position, Step, Technique};

/// A step made ready to teach. Showing one takes none of the finders' or the wording's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    pub technique: Technique,
    /// Where to look, without giving the step away.
    pub nudge: String,
    /// The cells that the nudge speaks of.
    pub area: CellSet,
    pub text: String,
    pub drawing: Drawing,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Step {
    /// The step explained on the position that it was found in.
    pub fn explain(self, position: &Position) -> Explanation {
        let drawing = self.drawing(position);
        Explanation {
            technique: self.technique,
            nudge: self.nudge(),
            area: self.pattern.area(),
            text: self.text() + &self.grounds(position, &drawing),
            drawing,
            place: self.place,
            remove: self.remove,
        }
    }
}
