//! The whole photo, with the solution drawn on it or with corners to drag.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_grid::{Cell, Grid};
use nonet_vision::{Perspective, Point, Quad};
use web_sys::{Element, KeyboardEvent, PointerEvent};

use crate::platform::scanner::Shot;
use crate::ui::{Piece, piece};

/// Drawings use whole numbers in a space of this size, so that the page needs no code for floats.
const SPACE: f32 = 10_000.0;
const NUDGE: f32 = 0.005;
const CORNERS: [&str; 4] = ["First corner", "Second corner", "Third corner", "Fourth corner"];

/// The reading's corners as shares of the photo's size, or a start for placing them by hand.
pub fn corners_of(shot: &Shot) -> Quad {
    let [width, height] = shot.scanned.size.map(|side| side as f32);
    let found = shot.scanned.reading.corners.map(|quad| quad.map(|[x, y]| [x / width, y / height]));
    found.unwrap_or([[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]])
}

/// An outline over a picture, from corners that are shares of its size.
pub fn polygon(corners: Signal<Option<Quad>>) -> impl IntoView {
    let point = |[x, y]: Point| format!("{},{} ", (x * SPACE) as i32, (y * SPACE) as i32);
    let points = move || corners.get().into_iter().flatten().map(point).collect::<String>();
    view! {
        <svg viewBox="0 0 10000 10000" preserveAspectRatio="none" aria-hidden="true">
            <polygon points=points />
        </svg>
    }
}

/// Each digit that the page lacks or has wrong, lying on the page as print would.
pub fn with_solution(shot: &Shot, digits: Grid, solution: Grid) -> Piece {
    let view = Perspective::onto(&corners_of(shot).map(|point| point.map(|share| share * SPACE)));
    let draw = |cell: Cell| {
        let digit = solution[cell].filter(|_| digits[cell] != solution[cell])?;
        let at = |across, down| {
            Some(view?.apply([cell.column() as f32 + across, cell.row() as f32 + down]))
        };
        // Within one cell the perspective is as good as linear.
        let ([x, y], right, below) = (at(0.5, 0.5)?, at(1.5, 0.5)?, at(0.5, 1.5)?);
        let [a, b, c, d, e, f] =
            [right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y].map(|n| n as i32);
        let transform = format!("matrix({a} {b} {c} {d} {e} {f}) scale(.01)");
        let class = if digits[cell].is_some() { "corrected" } else { "" };
        Some(view! { <text transform=transform class=class>{digit.to_char()}</text> })
    };
    piece(view! {
        <div class="picture">
            <img src=shot.photo.url.clone() alt="Your photo, with the solution drawn on it" />
            <svg viewBox="0 0 10000 10000" preserveAspectRatio="none" aria-hidden="true">
                {Cell::all().filter_map(draw).collect_view()}
            </svg>
        </div>
    })
}

pub fn with_handles(shot: &Shot, corners: RwSignal<Quad>) -> Piece {
    let picture = NodeRef::<Div>::new();
    let handle = move |index: usize| {
        let place = move |at: Point| corners.write()[index] = at.map(|share| share.clamp(0.0, 1.0));
        let grab = |event: PointerEvent| {
            _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id())
        };
        let drag = move |event: PointerEvent| {
            let is_held = event_target::<Element>(&event).has_pointer_capture(event.pointer_id());
            if let Some(frame) =
                picture.get_untracked().filter(|_| is_held).map(|p| p.get_bounding_client_rect())
            {
                let (x, y) = (
                    f64::from(event.client_x()) - frame.left(),
                    f64::from(event.client_y()) - frame.top(),
                );
                place([(x / frame.width()) as f32, (y / frame.height()) as f32]);
            }
        };
        let nudge = move |event: KeyboardEvent| {
            let [x, y] = corners.get_untracked()[index];
            match event.key().as_str() {
                "ArrowLeft" => place([x - NUDGE, y]),
                "ArrowRight" => place([x + NUDGE, y]),
                "ArrowUp" => place([x, y - NUDGE]),
                "ArrowDown" => place([x, y + NUDGE]),
                _ => return,
            }
            event.prevent_default();
        };
        let at = move |axis: usize| {
            format!("calc({}% / 100)", (corners.get()[index][axis].clamp(0.0, 1.0) * SPACE) as i32)
        };
        view! {
            <button
                class="handle"
                aria-label=CORNERS[index]
                style:left=move || at(0)
                style:top=move || at(1)
                on:pointerdown=grab
                on:pointermove=drag
                on:keydown=nudge
            />
        }
    };
    piece(view! {
        <div class="picture" node_ref=picture>
            <img src=shot.photo.url.clone() alt="Your photo" />
            {polygon(Signal::derive(move || Some(corners.get())))}
            {[0, 1, 2, 3].map(handle)}
        </div>
    })
}
