//! Passes over the drawing that [`Form`] writes under a position's link.

use super::Form;
use super::tidy::tidy;
use crate::Snapshot;

/// A drawing has 13 lines, and a forum may put a blank one after each.
const MOST_LINES: usize = 30;

/// Waits for a drawing of the link that was just read.
pub struct Echo {
    linked: Snapshot,
    /// The lines that have matched so far.
    pub held: Vec<String>,
}

pub enum Match {
    /// The line may be a part of the drawing.
    Partial,
    Whole,
    /// The held lines, and this one, are something else.
    Failed,
}

impl Echo {
    pub fn of(linked: Snapshot) -> Self {
        Self { linked, held: Vec::new() }
    }

    pub fn offer(&mut self, line: &str) -> Match {
        // A list of links leaves here, before anything is drawn.
        if line.contains('/') {
            return Match::Failed;
        }
        let seen = squeezed(self.held.iter().map(String::as_str).chain([line]));
        let drawings = Form::ALL.iter().filter_map(|form| form.draw(&self.linked));
        let drawings = Vec::from_iter(drawings.map(|text| squeezed(text.lines())));
        if drawings.contains(&seen) {
            Match::Whole
        } else if self.held.len() < MOST_LINES
            && drawings.iter().any(|text| text.starts_with(&seen))
        {
            self.held.push(line.to_owned());
            Match::Partial
        } else {
            Match::Failed
        }
    }
}

/// Without the spacing and quoting that may have changed on the way.
fn squeezed<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| tidy(line).replace(char::is_whitespace, "")).collect()
}
