//! Drawn thermometers: thick lines that lead out of a filled circle of their own colour.

use std::mem::take;

use nonet_layout::Cell;
use nonet_layout::kinds::THERMO;

use super::picture::Stroke;
use super::recognise::Scene;
use crate::Outcome;
use crate::colour::Hue;

/// In SudokuPad's pixels. Thinner lines between bulbs are other clues.
const THINNEST: f64 = 5.0;

struct Thermo {
    path: Vec<Cell>,
    hue: Hue,
    thickness: f64,
}

pub fn read(scene: &mut Scene) -> Outcome<()> {
    if !scene.allows(&THERMO) {
        return Ok(());
    }
    let bulbs = Vec::from_iter(scene.marks.iter().enumerate().filter_map(|(index, mark)| {
        let hue = mark.fill.filter(|_| mark.is_round && !mark.is_hollow())?;
        Some((index, mark.lone_cell(scene.size)?, hue))
    }));
    let mut thermos = Vec::new();
    for line in take(&mut scene.lines) {
        let path = line.path.as_deref().filter(|_| line.thickness >= THINNEST).unwrap_or_default();
        let bulb_at = |at: usize| {
            let is_here = |&&(_, cell, hue): &&(usize, Cell, Hue)| {
                path.get(at) == Some(&cell) && hue == line.hue
            };
            Some((at, bulbs.iter().find(is_here)?.0))
        };
        let mut places = [0, path.len().saturating_sub(1)].into_iter().chain(0..path.len());
        let Some((at, mark)) = places.find_map(bulb_at) else {
            scene.lines.push(line);
            continue;
        };
        scene.marks[mark].is_used = true;
        // From a bulb in the middle of a line, the digits rise both ways.
        let arms = [path[at..].to_vec(), path[..=at].iter().rev().copied().collect()];
        let arms = arms.into_iter().filter(|arm| arm.len() > 1);
        thermos.extend(arms.map(|path| Thermo { path, hue: line.hue, thickness: line.thickness }));
    }
    while let Some(thermo) = thermos.pop() {
        scene
            .lines
            .retain(|line| branch(&thermo, line).map(|branch| thermos.push(branch)).is_none());
        scene.add(&THERMO, &thermo.path, &[])?;
    }
    Ok(())
}

/// The whole way from the bulb, if the line is drawn alike and has an end on the thermometer.
fn branch(thermo: &Thermo, line: &Stroke) -> Option<Thermo> {
    let is_alike = line.hue == thermo.hue && line.thickness == thermo.thickness;
    let mut path = line.path.as_ref().filter(|_| is_alike)?.clone();
    if !thermo.path.contains(&path[0]) {
        path.reverse();
    }
    let at = thermo.path.iter().position(|&cell| cell == path[0])?;
    Some(Thermo { path: [&thermo.path[..at], &path].concat(), ..*thermo })
}
