//! Pages as PDF, with the font embedded and text that can be searched and copied.

use std::collections::BTreeSet;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{
    CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap,
};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::canvas::{Drawing, Ink, Page, Shape, Stroke, rounded};
use crate::font::{self, FACE};

const FONT: Name = Name(b"F");
/// The prefix marks the font as a subset.
const FONT_NAME: Name = Name(b"NONETA+Inter-Medium");
/// A character's code is its glyph's number.
const GLYPH_CODES: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A viewer offers to print a file that `is_folded` on both sides, turned on the short edge.
pub fn write(pages: &[Page], title: &str, is_folded: bool) -> Vec<u8> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let [catalog, info, tree] = [(); 3].map(|()| ids.bump());
    let mut root = pdf.catalog(catalog);
    root.pages(tree);
    if is_folded {
        root.viewer_preferences().pair(Name(b"Duplex"), Name(b"DuplexFlipShortEdge"));
    }
    root.finish();
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Nonet"));
    let used = pages.iter().flat_map(|page| &page.texts).flat_map(|text| text.text.chars());
    let font = embed_font(&mut pdf, &mut ids, &used.collect());

    let mut kids = Vec::new();
    for page in pages {
        let (id, contents) = (ids.bump(), ids.bump());
        let mut entry = pdf.page(id);
        entry
            .media_box(Rect::new(0.0, 0.0, page.size[0], page.size[1]))
            .parent(tree)
            .contents(contents);
        entry.resources().fonts().pair(FONT, font);
        entry.finish();
        pdf.stream(contents, &deflated(&content(page))).filter(Filter::FlateDecode);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

/// PDF measures from the bottom left.
fn content(page: &Page) -> Vec<u8> {
    let (mut content, height) = (Content::new(), page.size[1]);
    page.drawings.iter().for_each(|drawing| draw(&mut content, drawing, height));
    for (ink, boxes) in &page.boxes {
        set_ink(&mut content, *ink);
        for &[x, y, wide, tall] in boxes {
            content.rect(rounded(x), rounded(height - y - tall), rounded(wide), rounded(tall));
        }
        content.fill_nonzero();
    }
    content.begin_text();
    for text in &page.texts {
        let codes = Vec::from_iter(
            text.text.chars().flat_map(|character| font::glyph(character).0.to_be_bytes()),
        );
        set_ink(&mut content, text.ink);
        content.set_font(FONT, rounded(text.size));
        let [cos, sin] = text.direction();
        content.set_text_matrix([
            cos,
            -sin,
            sin,
            cos,
            rounded(text.at[0]),
            rounded(height - text.at[1]),
        ]);
        content.show(Str(&codes));
    }
    content.end_text();
    content.finish().to_vec()
}

fn draw(content: &mut Content, drawing: &Drawing, height: f32) {
    let [x, y, wide, tall] = drawing.frame;
    content.save_state();
    content.rect(rounded(x), rounded(height - y - tall), rounded(wide), rounded(tall));
    content.clip_nonzero().end_path();
    for shape in &drawing.shapes {
        match shape {
            Shape::Line(stroke) if !stroke.points.is_empty() => {
                set_stroke(content, stroke);
                trace(content, &stroke.points, height).stroke();
            }
            Shape::Polygon(corners, ink) if !corners.is_empty() => {
                set_ink(content, *ink);
                trace(content, corners, height).fill_nonzero();
            }
            // A path needs a point.
            _ => {}
        }
    }
    content.restore_state();
}

fn trace<'a>(content: &'a mut Content, points: &[[f32; 2]], height: f32) -> &'a mut Content {
    for (index, &[x, y]) in points.iter().enumerate() {
        let step = if index == 0 { Content::move_to } else { Content::line_to };
        step(content, rounded(x), rounded(height - y));
    }
    content
}

fn set_stroke(content: &mut Content, stroke: &Stroke) {
    match shares(stroke.ink) {
        [red, green, blue] if red == green && green == blue => content.set_stroke_gray(red),
        [red, green, blue] => content.set_stroke_rgb(red, green, blue),
    };
    let cap = if stroke.is_round { LineCapStyle::RoundCap } else { LineCapStyle::ButtCap };
    content
        .set_line_width(rounded(stroke.width))
        .set_line_cap(cap)
        .set_line_join(LineJoinStyle::RoundJoin);
    content.set_dash_pattern(stroke.dash.map(rounded), 0.0);
}

/// Greys are set as such, so that a colour printer uses only its black.
fn set_ink(content: &mut Content, ink: Ink) {
    match shares(ink) {
        [red, green, blue] if red == green && green == blue => content.set_fill_gray(red),
        [red, green, blue] => content.set_fill_rgb(red, green, blue),
    };
}

fn shares(ink: Ink) -> [f32; 3] {
    ink.map(|channel| rounded(f32::from(channel) / 255.0))
}

fn embed_font(pdf: &mut Pdf, ids: &mut Ref, used: &BTreeSet<char>) -> Ref {
    let [font, glyphs, descriptor, file, to_unicode] = [(); 5].map(|()| ids.bump());
    let thousandths = |units: i16| 1000.0 * font::ems(units);
    pdf.type0_font(font)
        .base_font(FONT_NAME)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(to_unicode);

    let mut characters = UnicodeCmap::new(Name(b"Characters"), GLYPH_CODES);
    let mut cid_font = pdf.cid_font(glyphs);
    cid_font.subtype(CidFontType::Type2).base_font(FONT_NAME).system_info(GLYPH_CODES);
    cid_font.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
    let mut widths = cid_font.widths();
    for &character in used {
        widths.consecutive(font::glyph(character).0, [1000.0 * font::advance(character)]);
        characters.pair(font::glyph(character).0, character);
    }
    widths.finish();
    cid_font.finish();
    pdf.cmap(to_unicode, &characters.finish());

    let bounds = FACE.global_bounding_box();
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
    pdf.font_descriptor(descriptor)
        .name(FONT_NAME)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(thousandths(FACE.ascender()))
        .descent(thousandths(FACE.descender()))
        .cap_height(1000.0 * font::cap_height())
        .stem_v(110.0)
        .font_file2(file);
    pdf.stream(file, &deflated(font::FILE))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), font::FILE.len() as i32);
    font
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, 6)
}
