//! Shares a slot between a board, its rules and its QR code.
//!
//! ```text
//!   caption             caption
//!   ┌───────────┐       ┌───────┐
//!   │   board   │       │ board │ ┌────┐
//!   └───────────┘       └───────┘ └code┘
//!   rules  ┌────┐       rules
//!          └code┘
//! ```

use super::pages::Slot;
use crate::words::wrap;
use crate::{font, qr};

/// The room for a caption above a board.
const CAPTION: f32 = 20.0;
/// From one line of rules to the next, as a share of the font's size.
pub const LEADING: f32 = 1.3;
/// Long rules are set smaller, down to this size.
const SMALLEST_TEXT: f32 = 6.0;
/// The share of its side in an empty slot that a board keeps before the rules are set smaller.
const AMPLE: f32 = 0.72;
/// The share that it keeps in any case.
const LEAST: f32 = 0.5;

/// Where everything goes. Each place is a top left corner.
pub struct Plan {
    pub board: [f32; 2],
    /// A cell's side.
    pub step: f32,
    pub code: [f32; 2],
    pub rules: [f32; 2],
    pub lines: Vec<String>,
    pub text_size: f32,
}

/// What goes in a slot.
#[derive(Clone, Copy)]
pub struct SlotContents<'a> {
    /// The board's width and height, in cells.
    pub extent: [f32; 2],
    /// In paragraphs.
    pub rules: &'a [String],
    /// The size that the rules have unless they are long.
    pub text_size: f32,
    /// The code's side.
    pub code: Option<f32>,
}

impl SlotContents<'_> {
    /// The plan that leaves the largest board. None if the rules or the code would crowd it out.
    pub fn plan(self, slot: Slot) -> Option<Plan> {
        let alone = self.alone(slot).step;
        let sizes = [self.text_size, (self.text_size + SMALLEST_TEXT) / 2.0, SMALLEST_TEXT];
        let [usual, smaller, smallest] = sizes.map(|text_size| Self { text_size, ..self });
        let ample = |contents: Self| Some(contents.best(slot)).filter(|p| p.step >= AMPLE * alone);
        let least = || Some(smallest.best(slot)).filter(|plan| plan.step >= LEAST * alone);
        ample(usual).or_else(|| ample(smaller)).or_else(least)
    }

    /// For the board with no rules and no code.
    pub fn alone(self, slot: Slot) -> Plan {
        Self { rules: &[], code: None, ..self }.best(slot)
    }

    fn best(self, slot: Slot) -> Plan {
        let beside = self.with_code_beside(slot);
        let below = self.code.map(|side| self.with_code_below(slot, side));
        below.filter(|below| below.step > beside.step).unwrap_or(beside)
    }

    fn with_code_beside(self, [left, top, width, height]: Slot) -> Plan {
        let ([wide, tall], height) = (self.extent, height - CAPTION);
        let (side, room) = self.code.map_or((0.0, 0.0), |side| (side, side + qr::QUIET));
        // The rules start at the board's left side, and may go on to the slot's right. The more
        // lines they take, the smaller the board, which then stays as near the middle as they allow.
        let widest = (width - room).min(height / tall * wide);
        let lines = self.lines((width + widest + room) / 2.0);
        let text = self.height_of(&lines);
        let code_height = self.code.map_or(0.0, |_| room + qr::CAPTION);
        let fits_code = code_height <= height - text;
        let step = if fits_code { (widest / wide).min((height - text) / tall) } else { 0.0 };
        let both = (tall * step).max(code_height);
        let longest = lines.iter().map(|line| font::width(line)).fold(0.0, f32::max);
        let centred = (width - wide * step - room) / 2.0;
        let x = left + centred.min(width - longest * self.text_size);
        let y = top + CAPTION + (height - both - text) / 4.0;
        Plan {
            board: [x, y],
            step,
            code: [x + wide * step + qr::QUIET, y + both - side - qr::CAPTION],
            rules: [x, y + both],
            lines,
            text_size: self.text_size,
        }
    }

    fn with_code_below(self, [left, top, width, height]: Slot, side: f32) -> Plan {
        let ([wide, tall], height) = (self.extent, height - CAPTION);
        let room = side + qr::QUIET;
        let lines = self.lines((width - room).max(self.text_size));
        let foot = self.height_of(&lines).max(room + qr::CAPTION);
        let step = if room < width { (width / wide).min((height - foot) / tall) } else { 0.0 };
        let y = top + CAPTION + (height - tall * step - foot) / 4.0;
        Plan {
            board: [left + (width - wide * step) / 2.0, y],
            step,
            code: [left + width - side, y + tall * step + qr::QUIET],
            rules: [left, y + tall * step],
            lines,
            text_size: self.text_size,
        }
    }

    fn lines(self, width: f32) -> Vec<String> {
        self.rules.iter().flat_map(|paragraph| wrap(paragraph, width / self.text_size)).collect()
    }

    /// With the gap above them.
    fn height_of(self, lines: &[String]) -> f32 {
        if lines.is_empty() { 0.0 } else { (lines.len() as f32 + 0.6) * LEADING * self.text_size }
    }
}
