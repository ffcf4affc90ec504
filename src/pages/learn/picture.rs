//! A lesson's small picture: the shape of its example.

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_grid::{Cell, CellSet};
use nonet_logic::{Drawing, Link, Role, Technique};
use nonet_workers::engine::{DrawExample, EngineWorker};

use crate::features::games::squares;
use crate::workers::Worker;

thread_local! {
    /// Kept so that coming back to the course shows them all at once.
    static DRAWN: RefCell<BTreeMap<Technique, Drawing>> = RefCell::default();
}

/// The drawings arrive in the course's order. Without the engine, the pictures are blank grids.
#[derive(Clone, Copy)]
pub struct Pictures(Trigger);

impl Pictures {
    pub fn start() -> Self {
        let (worker, arrived) = (Worker::<EngineWorker>::new(), Trigger::new());
        spawn_local(async move {
            for &technique in
                Technique::ALL.iter().filter(|t| DRAWN.with_borrow(|drawn| !drawn.contains_key(t)))
            {
                let Ok(drawing) = worker.run(DrawExample(technique)).await else { break };
                DRAWN.with_borrow_mut(|drawn| drawn.insert(technique, drawing));
                arrived.notify();
            }
        });
        Self(arrived)
    }
}

#[component]
pub fn LessonPicture(pictures: Pictures, technique: Technique) -> impl IntoView {
    let drawing = Memo::new(move |_| {
        pictures.0.track();
        DRAWN.with_borrow(|drawn| drawn.get(&technique).cloned().unwrap_or_default())
    });
    move || picture(&drawing.read())
}

/// A cell, with its row, its column and its box.
#[component]
pub fn RulesPicture() -> impl IntoView {
    let cell = Cell::from_index(23).unwrap_or(Cell::FIRST);
    let mut drawing = Drawing::of_area(cell.peers());
    drawing.cells = CellSet::of(cell);
    picture(&drawing)
}

fn picture(drawing: &Drawing) -> impl IntoView + use<> {
    let effects =
        drawing.marks.iter().filter(|(_, role)| matches!(role, Role::Place | Role::Remove));
    let middle = |cell: Cell| format!("{}.5 {}.5", cell.column(), cell.row());
    let dot = |cell| format!("M{}h0", middle(cell));
    let line = |link: &Link| format!("M{}L{}", middle(link.from.cell), middle(link.to.cell));
    view! {
        <svg class="lesson-picture" viewBox="0 0 9 9" aria-hidden="true">
            <path class="area" d=squares(drawing.area | drawing.reach) />
            <path class="boxes" d="M3 0v9M6 0v9M0 3h9M0 6h9" />
            <path class="lines" d=String::from_iter(drawing.links.iter().map(line)) />
            <path class="cells" d=squares(drawing.cells | drawing.witnesses) />
            <path class="effects" d=String::from_iter(effects.map(|(at, _)| dot(at.cell))) />
        </svg>
    }
}
