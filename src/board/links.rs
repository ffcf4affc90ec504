//! Links between candidates, drawn over the board in hundredths of a cell.

use leptos::prelude::*;
use nonet_game::NoteStyle;
use nonet_layout::{Candidate, Size};
use nonet_logic::Tint;
use nonet_play::{Arrow, note_place};

/// How far the outer centre notes are from a 9 × 9 cell's middle; `notes.css` agrees.
pub const NOTE_PITCH: f32 = 30.0;
/// A line stops this short of a candidate's middle.
const CLEARANCE: f32 = 18.0;
/// The end with the arrowhead stops this much sooner.
const HEAD: f32 = 5.0;
/// Lines bow by this much, to keep clear of the candidates in between.
const BOW: f32 = 46.0;
/// A short line bows by at most this share of its length.
const MOST_BOW: f32 = 0.3;

#[component]
pub fn Links(links: Memo<Vec<Arrow>>, size: Memo<Size>) -> impl IntoView {
    let draw = move |link: Arrow| {
        let (tint, _) = link.branch.unzip();
        let head = format!("url(#arrow-{})", tint.unwrap_or(Tint::Blue).name());
        // Between two notes of one cell there is no room for an arrowhead.
        let head = (link.from.cell != link.to.cell).then_some(head);
        view! { <path d=curve(link, size.get()) class=link_classes(link) marker-end=head /> }
    };
    // Safari cannot give a marker the colour of its line, so there is one for each colour.
    let head = |tint: Tint| {
        view! {
            <marker
                id=format!("arrow-{}", tint.name())
                class=tint.name()
                viewBox="0 0 10 10"
                refX="6"
                refY="5"
                markerWidth="3.6"
                markerHeight="3.6"
                orient="auto"
            >
                <polygon points="0,0 10,5 0,10" />
            </marker>
        }
    };
    view! {
        <svg
            class="links"
            viewBox=move || format!("0 0 {0} {0}", 100 * size.get().side())
            aria-hidden="true"
        >
            {[Tint::Blue, Tint::Amber, Tint::Green, Tint::Purple].map(head)}
            {move || links.get().into_iter().map(draw).collect_view()}
        </svg>
    }
}

/// In a forcing chain, the dashes tell the branch, and not the strength.
pub fn link_classes(link: Arrow) -> String {
    let line = match link.branch {
        Some((tint, dash)) => format!("{} {}", tint.name(), dash.name()),
        None => (if link.strong { "strong" } else { "weak" }).to_owned(),
    };
    format!("link {line}{}", if link.past { " past" } else { "" })
}

fn spot(Candidate { cell, digit }: Candidate, size: Size) -> [f32; 2] {
    let ((row, column), [x, y]) = (size.place(cell), note_place(size, digit, NoteStyle::Centre));
    [(column, x), (row, y)].map(|(line, place)| line as f32 * 100.0 + 50.0 + place * NOTE_PITCH)
}

/// The point this far from `from` on the way to `to`.
fn towards(from: [f32; 2], to: [f32; 2], distance: f32) -> [f32; 2] {
    let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    let scale = distance / (dx * dx + dy * dy).sqrt().max(1.0);
    [from[0] + dx * scale, from[1] + dy * scale]
}

/// A quadratic curve's start, control point and end.
pub fn link_curve(link: Arrow, size: Size) -> [[f32; 2]; 3] {
    let (from, to) = (spot(link.from, size), spot(link.to, size));
    let middle = [from[0].midpoint(to[0]), from[1].midpoint(to[1])];
    let sideways = [middle[0] + to[1] - from[1], middle[1] + from[0] - to[0]];
    // Branches bow by different amounts, so that one does not hide another on a shared route.
    let lane = link.branch.map_or(0, |(tint, _)| tint as u8);
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let bow = BOW.min(MOST_BOW * length) * (1.0 + 0.5 * f32::from(lane));
    let is_off_board = towards(middle, sideways, bow)
        .iter()
        .any(|at| !(0.0..100.0 * size.side() as f32).contains(at));
    let control = towards(middle, sideways, if is_off_board { -bow } else { bow });
    [towards(from, control, CLEARANCE), control, towards(to, control, CLEARANCE + HEAD)]
}

fn curve(link: Arrow, size: Size) -> String {
    let [a, b, c] = link_curve(link, size).map(|[x, y]| format!("{} {}", x as i32, y as i32));
    format!("M{a}Q{b} {c}")
}
