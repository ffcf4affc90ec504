//! Drawn arrows: little killers outside the grid, and sums inside it.

use std::mem::take;

use nonet_layout::kinds::{ARROW, LITTLE_KILLER};
use nonet_layout::{Cell, Layout};

use super::picture::Stroke;
use super::recognise::Scene;
use crate::Outcome;

pub fn little_killers(scene: &mut Scene) -> Outcome<()> {
    if !scene.allows(&LITTLE_KILLER) {
        return Ok(());
    }
    for arrow in take(&mut scene.arrows) {
        match little_killer(&arrow, scene) {
            Some((cells, sum, mark)) => {
                scene.marks[mark].is_used = true;
                scene.add(&LITTLE_KILLER, &cells, &[sum])?;
            }
            None => scene.arrows.push(arrow),
        }
    }
    Ok(())
}

/// Its diagonal, its sum, and the mark that shows the sum.
fn little_killer(arrow: &Stroke, scene: &Scene) -> Option<(Vec<Cell>, u16, usize)> {
    let (tail, tip) = arrow.ends();
    let (down, right) = (tip.row - tail.row, tip.column - tail.column);
    if !tail.is_outside(scene.size) || !(0.5..2.0).contains(&(down / right).abs()) {
        return None;
    }
    // It points through a corner on the grid's edge, with its number in the cell behind.
    let (down, right) = (down.signum(), right.signum());
    let corner = tip.moved(down / 5.0, right / 5.0).corner();
    let first = corner.moved(down / 2.0, right / 2.0).cell(scene.size)?;
    let behind = corner.moved(-down / 2.0, -right / 2.0);
    let numbers = scene.marks.iter().enumerate().filter_map(|(index, mark)| {
        Some((mark.centre.distance(behind), mark.text.parse().ok()?, index))
    });
    let (_, sum, mark) =
        numbers.filter(|found| found.0 < 0.55).min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((scene.size.ray(first, (down as isize, right as isize)), sum, mark))
}

/// A circle or pill, and a path that leads out of it.
struct Shaft {
    mark: usize,
    circle: Vec<Cell>,
    path: Vec<Cell>,
}

pub fn sums(scene: &mut Scene) -> Outcome<()> {
    if scene.arrows.is_empty() || !scene.allows(&ARROW) {
        return Ok(());
    }
    let circles = circles(scene);
    let from_circle = |path: &[Cell]| {
        let (mark, circle) = circles.iter().find(|(_, circle)| circle.contains(&path[0]))?;
        let exit = path.iter().position(|cell| !circle.contains(cell))?;
        Some(Shaft { mark: *mark, circle: circle.clone(), path: path[exit - 1..].to_vec() })
    };
    let mut shafts = Vec::new();
    scene.arrows.retain(|arrow| {
        let shaft = arrow.path.as_deref().and_then(from_circle);
        shaft.map(|shaft| shafts.push(shaft)).is_none()
    });
    // The others fork from an arrow, or from a line that is drawn as the stem of several.
    let mut stems = Vec::new();
    for arrow in take(&mut scene.arrows) {
        let path = arrow.path.as_deref().unwrap_or_default();
        let on_stem = |(index, line): (usize, &Stroke)| {
            let stem = line.path.as_deref().filter(|stem| stem.last() == path.first());
            let shaft = fork(&from_circle(stem.filter(|_| line.hue == arrow.hue)?)?, path)?;
            stems.push(index);
            Some(shaft)
        };
        let on_arrow = shafts.iter().find_map(|shaft| fork(shaft, path));
        match on_arrow.or_else(|| scene.lines.iter().enumerate().find_map(on_stem)) {
            Some(shaft) => shafts.push(shaft),
            None => scene.arrows.push(arrow),
        }
    }
    let lines = take(&mut scene.lines).into_iter().enumerate();
    scene.lines = lines.filter(|(index, _)| !stems.contains(index)).map(|(_, line)| line).collect();
    for Shaft { mark, circle, path } in shafts {
        scene.marks[mark].is_used = true;
        scene.add(&ARROW, &[&circle[..], &path].concat(), &[circle.len() as u16])?;
    }
    Ok(())
}

/// Each hollow circle and pill, with its cells from the top left.
fn circles(scene: &Scene) -> Vec<(usize, Vec<Cell>)> {
    let round = scene.marks.iter().enumerate().filter(|(_, mark)| {
        let breadth = mark.width.min(mark.height);
        let is_plain = mark.is_hollow() && mark.text.is_empty() && !mark.is_turned;
        mark.is_round && is_plain && (0.55..1.05).contains(&breadth)
    });
    let circles = round.map(|(index, mark)| (index, mark.covered(scene.size)));
    circles.filter(|(_, cells)| (1..=3).contains(&cells.len())).collect()
}

fn fork(shaft: &Shaft, branch: &[Cell]) -> Option<Shaft> {
    let at = shaft.path.iter().position(|cell| Some(cell) == branch.first())?;
    let path = [&shaft.path[..at], branch].concat();
    (path.len() <= Layout::LONGEST_LINE).then(|| Shaft {
        path,
        circle: shaft.circle.clone(),
        ..*shaft
    })
}
