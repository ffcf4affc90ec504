use leptos::prelude::*;
use nonet_layout::{CellSet, Grid, Size};

/// A game's shape: its givens, and the cells to stand out from them.
#[component]
pub fn Thumbnail(givens: Grid, entered: CellSet) -> impl IntoView {
    let size = givens.size();
    view! {
        <svg class="thumbnail" viewBox=format!("0 0 {0} {0}", size.side()) aria-hidden="true">
            <path d=squares(size, givens.filled()) />
            <path class="entered" d=squares(size, entered) />
        </svg>
    }
}

/// An SVG path with a square for each cell, where a cell's side is 1.
pub fn squares(size: Size, cells: CellSet) -> String {
    let places = cells.iter().map(|cell| size.place(cell));
    places.map(|(row, column)| format!("M{column}.1 {row}.1h.8v.8h-.8z")).collect()
}
