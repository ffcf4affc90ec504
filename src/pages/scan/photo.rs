//! The photo under review: straightened, or with corners to drag.

use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use nonet_layout::Size;
use nonet_text::t;
use nonet_vision::{Perspective, Point, Quad};
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::ScanSession;
use crate::context::use_problem;
use crate::features::photo::{GridPhoto, Placing};
use crate::workers::Photo;

/// The side of the space that drawings over a picture use. `VIEW_BOX` agrees.
const SPACE: f32 = 10_000.0;
const VIEW_BOX: &str = "0 0 10000 10000";
/// How far an arrow key moves a corner, as a share of the picture.
const KEY_STEP: f32 = 0.005;

/// None if no grid was found.
pub fn grid_photo(photo: &Photo) -> Option<GridPhoto> {
    let placing = Placing { size: photo.scanned.size, mesh: photo.scanned.reading.mesh.clone()? };
    Some(GridPhoto { file: photo.whole.clone(), placing })
}

/// The reading's corners as shares of the photo's size, or a start for placing them by hand.
fn corners_of(photo: &Photo) -> Quad {
    let [width, height] = photo.scanned.size.map(|side| side as f32);
    let found =
        photo.scanned.reading.corners.map(|quad| quad.map(|[x, y]| [x / width, y / height]));
    found.unwrap_or([[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]])
}

/// An outline over a picture, from corners that are shares of its size.
#[component]
pub fn Outline(#[prop(into)] corners: Signal<Option<Quad>>) -> impl IntoView {
    let point = |[x, y]: Point| format!("{},{} ", (x * SPACE) as i32, (y * SPACE) as i32);
    let points = move || corners.get().into_iter().flatten().map(point).collect::<String>();
    view! {
        <svg viewBox=VIEW_BOX preserveAspectRatio="none" aria-hidden="true">
            <polygon points=points />
        </svg>
    }
}

/// The grid as the scanner saw it, with the selected cell outlined.
#[component]
pub fn Straightened(photo: Rc<Photo>) -> impl IntoView {
    let ScanSession { draft, .. } = expect_context();
    let selected = move || draft.read().selection.cells.single();
    let area = move || {
        let (row, column) = Size::CLASSIC.place(selected()?);
        Some(format!("{} / {}", row + 1, column + 1))
    };
    view! {
        <div class="straightened">
            <img src=photo.straightened.url.clone() alt=t!(photo_straightened) />
            <i hidden=move || selected().is_none() style:grid-area=area />
        </div>
    }
}

#[component]
pub fn CornerEditor(photo: Rc<Photo>) -> impl IntoView {
    let (session, problem) = (expect_context::<ScanSession>(), use_problem());
    let (corners, picture) = (RwSignal::new(corners_of(&photo)), NodeRef::<Div>::new());
    let (url, [width, height]) =
        (photo.whole.url.clone(), photo.scanned.size.map(|side| side as f32));
    let read_again = move |_| match corners.get().map(|[x, y]| [x * width, y * height]) {
        quad if Perspective::onto(&quad).is_some() => {
            session.read(photo.whole.blob.clone().into(), Some(quad))
        }
        _ => problem.show(t!(corners_crossed)),
    };
    view! {
        <div class="picture" node_ref=picture>
            <img src=url alt=t!(photo_whole) />
            <Outline corners=Signal::derive(move || Some(corners.get())) />
            {[0, 1, 2, 3].map(|index| view! { <CornerHandle corners index picture /> })}
        </div>
        <p class="guidance">{t!(corners_guidance)}</p>
        <button class="primary" on:click=read_again>
            {t!(corners_read_again)}
        </button>
    }
}

#[component]
fn CornerHandle(corners: RwSignal<Quad>, index: usize, picture: NodeRef<Div>) -> impl IntoView {
    let place = move |at: Point| corners.write()[index] = at.map(|share| share.clamp(0.0, 1.0));
    let grab = |event: PointerEvent| {
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id())
    };
    let drag = move |event: PointerEvent| {
        let is_held = event_target::<Element>(&event).has_pointer_capture(event.pointer_id());
        let Some(frame) = picture.get().filter(|_| is_held) else { return };
        let frame = frame.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let y = (f64::from(event.client_y()) - frame.top()) / frame.height();
        place([x as f32, y as f32]);
    };
    let on_key = move |event: KeyboardEvent| {
        let [x, y] = corners.get()[index];
        match event.key().as_str() {
            "ArrowLeft" => place([x - KEY_STEP, y]),
            "ArrowRight" => place([x + KEY_STEP, y]),
            "ArrowUp" => place([x, y - KEY_STEP]),
            "ArrowDown" => place([x, y + KEY_STEP]),
            _ => return,
        }
        event.prevent_default();
    };
    let percent =
        move |axis: usize| format!("{}%", 100.0 * corners.get()[index][axis].clamp(0.0, 1.0));
    view! {
        <button
            class="handle"
            aria-label=t!(corner_name, number = index + 1)
            style:left=move || percent(0)
            style:top=move || percent(1)
            on:pointerdown=grab
            on:pointermove=drag
            on:keydown=on_key
        />
    }
}
