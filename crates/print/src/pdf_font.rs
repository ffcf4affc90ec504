//! Embeds in a PDF only the glyphs that it uses.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{RawFace, Tag};

use crate::code::hash;
use crate::font::{Font, Glyph};
use crate::pdf::deflated;

/// A character's code is its glyph's number in the subset.
const GLYPH_CODES: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// By the fonts' names.
pub struct Fonts(BTreeMap<&'static str, Subset>);

struct Subset {
    font: &'static Font,
    numbers: GlyphRemapper,
    /// By their codes.
    glyphs: BTreeMap<u16, Glyph>,
}

impl Fonts {
    pub fn of(used: impl Iterator<Item = Glyph>) -> Self {
        let mut subsets = BTreeMap::new();
        for glyph @ Glyph { font, id, .. } in used {
            let empty = || Subset { font, numbers: GlyphRemapper::new(), glyphs: BTreeMap::new() };
            let subset = subsets.entry(font.name).or_insert_with(empty);
            subset.glyphs.entry(subset.numbers.remap(id.0)).or_insert(glyph);
        }
        Self(subsets)
    }

    /// For one of the glyphs that it was made of.
    pub fn code(&self, glyph: Glyph) -> u16 {
        self.0[glyph.font.name].numbers.get(glyph.id.0).unwrap_or_default()
    }

    /// Returns each font's object, under the font's name.
    pub fn embed(&self, pdf: &mut Pdf, ids: &mut Ref) -> Vec<(Name<'static>, Ref)> {
        self.0
            .iter()
            .map(|(name, subset)| (Name(name.as_bytes()), subset.embed(pdf, ids)))
            .collect()
    }
}

impl Subset {
    fn embed(&self, pdf: &mut Pdf, ids: &mut Ref) -> Ref {
        let [whole, glyphs, descriptor, file, to_unicode] = [(); 5].map(|()| ids.bump());
        let (font, name) = (self.font, self.name());
        let (face, name) = (&font.face, Name(name.as_bytes()));
        let subset = subsetter::subset(font.file, 0, &self.numbers).unwrap_or_default();
        // PDF takes PostScript outlines as their bare table, and TrueType ones as a whole font.
        let postscript =
            RawFace::parse(&subset, 0).ok().and_then(|raw| raw.table(Tag::from_bytes(b"CFF ")));
        pdf.type0_font(whole)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);

        let mut characters = UnicodeCmap::new(Name(b"Characters"), GLYPH_CODES);
        let mut cid_font = pdf.cid_font(glyphs);
        match postscript {
            Some(_) => cid_font.subtype(CidFontType::Type0),
            None => {
                cid_font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"))
            }
        };
        cid_font.base_font(name).system_info(GLYPH_CODES).font_descriptor(descriptor);
        let mut widths = cid_font.widths();
        for (&code, glyph) in &self.glyphs {
            widths.consecutive(code, [1000.0 * glyph.advance()]);
            characters.pair(code, glyph.character);
        }
        widths.finish();
        cid_font.finish();
        pdf.cmap(to_unicode, &characters.finish());

        let (bounds, thousandths) =
            (face.global_bounding_box(), |units: i16| 1000.0 * font.ems(units));
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        let mut about = pdf.font_descriptor(descriptor);
        about
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(thousandths(face.ascender()))
            .descent(thousandths(face.descender()))
            .cap_height(thousandths(face.capital_height().unwrap_or_default()))
            .stem_v(110.0);
        if postscript.is_some() {
            about.font_file3(file)
        } else {
            about.font_file2(file)
        };
        about.finish();

        let packed = deflated(postscript.unwrap_or(&subset));
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        match postscript {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), subset.len() as i32),
        };
        whole
    }

    /// Six letters tell it from other subsets of its font, as when PDFs are joined.
    fn name(&self) -> String {
        let number = hash(self.glyphs.values().map(|glyph| glyph.character));
        let letter = |place| char::from(b'A' + (number / 26_u64.pow(place) % 26) as u8);
        format!("{}+{}", String::from_iter((0..6).map(letter)), self.font.name)
    }
}
