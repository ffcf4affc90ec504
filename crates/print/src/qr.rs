//! QR codes that open a puzzle in Nonet.

use nonet_layout::Puzzle;
use nonet_text::t;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use crate::canvas::{BLACK, CENTRE, GREY, Page};

/// The side of a classic puzzle's code, and the least of any other.
pub const SIDE: f32 = 56.0;
/// Half a millimetre, which is about the finest that phones read.
const MODULE: f32 = 1.42;
/// A code needs four modules of white around it. The coarsest has 29, and a grid's border takes a little.
pub const QUIET: f32 = 4.0 * SIDE / 29.0 + 1.5;
/// From the foot of a code to the baseline of its caption.
pub const CAPTION: f32 = QUIET + 5.0;

pub struct QrLink {
    modules: QrCode,
    pub side: f32,
    caption: String,
}

impl QrLink {
    /// None if the link is too long for any code.
    pub fn of(site: &str, puzzle: &Puzzle) -> Option<Self> {
        if puzzle.is_classic() {
            Self::of_classic(site, puzzle)
        } else {
            Self::of_variant(site, puzzle)
        }
    }

    /// The cells go in a numeric segment, which makes the code much coarser.
    fn of_classic(site: &str, puzzle: &Puzzle) -> Option<Self> {
        let start = QrSegment::make_bytes(link(site, "p=").as_bytes());
        let cells = QrSegment::make_numeric(&puzzle.to_link_text());
        let modules = QrCode::encode_segments(&[start, cells], QrCodeEcc::Low).ok()?;
        Some(Self { modules, side: SIDE, caption: t!(sheet_code_caption) })
    }

    /// It grows with the link.
    fn of_variant(site: &str, puzzle: &Puzzle) -> Option<Self> {
        let link = link(site, &puzzle.to_query());
        let modules = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
        // A code coarser than a classic puzzle's would need more white than is left round it.
        let side = (SIDE / 29.0 * modules.size() as f32).min(SIDE);
        let has_hints = puzzle.drawn().is_none();
        let caption = if has_hints { t!(sheet_code_caption) } else { t!(sheet_drawn_code_caption) };
        Some(Self { side: side.max(MODULE * modules.size() as f32), modules, caption })
    }

    /// With its caption below.
    pub fn draw(&self, page: &mut Page, [left, top]: [f32; 2]) {
        let (code, module) = (&self.modules, self.module());
        let mut runs = Vec::new();
        for y in 0..code.size() {
            let starts_run = |&x: &i32| code.get_module(x, y) && !code.get_module(x - 1, y);
            for x in (0..code.size()).filter(starts_run) {
                let length = (x..).take_while(|&x| code.get_module(x, y)).count();
                runs.push([
                    left + x as f32 * module,
                    top + y as f32 * module,
                    length as f32 * module,
                    module,
                ]);
            }
        }
        page.fill(BLACK, runs);
        let anchor = [left + self.side / 2.0, top + self.side + CAPTION];
        page.write(&self.caption, anchor, CENTRE, 7.0, GREY);
    }

    /// The side of one of its squares.
    pub fn module(&self) -> f32 {
        self.side / self.modules.size() as f32
    }
}

fn link(site: &str, query: &str) -> String {
    let slash = if site.ends_with('/') || site.ends_with(".html") { "" } else { "/" };
    format!("{site}{slash}#/play?{query}")
}
