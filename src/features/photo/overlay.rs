//! Marks drawn on a photo. Each goes through the grid's mesh, so it follows a curved page.

use leptos::prelude::*;
use nonet_game::NoteStyle;
use nonet_layout::{Cell, Digit, Grid, Size};
use nonet_logic::Role;
use nonet_play::{Arrow, CellView, Ring, Scene, Shade, note_place};
use nonet_vision::{Mesh, Point};

use super::numbers;
use crate::board::{NOTE_PITCH, link_classes, link_curve, mark_class};

/// A polygon's `points`, round a square of cells.
pub fn outline(mesh: &Mesh, [left, top]: [usize; 2], side: usize) -> String {
    let (right, bottom) = (left + side, top + side);
    let edges: [&dyn Fn(usize) -> [usize; 2]; 4] = [
        &|step| [left + step, top],
        &|step| [right, top + step],
        &|step| [right - step, bottom],
        &|step| [left, bottom - step],
    ];
    let crossings = edges.into_iter().flat_map(|edge| (0..side).map(edge));
    numbers(crossings.flat_map(|crossing| mesh.at(crossing.map(|line| line as f32))))
}

/// Across, then down.
fn corner(cell: Cell) -> [usize; 2] {
    let (row, column) = Size::CLASSIC.place(cell);
    [column, row]
}

/// The `transform` under which a cell is 100 units square, with its middle at the origin.
fn within(mesh: &Mesh, cell: Cell) -> String {
    let [column, row] = corner(cell);
    let at = |across, down| mesh.at([column as f32 + across, row as f32 + down]);
    let unit = |from: Point, to: Point| [0, 1].map(|axis| (to[axis] - from[axis]) / 100.0);
    let (across, down) = (unit(at(0.0, 0.5), at(1.0, 0.5)), unit(at(0.5, 0.0), at(0.5, 1.0)));
    format!("matrix({})", numbers([across, down, at(0.5, 0.5)].into_iter().flatten()))
}

#[component]
pub fn CellOutline(mesh: Mesh, #[prop(into)] cell: Signal<Option<Cell>>) -> impl IntoView {
    let points = move || cell.get().map(|cell| outline(&mesh, corner(cell), 1));
    view! { <polygon class="chosen" points=points /> }
}

/// A scene's wrong digits and its hint. The digits themselves are in the photo already.
#[component]
pub fn SceneOverlay(mesh: Mesh, scene: Memo<Scene>) -> impl IntoView {
    move || {
        let scene = scene.read();
        let cells = || Size::CLASSIC.cells().zip(&scene.cells);
        let shade = |(cell, view): (Cell, &CellView)| {
            let class = if view.shade? == Shade::Area { "area" } else { "reach" };
            Some(view! { <polygon class=class points=outline(&mesh, corner(cell), 1) /> })
        };
        let marks = |(cell, view): (Cell, &CellView)| {
            let is_marked = view.wrong
                || view.opens
                || view.ring.is_some()
                || view.letter.is_some()
                || view.marks.iter().any(Option::is_some);
            is_marked.then(|| view! { <g transform=within(&mesh, cell)>{cell_marks(view)}</g> })
        };
        let link = |&link: &Arrow| {
            let [from, control, to] =
                link_curve(link, Size::CLASSIC).map(|at| mesh.at(at.map(|n| n / 100.0)));
            let path = format!("M{}Q{}", numbers(from), numbers([control, to].concat()));
            view! { <path class=link_classes(link) d=path /> }
        };
        view! {
            {cells().filter_map(shade).collect_view()}
            {scene.links.iter().map(link).collect_view()}
            {cells().filter_map(marks).collect_view()}
        }
    }
}

fn cell_marks(view: &CellView) -> impl IntoView + use<> {
    let mark = |digit: Digit| {
        let role = view.marks[digit.index()]?;
        let (class, transform) = match role {
            Role::Place => ("key", "scale(2.3)".to_owned()),
            _ => (mark_class(role), at_note(digit)),
        };
        let is_struck = matches!(role, Role::Remove | Role::RuledOut);
        Some(view! {
            <g class=format!("candidate {class}") transform=transform>
                <circle r="16" />
                <text>{u8::from(digit)}</text>
                {is_struck.then(|| view! { <path d="M-12 12 12-12" /> })}
            </g>
        })
    };
    let ring = view.ring.map(|ring| match ring {
        Ring::Witness => view! { <circle class="witness" r="40" /> }.into_any(),
        _ => view! { <path class="pattern" d="M-47-47h94v94h-94z" /> }.into_any(),
    });
    let letter = view.letter.zip(view.letter_place(Size::CLASSIC)).map(|(letter, place)| {
        view! {
            <text class="letter" transform=at_note(place)>
                {letter}
            </text>
        }
    });
    view! {
        {ring}
        {view.opens.then(|| view! { <path class="opens" d="M-42-42h84v84h-84z" /> })}
        {letter}
        {view.wrong.then(mistake_ring)}
        {Digit::all().filter_map(mark).collect_view()}
    }
}

/// The `transform` from a cell's middle to a note's place.
fn at_note(digit: Digit) -> String {
    let [x, y] =
        note_place(Size::CLASSIC, digit, NoteStyle::Centre).map(|place| place * NOTE_PITCH);
    format!("translate({x} {y})")
}

/// The cross tells it from a hint's rings without the help of colour.
fn mistake_ring() -> impl IntoView {
    view! {
        <circle class="halo" r="50" />
        <circle class="mistake" r="50" />
        <circle class="badge" cx="37" cy="-37" r="19" />
        <path class="cross" d="M29-45l16 16m0-16-16 16" />
    }
}

/// Each digit that the page lacks or has wrong, lying on the page as print would.
#[component]
pub fn SolutionOverlay(mesh: Mesh, digits: Grid, solution: Grid) -> impl IntoView {
    let draw = |cell: Cell| {
        let digit = solution[cell].filter(|_| digits[cell] != solution[cell])?;
        Some(view! {
            <text
                class="answer"
                transform=within(&mesh, cell)
                class:corrected=digits[cell].is_some()
            >
                {u8::from(digit)}
            </text>
        })
    };
    Size::CLASSIC.cells().filter_map(draw).collect_view()
}
