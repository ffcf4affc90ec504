//! Pages as PDF, with text that can be searched and copied.

use miniz_oxide::deflate::compress_to_vec_zlib;
use nonet_text::Language;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::canvas::{Drawing, Ink, Page, Shape, Stroke, rounded};
use crate::font;
use crate::pdf_font::Fonts;

/// A viewer offers to print a file that `is_folded` on both sides, turned on the short edge.
pub fn write(pages: &[Page], title: &str, is_folded: bool) -> Vec<u8> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let [catalog, info, tree] = [(); 3].map(|()| ids.bump());
    let mut root = pdf.catalog(catalog);
    root.pages(tree).lang(TextStr(Language::current().tag()));
    if is_folded {
        root.viewer_preferences().pair(Name(b"Duplex"), Name(b"DuplexFlipShortEdge"));
    }
    root.finish();
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Nonet"));
    let fonts = Fonts::of(
        pages.iter().flat_map(|page| &page.texts).flat_map(|text| font::glyphs(&text.text)),
    );
    let embedded = fonts.embed(&mut pdf, &mut ids);

    let mut kids = Vec::new();
    for page in pages {
        let (id, contents) = (ids.bump(), ids.bump());
        let mut entry = pdf.page(id);
        entry
            .media_box(Rect::new(0.0, 0.0, page.size[0], page.size[1]))
            .parent(tree)
            .contents(contents);
        entry.resources().fonts().pairs(embedded.iter().copied());
        entry.finish();
        pdf.stream(contents, &deflated(&content(page, &fonts))).filter(Filter::FlateDecode);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

/// PDF measures from the bottom left.
fn content(page: &Page, fonts: &Fonts) -> Vec<u8> {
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
        set_ink(&mut content, text.ink);
        let [cos, sin] = text.direction();
        content.set_text_matrix([
            cos,
            -sin,
            sin,
            cos,
            rounded(text.at[0]),
            rounded(height - text.at[1]),
        ]);
        for run in
            Vec::from_iter(font::glyphs(&text.text)).chunk_by(|a, b| a.font.name == b.font.name)
        {
            let codes =
                Vec::from_iter(run.iter().flat_map(|&glyph| fonts.code(glyph).to_be_bytes()));
            content
                .set_font(Name(run[0].font.name.as_bytes()), rounded(text.size))
                .show(Str(&codes));
        }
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

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, 6)
}
