//! The live camera: it outlines the grid, and takes the picture once the outline holds still.

use gloo_timers::future::TimeoutFuture;
use leptos::html::Video;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_text::{Describe, t};
use nonet_vision::Quad;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::ImageBitmap;

use super::ScanSession;
use super::photo::Outline;
use crate::context::use_problem;
use crate::platform::camera::{Camera, frame};
use crate::platform::runtime::now;
use crate::workers::{Scanner, WorkerError};

/// Corners may move by this share of the frame and still count as steady.
const STEADY_WITHIN: f32 = 0.02;
/// Long enough for the camera to focus.
const STEADY_MS: u64 = 700;
const BETWEEN_FRAMES_MS: u32 = 60;

#[component]
pub fn Viewfinder() -> impl IntoView {
    let (session, problem) = (expect_context::<ScanSession>(), use_problem());
    let (video, outline) = (NodeRef::<Video>::new(), RwSignal::new(None));
    // The component owns the camera, so it goes off when the viewfinder closes.
    let camera = StoredValue::new_local(None);
    let capture = move |frame: Option<JsValue>| {
        if let Some(frame) = frame.filter(|_| !video.is_disposed()) {
            session.read(frame, None);
        }
    };
    let stop = move |reason| {
        if !video.is_disposed() {
            session.is_filming.set(false);
            problem.show(reason);
        }
    };
    session.scanner.warm_up();
    video.on_load(move |element| {
        spawn_local(async move {
            match Camera::open().await {
                Ok(opened) => {
                    opened.show_in(&element);
                    camera.try_set_value(Some(opened));
                }
                Err(error) => return stop(error.describe()),
            }
            match steady_frame(session.scanner, video, outline).await {
                Ok(frame) => capture(frame),
                Err(error) => stop(error.describe()),
            }
        });
    });
    let shutter = move |_| {
        if let Some(element) = video.get() {
            spawn_local(async move { capture(frame(&element).await) });
        }
    };
    let has_grid = Memo::new(move |_| outline.read().is_some());

    view! {
        <div class="picture">
            <video node_ref=video autoplay playsinline aria-hidden="true" />
            <Outline corners=outline />
        </div>
        <p class="guidance" role="status">
            {move || if has_grid.get() { t!(camera_hold_still) } else { t!(camera_find_grid) }}
        </p>
        <button class="primary" on:click=shutter>
            {t!(camera_shutter)}
        </button>
    }
}

/// Outlines the grid in each frame until it holds still. None if the viewfinder closes first.
async fn steady_frame(
    scanner: Scanner,
    video: NodeRef<Video>,
    outline: RwSignal<Option<Quad>>,
) -> Result<Option<JsValue>, WorkerError> {
    let mut steady_since: Option<(Quad, u64)> = None;
    while let Some(video) = video.try_get_untracked().flatten() {
        if let Some(frame) = frame(&video).await {
            let found = scanner.outline(frame.clone()).await?;
            outline.try_set(found);
            steady_since = found.map(|quad| {
                steady_since.filter(|(held, _)| is_near(held, &quad)).unwrap_or((quad, now()))
            });
            if steady_since.is_some_and(|(_, since)| now() - since >= STEADY_MS) {
                return Ok(Some(frame));
            }
            // Frames are large, and would otherwise wait for the garbage collector.
            frame.unchecked_ref::<ImageBitmap>().close();
        }
        TimeoutFuture::new(BETWEEN_FRAMES_MS).await;
    }
    Ok(None)
}

fn is_near(a: &Quad, b: &Quad) -> bool {
    a.as_flattened().iter().zip(b.as_flattened()).all(|(a, b)| (a - b).abs() < STEADY_WITHIN)
}
