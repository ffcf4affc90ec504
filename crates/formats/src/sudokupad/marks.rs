//! Drawn shapes and texts that are clues by themselves.

use std::collections::BTreeMap;

use itertools::Itertools;
use nonet_layout::kinds::{BLACK_DOT, EVEN, EXTRA_REGION, ODD, QUADRUPLE, SANDWICH, WHITE_DOT, XV};
use nonet_layout::{Cell, CellSet, Kind, Size};

use super::picture::Mark;
use super::recognise::Scene;
use crate::Outcome;
use crate::colour::Hue;

type Found = (&'static Kind, Vec<Cell>, Vec<u16>);

pub fn read(scene: &mut Scene) -> Outcome<()> {
    quadruples(scene)?;
    shading(scene)?;
    // Dots and letters have one customary meaning. The other shapes have many, so need the rules.
    let customary = [&WHITE_DOT, &BLACK_DOT, &XV].into_iter().filter(|kind| scene.allows(kind));
    let stated = [&ODD, &EVEN, &SANDWICH].into_iter().filter(|kind| scene.prose.mentions(kind));
    let allowed = customary.chain(stated).collect_vec();
    for index in 0..scene.marks.len() {
        let (mark, size) = (&scene.marks[index], scene.size);
        if mark.is_used || mark.is_turned {
            continue;
        }
        let found =
            on_edge(mark, size).or_else(|| parity(mark, size)).or_else(|| sandwich(mark, size));
        if let Some((kind, cells, values)) = found.filter(|(kind, ..)| allowed.contains(kind)) {
            scene.marks[index].is_used = true;
            scene.add(kind, &cells, &values)?;
        }
    }
    Ok(())
}

fn on_edge(mark: &Mark, size: Size) -> Option<Found> {
    let cells = Some(mark.centre.cells_around(size)).filter(|cells| cells.len() == 2)?;
    let is_dot = mark.is_round
        && (0.1..0.55).contains(&mark.width)
        && (mark.width - mark.height).abs() < 0.05
        && mark.centre.distance(mark.centre.corner()) > 0.25;
    let values = match &*mark.text {
        "X" | "x" => return Some((&XV, cells, vec![10])),
        "V" | "v" => return Some((&XV, cells, vec![5])),
        "" => Vec::new(),
        number => vec![number.parse().ok()?],
    };
    match mark.fill.filter(|_| is_dot)? {
        Hue::White => Some((&WHITE_DOT, cells, values)),
        Hue::Black => Some((&BLACK_DOT, cells, values)),
        _ => None,
    }
}

fn parity(mark: &Mark, size: Size) -> Option<Found> {
    let cell = mark.lone_cell(size).filter(|_| !mark.is_hollow())?;
    Some((if mark.is_round { &ODD } else { &EVEN }, vec![cell], Vec::new()))
}

fn sandwich(mark: &Mark, size: Size) -> Option<Found> {
    let sum = mark.text.parse().ok().filter(|_| mark.centre.is_outside(size))?;
    let cells = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().find_map(|(down, right)| {
        let first = mark.centre.moved(down as f64, right as f64).cell(size)?;
        Some(size.ray(first, (down, right)))
    })?;
    Some((&SANDWICH, cells, vec![sum]))
}

/// A circle on a corner. Its digits may be its own text, or texts that are laid over it.
fn quadruples(scene: &mut Scene) -> Outcome<()> {
    if !scene.allows(&QUADRUPLE) {
        return Ok(());
    }
    for index in 0..scene.marks.len() {
        let circle = &scene.marks[index];
        let (corner, cells) = (circle.centre, circle.centre.cells_around(scene.size));
        let is_circle = circle.is_round && circle.is_hollow() && (0.4..1.0).contains(&circle.width);
        if circle.is_used || !is_circle || cells.len() != 4 {
            continue;
        }
        let is_label = |mark: &Mark| !mark.text.is_empty() && mark.centre.distance(corner) < 0.3;
        let labels = scene.marks.iter().positions(is_label).collect_vec();
        let text = labels.iter().map(|&label| &scene.marks[label].text).join(" ");
        let words =
            text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let digits: Result<Vec<u16>, _> = match scene.size.side() {
            ..=9 => words.flat_map(|word| word.matches(|_| true)).map(str::parse).collect(),
            _ => words.map(str::parse).collect(),
        };
        if let Some(digits) = digits.ok().filter(|digits| (1..=4).contains(&digits.len())) {
            labels.into_iter().chain([index]).for_each(|used| scene.marks[used].is_used = true);
            scene.add(&QUADRUPLE, &cells, &digits)?;
        }
    }
    Ok(())
}

/// Shaded cells are extra regions if the rules say so. Otherwise they may be an ornament.
fn shading(scene: &mut Scene) -> Outcome<()> {
    let size = scene.size;
    let mut shaded = BTreeMap::<u8, CellSet>::new();
    for mark in scene.marks.iter_mut().filter(|mark| !mark.is_used && mark.text.is_empty()) {
        let fills_cells = !mark.is_round && !mark.is_turned && mark.width.min(mark.height) > 0.95;
        if let Some(hue) = mark.fill.filter(|_| fills_cells && !mark.is_hollow()) {
            mark.is_used = true;
            *shaded.entry(hue as u8).or_default() |= CellSet::from_iter(mark.covered(size));
        }
    }
    for cells in shaded.into_values() {
        let areas = if cells.len() == size.side() { vec![cells] } else { areas(cells, size) };
        if !scene.prose.mentions(&EXTRA_REGION)
            || areas.iter().any(|area| area.len() != size.side())
        {
            scene.draft.doubt("a rule shown by shaded cells");
            continue;
        }
        for area in areas {
            let is_known = |clue: &nonet_layout::Clue| {
                clue.kind == &EXTRA_REGION && CellSet::from_iter(&clue.cells) == area
            };
            if !scene.draft.clues().iter().any(is_known) {
                scene.add(&EXTRA_REGION, &area.iter().collect_vec(), &[])?;
            }
        }
    }
    Ok(())
}

/// The groups of these cells that hang together by their edges.
fn areas(mut cells: CellSet, size: Size) -> Vec<CellSet> {
    let mut areas = Vec::new();
    while let Some(first) = cells.pop() {
        let (mut area, mut open) = (CellSet::EMPTY, vec![first]);
        while let Some(cell) = open.pop() {
            area.insert(cell);
            let steps = [(0, 1), (0, -1), (1, 0), (-1, 0)];
            let next = steps.iter().filter_map(|&step| size.step(cell, step));
            let next = CellSet::from_iter(next) & cells;
            cells -= next;
            open.extend(next.iter());
        }
        areas.push(area);
    }
    areas
}
