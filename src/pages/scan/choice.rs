use std::rc::Rc;

use leptos::prelude::*;
use nonet_text::t;

use super::ScanSession;
use crate::features::photo::outline;
use crate::ui::autofocus;
use crate::workers::Photo;

/// A picture with several puzzles, each outlined, and with a button on it.
#[component]
pub fn PuzzleChoice(puzzles: Vec<Rc<Photo>>) -> impl IntoView {
    let session = expect_context::<ScanSession>();
    let first = puzzles.first()?;
    let [width, height] = first.scanned.size;
    let meshes = || {
        puzzles.iter().enumerate().filter_map(|(i, p)| Some((i, p.scanned.reading.mesh.as_ref()?)))
    };
    let outlines = meshes().map(|(index, mesh)| {
        view! { <polygon points=outline(mesh, [0, 0], 9) on:click=move |_| session.choose(index) /> }
    });
    let buttons = meshes().map(|(index, mesh)| {
        let [x, y] = mesh.at([4.5; 2]);
        let percent = |at: f32, of: u32| format!("{}%", (100.0 * at / of as f32) as i32);
        view! {
            <button
                class="primary number"
                aria-label=t!(choice_puzzle, number = index + 1)
                style:left=percent(x, width)
                style:top=percent(y, height)
                on:click=move |_| session.choose(index)
            >
                {index + 1}
            </button>
        }
    });
    Some(view! {
        <section class="choice">
            <h2 tabindex="-1" node_ref=autofocus()>
                {t!(choice_title, count = puzzles.len())}
            </h2>
            <div class="picture">
                <img src=first.whole.url.clone() alt=t!(photo_whole) />
                <svg viewBox=format!("0 0 {width} {height}") aria-hidden="true">
                    {outlines.collect_view()}
                </svg>
                {buttons.collect_view()}
            </div>
        </section>
    })
}
