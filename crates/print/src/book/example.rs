//! A technique's lesson and worked example. Its marks differ in shape, so that it prints in grey.

use std::collections::BTreeMap;

use nonet_generator::practice_puzzle;
use nonet_layout::{Candidate, CellSet, Figure, Paint, Point, Puzzle};
use nonet_logic::{
    Classic, Explanation, Geometry, Level, PlayerPosition, Role, Technique, Tint, Variant,
};
use nonet_text::{Describe, list, t};

use super::pages::{Pages, Slot};
use crate::board::{Board, Look, Pen, note};
use crate::canvas::{BLACK, GREY, Ink, Page};
use crate::words;

const BLUE: Ink = Look::PLAYED.entries;
const RED: Ink = [190, 30, 25];
/// The room for the rows' and columns' numbers, in cells.
const EDGE: f32 = 0.5;

pub fn add(pages: &mut Pages, technique: Technique) {
    let example = match practice_puzzle(technique, 0) {
        Some(puzzle) => worked_example::<Variant>(technique, &puzzle),
        None => worked_example::<Classic>(technique, &technique.example().into()),
    };
    let Some((position, step)) = example else { return };
    pages.add(&words::printable(&technique.describe()), false);
    pages.say(&technique.idea());
    let [.., width, height] = pages.body();
    let slot = pages.take((0.8 * width).min(0.52 * height));
    draw(pages.last(), slot, &position, &step);
    if !position.puzzle.is_classic() {
        words::rules(&position.puzzle).iter().for_each(|rule| pages.say(rule));
    }
    pages.say(&t!(example_step, text = &step.text));
    if !step.walk.is_empty() {
        pages.say(&list::sentences(step.walk.iter().map(|part| &part.text)));
    }
    pages.say(&t!(example_spotting, text = technique.spotting()));
    pages.say(&if step.remove.is_empty() { t!(example_key_place) } else { t!(example_key_remove) });
}

fn worked_example<G: Geometry>(
    technique: Technique,
    puzzle: &Puzzle,
) -> Option<(PlayerPosition, Explanation<Variant>)> {
    let start = PlayerPosition::of_proper(puzzle);
    let (at, step) = start.to_position::<G>()?.first_use(technique)?;
    Some((start.moved_to(&at), step.explain(&at).widened()))
}

fn draw(
    page: &mut Page,
    [left, top, width, height]: Slot,
    position: &PlayerPosition,
    step: &Explanation<Variant>,
) {
    let mut board = Board::of(position.puzzle.clone().into());
    board.position.digits = position.digits;
    let (size, [wide, tall], drawing) = (board.sketch.size(), board.extent(), &step.drawing);
    let side = height / (tall + 2.0 * EDGE);
    let corner = [left + (width - wide * side) / 2.0, top + EDGE * side];
    let (pen, sketch) = (board.pen(corner, side), &board.sketch);

    let shade = |cells: CellSet, ink| {
        let paint = Paint::Colour(ink);
        cells.iter().map(move |cell| Figure::Block {
            centre: sketch.centre(cell),
            size: [1.0; 2],
            paint,
        })
    };
    let shades = shade(drawing.area | drawing.reach, [240; 3])
        .chain(shade(drawing.cells | drawing.witnesses, [253, 232, 150]));
    pen.shapes(page, sketch, &Vec::from_iter(shades));
    board.draw(page, corner, side, Look::SOLVED);
    number_edges(page, pen, size.side(), corner);

    let mut roles = BTreeMap::new();
    if step.technique.level() > Level::Easy {
        for cell in position.digits.empty_cells() {
            roles.extend(
                position.candidates(cell).iter().map(|digit| (Candidate { cell, digit }, None)),
            );
        }
    }
    roles.extend(drawing.marks.iter().map(|&(candidate, role)| (candidate, Some(role))));
    let place = |Candidate { cell, digit }| note(sketch, cell, digit);
    let mut figures = Vec::from_iter(drawing.links.iter().map(|link| {
        let ends = [place(link.from).0, place(link.to).0];
        match link.strong {
            true => {
                Figure::Line { points: ends.to_vec(), width: 0.025, paint: Paint::Colour(BLUE) }
            }
            false => Figure::Dashes { ends, width: 0.02, dash: 0.07 },
        }
    }));
    for (candidate, role) in roles {
        let (centre, size) = place(candidate);
        figures.extend(role.into_iter().flat_map(|role| mark(role, centre, 0.58 * size)));
        let ink = match role {
            Some(Role::Place) => [255; 3],
            Some(_) => BLACK,
            None => GREY,
        };
        page.texts.push(pen.text(candidate.digit.to_string(), centre, 0.9 * size, 0.0, ink));
    }
    pen.shapes(page, sketch, &figures);
}

/// What lies under a marked candidate's figure.
fn mark(role: Role, centre @ [x, y]: Point, radius: f32) -> Vec<Figure> {
    let disc = |radius, ink| Figure::Disc { centre, radius, paint: Paint::Colour(ink) };
    let block =
        |half: f32, ink| Figure::Block { centre, size: [2.0 * half; 2], paint: Paint::Colour(ink) };
    let stroke = |rise: f32, ink| Figure::Line {
        points: vec![[x - 0.8 * radius, y + rise * radius], [x + 0.8 * radius, y - rise * radius]],
        width: 0.16 * radius,
        paint: Paint::Colour(ink),
    };
    match role {
        Role::Place => vec![disc(radius, BLUE)],
        Role::Remove => vec![disc(radius, [255, 215, 210]), stroke(0.8, RED), stroke(-0.8, RED)],
        Role::RuledOut | Role::False => vec![stroke(0.0, GREY)],
        Role::Extra | Role::Colour(Tint::Amber) => {
            vec![block(0.9 * radius, BLACK), block(0.78 * radius, [255, 200, 110])]
        }
        Role::Colour(Tint::Green) => vec![disc(radius, [140, 215, 140])],
        Role::Colour(Tint::Purple) => vec![block(0.9 * radius, [215, 170, 235])],
        _ => vec![disc(radius, BLUE), disc(0.86 * radius, [215, 228, 250])],
    }
}

/// The words give rows and columns by number. `corner` is beyond any clues outside the grid.
fn number_edges(page: &mut Page, pen: Pen, side: usize, corner: [f32; 2]) {
    let [x, y] = [0, 1].map(|axis| (corner[axis] - pen.origin[axis]) / pen.step - EDGE / 2.0);
    for number in 1..=side {
        let along = number as f32 - 0.5;
        let label = |centre| pen.text(number.to_string(), centre, 0.26, 0.0, GREY);
        page.texts.extend([[along, y], [x, along]].map(label));
    }
}
