use nonet_text::{Describe, t};
use serde::{Deserialize, Serialize};

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8.5 × 11 in.
    Letter,
    /// 148 × 210 mm, which is A4 folded.
    A5,
    /// 5.5 × 8.5 in, which is Letter folded.
    HalfLetter,
    /// 6 × 9 in, as of a paperback.
    SixByNine,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter, Self::A5, Self::HalfLetter, Self::SixByNine];

    /// Its name in addresses and on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
            Self::HalfLetter => "half-letter",
            Self::SixByNine => "6x9",
        }
    }

    /// Whether it is a booklet's size, which suits one puzzle a page.
    pub fn is_small(self) -> bool {
        !matches!(self, Self::A4 | Self::Letter)
    }

    /// Its width and height, in points.
    pub(crate) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
            Self::A5 => [420.94, 595.28],
            Self::HalfLetter => [396.0, 612.0],
            Self::SixByNine => [432.0, 648.0],
        }
    }
}

impl Describe for Paper {
    fn describe(&self) -> String {
        t!(paper_name, paper = self.id().replace("6x9", "six-by-nine"))
    }
}
