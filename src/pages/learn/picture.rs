//! A lesson's small picture: the shape of its example.

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_layout::{Cell, CellSet, Layout, Size};
use nonet_logic::{Role, Technique};
use nonet_play::{Arrow, Drawing};
use nonet_workers::engine::{DrawExample, EngineWorker, ExampleDrawing};

use crate::features::games::squares;
use crate::workers::Worker;

thread_local! {
    /// Kept so that coming back to the course shows them all at once.
    static DRAWN: RefCell<BTreeMap<Technique, ExampleDrawing>> = RefCell::default();
}

/// The drawings arrive in the course's order. Without the engine, the pictures are blank grids.
#[derive(Clone, Copy)]
pub struct Pictures(Trigger);

impl Pictures {
    pub fn start(techniques: Vec<Technique>) -> Self {
        let (worker, arrived) = (Worker::<EngineWorker>::new(), Trigger::new());
        spawn_local(async move {
            for &technique in
                techniques.iter().filter(|t| DRAWN.with_borrow(|drawn| !drawn.contains_key(t)))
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
    move || drawing.with(|example| picture(example.size, &example.drawing))
}

/// A cell, with its row, its column and its box.
#[component]
pub fn RulesPicture() -> impl IntoView {
    let cell = Cell::from_index(23).unwrap_or(Cell::FIRST);
    let mut drawing = Drawing::shading(Layout::plain(Size::CLASSIC).peers(cell));
    drawing.cells = CellSet::of(cell);
    picture(Size::CLASSIC, &drawing)
}

fn picture(size: Size, drawing: &Drawing) -> impl IntoView + use<> {
    let effects =
        drawing.marks.iter().filter(|(_, role)| matches!(role, Role::Place | Role::Remove));
    let middle = |cell: Cell| format!("{1}.5 {0}.5", size.place(cell).0, size.place(cell).1);
    let (side, (rows, columns)) = (size.side(), size.box_shape());
    let across = (rows..side).step_by(rows).map(|row| format!("M0 {row}h{side}"));
    let boxes = String::from_iter(
        across.chain((columns..side).step_by(columns).map(|at| format!("M{at} 0v{side}"))),
    );
    let dot = |cell| format!("M{}h0", middle(cell));
    let line = |link: &Arrow| format!("M{}L{}", middle(link.from.cell), middle(link.to.cell));
    view! {
        <svg class="lesson-picture" viewBox=format!("0 0 {side} {side}") aria-hidden="true">
            <path class="area" d=squares(size, drawing.area | drawing.reach) />
            <path class="boxes" d=boxes />
            <path class="lines" d=String::from_iter(drawing.links.iter().map(line)) />
            <path class="cells" d=squares(size, drawing.cells | drawing.witnesses) />
            <path class="effects" d=String::from_iter(effects.map(|(at, _)| dot(at.cell))) />
        </svg>
    }
}
