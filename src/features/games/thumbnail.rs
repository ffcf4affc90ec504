use leptos::prelude::*;
use nonet_grid::CellSet;

/// A game's shape: its givens, and the cells to stand out from them.
#[component]
pub fn Thumbnail(givens: CellSet, entered: CellSet) -> impl IntoView {
    view! {
        <svg class="thumbnail" viewBox="0 0 9 9" aria-hidden="true">
            <path d=squares(givens) />
            <path class="entered" d=squares(entered) />
        </svg>
    }
}

/// An SVG path with a square for each cell, on a 9 × 9 grid.
pub fn squares(cells: CellSet) -> String {
    cells.iter().map(|cell| format!("M{}.1 {}.1h.8v.8h-.8z", cell.column(), cell.row())).collect()
}
