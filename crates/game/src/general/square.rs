use nonet_layout::{Digit, DigitSet};

use crate::Colour;

/// Where in a cell a note is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteStyle {
    /// Around the edge: "in this box, the digit goes here or there".
    Corner,
    /// In the middle: "this cell is one of these".
    Centre,
}

/// The pencil marks that an empty cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// The notes round the edge.
    pub corner: DigitSet,
    /// The notes in the middle.
    pub centre: DigitSet,
    /// Ruled out though never written, so there was no note to take away.
    pub crossed: DigitSet,
    /// By digit index; only notes that show have one.
    pub colours: [Option<Colour>; 16],
}

impl Notes {
    /// The digits noted in either style.
    pub fn digits(&self) -> DigitSet {
        self.corner | self.centre
    }
}

/// All that a player has done to one cell. Notes stay under a digit, and come back without it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub digit: Option<Digit>,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// Known not to go here, by a hint or by the player. Hides a written note.
    pub ruled_out: DigitSet,
    /// Written notes that are hidden for as long as a peer holds their digit.
    pub swept: DigitSet,
    pub colour: Option<Colour>,
    pub note_colours: [Option<Colour>; 16],
}

impl NoteStyle {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Corner => Self::Centre,
            Self::Centre => Self::Corner,
        }
    }
}

impl Square {
    pub fn written(&self) -> DigitSet {
        self.corner | self.centre
    }

    pub fn written_mut(&mut self, style: NoteStyle) -> &mut DigitSet {
        match style {
            NoteStyle::Corner => &mut self.corner,
            NoteStyle::Centre => &mut self.centre,
        }
    }

    pub fn showing(&self, style: NoteStyle) -> DigitSet {
        let written = if style == NoteStyle::Corner { self.corner } else { self.centre };
        written - self.ruled_out - self.swept
    }

    /// Makes a note show, without reviving a hidden one of the other style.
    pub fn write(&mut self, style: NoteStyle, digit: Digit) {
        if (self.ruled_out | self.swept).contains(digit) {
            self.written_mut(style.other()).remove(digit);
        }
        self.written_mut(style).insert(digit);
        self.ruled_out.remove(digit);
        self.swept.remove(digit);
    }

    pub fn enter(&mut self, digit: Digit) {
        self.digit = Some(digit);
        self.ruled_out.remove(digit);
    }
}
