//! A chain or net, told one link at a time.

use nonet_text::list;
use serde::{Deserialize, Serialize};

use super::{Dash, Draft, Drawing, Explanation, Link, Role, Tint};
use crate::geometry::*;

/// One part of a walk: a sentence, and what it adds to the drawing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct WalkPart<G: Geometry = Classic> {
    /// The sentence.
    pub text: String,
    /// The earlier part whose suppositions still hold here.
    builds_on: Option<usize>,
    /// What this part adds to that one's drawing.
    adds: Drawing<G>,
}

impl<G: Geometry> WalkPart<G> {
    pub(super) fn widened(self) -> WalkPart<Variant> {
        WalkPart { text: self.text, builds_on: self.builds_on, adds: self.adds.widened() }
    }
}

impl<G: Geometry> Explanation<G> {
    /// The words at a part of the walk, or with none, for the step as a whole.
    pub fn text_at(&self, part: Option<usize>) -> &str {
        part.and_then(|part| self.walk.get(part)).map_or(&self.text, |part| &part.text)
    }

    /// The board likewise. A part has its own link, over all that it builds on.
    pub fn drawing_at(&self, part: Option<usize>) -> Drawing<G> {
        let Some(mut index) = part.filter(|&part| part < self.walk.len()) else {
            return self.drawing.clone();
        };
        let mut drawing = self.walk[index].adds.clone();
        drawing.lettered.clone_from(&self.drawing.lettered);
        while let Some(earlier) = self.walk[index].builds_on.filter(|&earlier| earlier < index) {
            let Drawing { marks, links, .. } = &self.walk[earlier].adds;
            drawing.marks = [&marks[..], &drawing.marks].concat();
            drawing.links.extend(links.iter().map(|&link| Link { past: true, ..link }));
            index = earlier;
        }
        drawing
    }

    /// The former name of [`Self::part_beside`].
    #[deprecated(note = "renamed to `part_beside`")]
    pub fn beat_beside(&self, part: Option<usize>, forwards: bool) -> Option<usize> {
        self.part_beside(part, forwards)
    }

    /// The next or previous part of the walk. Off either end is the step as a whole.
    pub fn part_beside(&self, part: Option<usize>, forwards: bool) -> Option<usize> {
        let next = if forwards { part.map_or(0, |part| part + 1) } else { part?.checked_sub(1)? };
        (next < self.walk.len()).then_some(next)
    }
}

impl<G: Geometry> Draft<'_, G> {
    /// Adds a part that builds on the last.
    pub(super) fn add_to_walk(&mut self, text: String, adds: Drawing<G>) {
        self.add_to_walk_after(self.last_in_walk(), text, adds);
    }

    pub(super) fn add_to_walk_after(
        &mut self,
        builds_on: Option<usize>,
        text: String,
        adds: Drawing<G>,
    ) {
        self.walk.push(WalkPart { text, builds_on, adds });
    }

    pub(super) fn last_in_walk(&self) -> Option<usize> {
        self.walk.len().checked_sub(1)
    }

    /// Marks the links and the sets of this part and those after it as one branch.
    pub(super) fn style_walk_from(&mut self, first_part: usize, style: (Tint, Dash)) {
        for WalkPart { adds, .. } in &mut self.walk[first_part..] {
            adds.links.iter_mut().for_each(|link| link.branch = Some(style));
            let keys =
                adds.marks.iter_mut().filter(|(_, role)| matches!(role, Role::Key | Role::True));
            keys.for_each(|(_, role)| *role = Role::Colour(style.0));
        }
    }

    /// Draws all of the last part's line of reasoning in the overview.
    pub(super) fn draw_walk(&mut self) {
        let Drawing { marks, links, .. } = self.walk_so_far();
        self.drawing.marks.extend(marks);
        self.drawing.links.extend(links);
    }

    /// The marks and links of the last part, and of all that it builds on.
    pub(super) fn walk_so_far(&self) -> Drawing<G> {
        let line: Vec<_> =
            std::iter::successors(self.last_in_walk(), |&part| self.walk[part].builds_on).collect();
        let mut drawing = Drawing::blank();
        for WalkPart { adds, .. } in line.into_iter().rev().map(|part| &self.walk[part]) {
            drawing.marks.extend(&adds.marks);
            drawing.links.extend(&adds.links);
        }
        drawing
    }

    /// Ends the walk on the overview: `reason`, and then the step's conclusion.
    pub(super) fn conclude(&mut self, reason: String) {
        let text = list::sentences([reason, self.conclusion()]);
        let mut whole = self.drawing.clone();
        whole.mark_effects(self.step);
        self.add_to_walk_after(None, text, whole);
    }
}
