//! A photo of a puzzle, drawn upright, with marks that lie on its page.

mod kept;
mod overlay;

use std::rc::Rc;

use leptos::prelude::*;
use nonet_layout::{Cell, Size};
use nonet_vision::{Mesh, Point};
use serde::{Deserialize, Serialize};

pub use kept::GamePhotos;
pub use overlay::{CellOutline, SceneOverlay, SolutionOverlay, outline};

use crate::platform::file::LocalFile;

/// A picture, and where a grid is in it.
#[derive(Clone)]
pub struct GridPhoto {
    pub file: Rc<LocalFile>,
    pub placing: Placing,
}

/// In the picture's pixels. `docs/saved-data.md` has it as a stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Placing {
    pub size: [u32; 2],
    pub mesh: Mesh,
}

/// The part of a grid to show, with a little of what is round it.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Grid,
    Cell(Cell),
}

impl Focus {
    /// Its top left and its side, in cells.
    fn square(self) -> (Point, f32) {
        match self {
            Self::Grid => ([-0.2; 2], 9.4),
            Self::Cell(cell) => {
                let (row, column) = Size::CLASSIC.place(cell);
                ([column, row].map(|line| line as f32 - 0.45), 1.9)
            }
        }
    }

    /// The `viewBox` that holds it, and the `transform` that turns it upright.
    fn framing(self, mesh: &Mesh) -> (String, String) {
        let ([left, top], side) = self.square();
        let at = |across: f32, down: f32| mesh.at([left + across * side, top + down * side]);
        let ([x0, y0], [x1, y1]) = (at(0.0, 0.5), at(1.0, 0.5));
        let length = (x1 - x0).hypot(y1 - y0).max(1.0);
        let (cos, sin) = ((x1 - x0) / length, (y1 - y0) / length);
        let (mut low, mut high) = ([f32::MAX; 2], [f32::MIN; 2]);
        for crossing in 0..100 {
            let [x, y] = at((crossing % 10) as f32 / 9.0, (crossing / 10) as f32 / 9.0);
            for (axis, turned) in [x * cos + y * sin, y * cos - x * sin].into_iter().enumerate() {
                (low[axis], high[axis]) = (low[axis].min(turned), high[axis].max(turned));
            }
        }
        let view_box = numbers([low[0], low[1], high[0] - low[0], high[1] - low[1]]);
        (view_box, format!("matrix({})", numbers([cos, -sin, sin, cos, 0.0, 0.0])))
    }
}

/// A list, for SVG.
fn numbers(values: impl IntoIterator<Item = f32>) -> String {
    values.into_iter().map(|value| format!("{value} ")).collect()
}

/// Its children are SVG, in the picture's pixels.
#[component]
pub fn PhotoView(
    photo: GridPhoto,
    #[prop(into)] focus: Signal<Focus>,
    #[prop(into)] label: Signal<String>,
    children: Children,
) -> impl IntoView {
    let Placing { size: [width, height], mesh } = photo.placing;
    let framing = Memo::new(move |_| focus.get().framing(&mesh));
    view! {
        <svg class="photo-view" role="img" aria-label=label viewBox=move || framing.get().0>
            <g transform=move || framing.get().1>
                <image href=photo.file.url.clone() width=width height=height />
                {children()}
            </g>
        </svg>
    }
}
