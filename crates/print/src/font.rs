//! The sheets' fonts. Inter Medium, cut down to Latin, Greek and Cyrillic, is built in, and the
//! [`LargeFont`]s are added when they are needed. Their licence is `assets/fonts/OFL.txt`.

use std::sync::{LazyLock, OnceLock};

use nonet_text::Language;
use serde::{Deserialize, Serialize};
use ttf_parser::{Face, GlyphId};

static INTER: LazyLock<Font> = LazyLock::new(|| {
    Font::parse("Inter-Medium", include_bytes!("inter-medium.ttf")).expect("the font is built in")
});
static JAPANESE: OnceLock<Font> = OnceLock::new();
static CHINESE: OnceLock<Font> = OnceLock::new();

pub struct Font {
    pub name: &'static str,
    pub file: &'static [u8],
    pub face: Face<'static>,
}

/// A font that is too large to build in. Its file is in the repository's `assets/fonts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum LargeFont {
    /// Kana, and the kanji of Windows' Shift JIS.
    Japanese,
    /// The hanzi of GB 2312.
    Chinese,
}

/// A character as one font draws it.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub character: char,
    pub font: &'static Font,
    pub id: GlyphId,
}

impl Font {
    fn parse(name: &'static str, file: &'static [u8]) -> Option<Self> {
        Some(Self { name, file, face: Face::parse(file, 0).ok()? })
    }

    /// A length in the font's own units, as a share of its size.
    pub fn ems(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    fn glyph(&'static self, character: char) -> Option<Glyph> {
        Some(Glyph { character, font: self, id: self.face.glyph_index(character)? })
    }
}

impl Glyph {
    pub fn advance(self) -> f32 {
        self.font.ems(self.font.face.glyph_hor_advance(self.id).unwrap_or_default())
    }
}

impl LargeFont {
    /// Its file's name.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Japanese => "print-ja.otf",
            Self::Chinese => "print-zh.otf",
        }
    }

    /// Gives every set in the program the font. False if the file is no font.
    pub fn install(self, file: &'static [u8]) -> bool {
        let (slot, name) = self.slot();
        Font::parse(name, file).map(|font| slot.get_or_init(|| font)).is_some()
    }

    /// The next one that the text needs, and that has not been added.
    pub(crate) fn missing_for(text: &str) -> Option<Self> {
        let mut left = Vec::from_iter(text.chars().filter(|&character| is_han_or_kana(character)));
        for large in Self::in_order_for(text) {
            match large.slot().0.get() {
                _ if left.is_empty() => break,
                Some(font) => left.retain(|&character| font.glyph(character).is_none()),
                None => return Some(large),
            }
        }
        None
    }

    /// The two draw many of the same characters differently.
    fn in_order_for(text: &str) -> [Self; 2] {
        let has_kana = text.contains(|character| matches!(character, 'ぁ'..='ヺ'));
        match has_kana || Language::current().tag() == "ja" {
            true => [Self::Japanese, Self::Chinese],
            false => [Self::Chinese, Self::Japanese],
        }
    }

    fn slot(self) -> (&'static OnceLock<Font>, &'static str) {
        match self {
            Self::Japanese => (&JAPANESE, "NotoSansCJKjp-Regular"),
            Self::Chinese => (&CHINESE, "NotoSansCJKsc-Regular"),
        }
    }
}

/// Their punctuation and full-width forms count too.
fn is_han_or_kana(character: char) -> bool {
    matches!(character, '\u{3001}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff01}'..='\u{ffef}')
}

fn find(character: char, order: impl FnOnce() -> [LargeFont; 2]) -> Option<Glyph> {
    INTER
        .glyph(character)
        .or_else(|| order().iter().find_map(|large| large.slot().0.get()?.glyph(character)))
}

pub fn has(character: char) -> bool {
    find(character, || LargeFont::in_order_for("")).is_some()
}

/// A character that no font has gets an empty box.
pub fn glyphs(text: &str) -> impl Iterator<Item = Glyph> {
    let order = std::cell::LazyCell::new(|| LargeFont::in_order_for(text));
    text.chars().map(move |character| {
        find(character, || *order).unwrap_or(Glyph { character, font: &INTER, id: GlyphId(0) })
    })
}

pub fn width(text: &str) -> f32 {
    glyphs(text).map(Glyph::advance).sum()
}

pub fn cap_height() -> f32 {
    INTER.ems(INTER.face.capital_height().unwrap_or_default())
}
