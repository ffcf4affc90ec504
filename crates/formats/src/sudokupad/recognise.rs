//! Turns drawings into clues. Each step takes what it can explain, and whatever is left is refused.

use nonet_layout::{Cell, Clue, Kind, Size};
use serde_json::Value as Json;

use super::picture::{self, Mark, Stroke};
use super::{arrows, lines, marks, thermos};
use crate::Outcome;
use crate::draft::Draft;
use crate::error::{quoted, unknown};
use crate::prose::Prose;

/// The drawings that are still to be explained, and the puzzle that their clues go to.
pub struct Scene<'a> {
    pub size: Size,
    pub lines: Vec<Stroke>,
    pub arrows: Vec<Stroke>,
    pub marks: Vec<Mark>,
    pub prose: &'a Prose,
    /// Whether the puzzle states no rules, so that drawings have their customary meaning.
    is_silent: bool,
    pub draft: &'a mut Draft,
}

impl Scene<'_> {
    /// Whether a drawing that custom gives to this kind may be taken for it.
    pub fn allows(&self, kind: &Kind) -> bool {
        self.is_silent || self.prose.mentions(kind)
    }

    pub fn add(&mut self, kind: &'static Kind, cells: &[Cell], values: &[u16]) -> Outcome<()> {
        // If the puzzle turns out improper, the likelier fault is in this reading of it.
        self.draft.doubt(format!("a drawing, which was taken for {}", kind.name));
        self.draft.add(Clue::new(kind, cells, values))
    }
}

pub fn drawings(puzzle: &Json, prose: &Prose, is_silent: bool, draft: &mut Draft) -> Outcome<()> {
    let size = draft.size;
    let scene = &mut Scene {
        size,
        lines: picture::strokes(&puzzle["lines"], size)?,
        arrows: picture::strokes(&puzzle["arrows"], size)?,
        marks: picture::marks(puzzle)?,
        prose,
        is_silent,
        draft,
    };
    lines::drop_borders(scene);
    arrows::little_killers(scene)?;
    arrows::sums(scene)?;
    thermos::read(scene)?;
    lines::read(scene)?;
    marks::read(scene)?;

    let strokes = [("an arrow", &scene.arrows), ("a line", &scene.lines)];
    if let Some((name, stroke)) = strokes.iter().find_map(|(name, all)| Some((name, all.first()?)))
    {
        return unknown(format!("{name} drawn at {}", stroke.points[0].name()));
    }
    match scene.marks.iter().find(|mark| !mark.is_used) {
        Some(mark) if mark.text.is_empty() => {
            unknown(format!("a shape drawn at {}", mark.centre.name()))
        }
        Some(mark) => unknown(format!("the text {} at {}", quoted(&mark.text), mark.centre.name())),
        None => Ok(()),
    }
}
