//! Drawn lines: the diagonals, and those whose colour the rules explain.

use std::mem::take;

use itertools::Itertools;
use nonet_layout::kinds::{BETWEEN, RENBAN, WHISPERS};
use nonet_layout::{Cell, CellSet, Kind, Size};

use super::picture::{Point, Stroke, diagonal_through};
use super::recognise::Scene;
use crate::Outcome;
use crate::colour::Hue;
use crate::prose::LineRule;

/// Some editors draw the frame and the regions' borders again.
pub fn drop_borders(scene: &mut Scene) {
    let (size, regions) = (scene.size, &scene.draft.regions);
    let region = |point: Point| point.cell(size).map(|cell| regions[cell.index()]);
    let is_border = |(from, to): (&Point, &Point)| {
        let (start, end) = (from.corner(), to.corner());
        let length = start.distance(end);
        let (down, right) = ((end.row - start.row) / length, (end.column - start.column) / length);
        let parts = |step: usize| {
            let middle = start.moved(down * (step as f64 + 0.5), right * (step as f64 + 0.5));
            region(middle.moved(right / 2.0, down / 2.0))
                != region(middle.moved(-right / 2.0, -down / 2.0))
        };
        from.distance(start).max(to.distance(end)) < 0.05
            && (start.row == end.row || start.column == end.column)
            && (0..length as usize).all(parts)
    };
    scene.lines.retain(|line| {
        line.hue != Hue::Black || !line.points.iter().tuple_windows().all(is_border)
    });
}

pub fn read(scene: &mut Scene) -> Outcome<()> {
    let rules = scene.prose.line_rules();
    let mut coloured = Vec::new();
    for line in take(&mut scene.lines) {
        if let Some(kind) = corner_to_corner(&line, scene.size) {
            add_diagonal(kind, line, scene)?;
        } else if !add_between(&line, &rules, scene)? {
            coloured.push(line);
        }
    }
    let hues = coloured.iter().map(|line| line.hue).unique().collect_vec();
    let mut found = Vec::new();
    for line in coloured {
        match (&line.path, meanings(line.hue, &hues, &rules)) {
            (Some(path), meanings) if !meanings.is_empty() => {
                found.extend(meanings.into_iter().map(|(kind, value)| (kind, value, path.clone())));
            }
            (path, _) => {
                let cells = CellSet::from_iter(path.iter().flatten());
                match diagonal_through(cells, scene.size) {
                    Some(kind) => add_diagonal(kind, line, scene)?,
                    None => scene.lines.push(line),
                }
            }
        }
    }
    // Strokes that meet may be one line or two, which is all the same only for whispers.
    let ends = found.iter().filter(|(kind, ..)| *kind == &RENBAN);
    let mut ends = ends.flat_map(|(.., path)| [path[0], path[path.len() - 1]].into_iter().dedup());
    if !ends.all_unique() {
        scene.draft.doubt("lines that meet, and may be one");
    }
    found.into_iter().try_for_each(|(kind, value, path)| scene.add(kind, &path, value.as_slice()))
}

fn corner_to_corner(line: &Stroke, size: Size) -> Option<&'static Kind> {
    let (from, to) = line.ends();
    let side = size.side() as f64;
    let along = |step: usize| {
        let part = (step as f64 + 0.5) / side;
        from.moved((to.row - from.row) * part, (to.column - from.column) * part).cell(size)
    };
    let is_on_diagonal = |point: &Point| {
        (point.row - point.column).abs() < 0.1 || (point.row + point.column - side).abs() < 0.1
    };
    let is_whole = from.distance(to) > side - 0.4 && line.points.iter().all(is_on_diagonal);
    diagonal_through((0..size.side()).filter_map(along).collect(), size).filter(|_| is_whole)
}

fn add_diagonal(kind: &'static Kind, line: Stroke, scene: &mut Scene) -> Outcome<()> {
    match () {
        _ if scene.draft.has(kind) => {}
        _ if scene.allows(kind) => scene.add(kind, &[], &[])?,
        _ => scene.lines.push(line),
    }
    Ok(())
}

/// Says whether the line runs from circle to circle, and was added as a clue for each stretch.
fn add_between(line: &Stroke, rules: &[LineRule], scene: &mut Scene) -> Outcome<bool> {
    let is_taken = rules.iter().any(|rule| rule.kind != &BETWEEN && rule.hue == Some(line.hue));
    let is_stated =
        |hue| rules.iter().any(|rule| rule.kind == &BETWEEN && (!is_taken || rule.hue == hue));
    let Some(path) = line.path.as_ref().filter(|_| is_stated(Some(line.hue))) else {
        return Ok(false);
    };
    let circles = scene.marks.iter().enumerate().filter(|(_, mark)| mark.is_round);
    let circles =
        Vec::from_iter(circles.filter_map(|(i, mark)| Some((i, mark.lone_cell(scene.size)?))));
    let circle = |cell: &Cell| circles.iter().find(|(_, at)| at == cell).map(|&(index, _)| index);
    let stops =
        path.iter().enumerate().filter_map(|(at, cell)| Some((at, circle(cell)?))).collect_vec();
    if stops.first().zip(stops.last()).map(|(first, last)| last.0 - first.0) != Some(path.len() - 1)
    {
        return Ok(false);
    }
    for ((from, first), (to, second)) in stops.into_iter().tuple_windows() {
        (scene.marks[first].is_used, scene.marks[second].is_used) = (true, true);
        scene.add(&BETWEEN, &path[from..=to], &[])?;
    }
    Ok(true)
}

/// The kinds and values that the rules give to lines of this colour. `drawn` has every line's colour.
fn meanings(hue: Hue, drawn: &[Hue], rules: &[LineRule]) -> Vec<(&'static Kind, Option<u16>)> {
    let rules = rules.iter().filter(|rule| rule.kind != &BETWEEN).collect_vec();
    let has_no_colour =
        |rule: &LineRule| rules.iter().all(|other| other.kind != rule.kind || other.hue.is_none());
    // From the surest to the least sure. The first test that any rule passes decides.
    let tests: [&dyn Fn(&LineRule) -> bool; 4] = [
        &|rule| rule.hue == Some(hue),
        &|rule| rule.hue.is_some_and(|named| named.is_near(hue) && !drawn.contains(&named)),
        &|rule| has_no_colour(rule) && rule.usual_hue == hue,
        &|rule| has_no_colour(rule) && rules.iter().all(|other| other.kind == rule.kind),
    ];
    let passed = tests.iter().map(|test| rules.iter().filter(|rule| test(rule)).collect_vec());
    let passed = passed.into_iter().find(|passed| !passed.is_empty()).unwrap_or_default();
    // A heading may name the colour, and the sentence after it the number.
    let uncoloured = rules.iter().filter(|rule| rule.hue.is_none());
    let least = passed.iter().copied().chain(uncoloured).find_map(|rule| rule.value);
    let kinds = passed.iter().map(|rule| rule.kind).unique_by(|kind| kind.name);
    kinds.map(|kind| (kind, least.filter(|_| kind == &WHISPERS))).collect()
}
