//! A puzzle's clues and drawings as SudokuPad shows them.

use std::collections::HashSet;

use itertools::Itertools;
use nonet_layout::{Cell, CellSet, Clue, Kind, Layout, Paint, Point, Size, Sketch, kinds};
use serde_json::Value as Json;

use super::write::DRAWN_TWICE;
use super::{HARMLESS, clues, field, read_grid};
use crate::Outcome;
use crate::colour::Colour;
use crate::draft::Draft;
use crate::drawn::{Canvas, Layer, Shape, ink, listed, number};
use crate::json::{self, Object, items};

/// The keys that only draw, from the bottom up.
const DRAWINGS: [&str; 5] = ["line", "rectangle", "circle", "cage", "text"];
/// The clues that f-puzzles has and Nonet lacks.
const OWN_CLUES: [&str; 3] = ["minimum", "maximum", "clone"];
/// The label of the cells that are in no region.
const NO_REGION: u8 = u8::MAX;

/// All but the clues, and the drawing. `solution` is one that was stated beside the puzzle.
pub fn read(puzzle: &Object, solution: &Json) -> Outcome<(Draft, Sketch)> {
    let mut draft = read_grid(puzzle, |cell, key, value, draft| {
        if key == "region" {
            draft.regions[cell.index()] = json::text(value).parse().unwrap_or(NO_REGION);
        }
        Ok(())
    })?;
    let (size, mut canvas) = (draft.size, Canvas::new(draft.size));
    // A fact that is refused is only a rule that the player will follow alone.
    _ = draft.describe("solution", solution);
    puzzle.iter().for_each(|(name, fact)| _ = draft.describe(name, fact));
    _ = super::read_other("negative", field(puzzle, "negative"), &mut draft);
    for (cell, square) in size.cells().zip(json::squares(field(puzzle, "grid"))?) {
        draw_square(cell, square, &mut canvas);
    }
    canvas.clues(draft.clues());

    let known =
        kinds::ALL.iter().filter(|kind| kind.has_cells()).map(|kind| kind.key).collect_vec();
    let others = puzzle.keys().map(String::as_str).filter(|key| {
        ![&known[..], &DRAWINGS, &HARMLESS].iter().any(|keys| keys.contains(key))
            && !key.starts_with("fog")
    });
    let drawings = DRAWINGS.iter().flat_map(|key| listed(field(puzzle, key)));
    let drawn = HashSet::<_>::from_iter(drawings.flat_map(places));
    for key in known.iter().copied().chain(others).chain(DRAWINGS) {
        let kind = kinds::ALL.iter().copied().find(|kind| kind.key == key && kind.has_cells());
        // Editors draw the clues that f-puzzles lacks, in the colours that the rules speak of.
        let may_be_drawn = DRAWN_TWICE.iter().any(|(twice, _)| *twice == key)
            || kind.is_none() && !DRAWINGS.contains(&key) && !OWN_CLUES.contains(&key);
        for item in listed(field(puzzle, key)) {
            let is_fact =
                key.ends_with("cage") && draft.describe_from_cage(&item["value"]) != Ok(false);
            if is_fact || may_be_drawn && places(item).all(|place| drawn.contains(&place)) {
                continue;
            }
            match kind.and_then(|kind| well_formed(kind, item, size)) {
                Some(clues) => canvas.clues(&clues),
                None => draw_item(key, item, &mut canvas),
            }
        }
    }
    let region = |label| size.all_cells().filter(|cell| draft.regions[cell.index()] == label);
    let labels = draft.regions.iter().copied().unique().filter(|&label| label != NO_REGION);
    let sketch = canvas.finish(labels.map(region));
    Ok((draft, sketch))
}

/// The item's clues, if it has any and Nonet could follow them.
fn well_formed(kind: &'static Kind, item: &Json, size: Size) -> Option<Vec<Clue>> {
    let clues = clues::read_item(kind, item, size).ok().filter(|clues| !clues.is_empty())?;
    Layout::new(size, None, clues.clone()).is_ok().then_some(clues)
}

/// The names of the cells on each of its lines, of its cells, and of its one cell.
fn places(item: &Json) -> impl Iterator<Item = &[Json]> {
    let cell = item.get("cell").map(std::slice::from_ref);
    let lists = items(&item["lines"]).iter().chain([&item["cells"]]).map(items).chain(cell);
    lists.filter(|names| !names.is_empty())
}

/// The middles of the named cells, which may be outside the grid.
fn points(names: &[Json]) -> Vec<Point> {
    let places = names.iter().filter_map(|name| clues::place(name).ok());
    places.map(|(row, column)| [column as f32 + 0.5, row as f32 + 0.5]).collect()
}

/// The middle of the item's cells, or of its one cell.
fn middle(item: &Json) -> Option<Point> {
    let points = points(item.get("cell").map_or(items(&item["cells"]), std::slice::from_ref));
    let mean = |axis: usize| points.iter().map(|at| at[axis]).sum::<f32>() / points.len() as f32;
    (!points.is_empty()).then(|| [0, 1].map(mean))
}

fn cells(names: &Json, size: Size) -> CellSet {
    items(names).iter().filter_map(|name| clues::cell(name, size).ok()).collect()
}

fn draw_square(cell: Cell, square: &Json, canvas: &mut Canvas) {
    let colour = square.get("c").filter(|c| !c.is_null()).unwrap_or(&square["cArray"][0]);
    // The oldest puzzles have a place in the editor's palette, where 0 is white.
    let paint = match colour.as_u64() {
        Some(place) => (place > 0).then_some(Paint::Shade),
        None => Colour::of(colour).map(|colour| colour.as_fill().paint()),
    };
    paint.into_iter().for_each(|paint| canvas.shade(cell, paint));
    canvas.marks(cell, &items(&square["givenPencilMarks"]).iter().map(json::text).join(""));
}

/// Draws an item that is no clue of Nonet's, by its key or else by the fields that it has.
fn draw_item(key: &str, item: &Json, canvas: &mut Canvas) {
    let (size, value) = (canvas.size(), json::text(&item["value"]));
    for path in items(&item["lines"]) {
        let paint = item.get("outlineC").map_or(Some(Paint::Grey), ink);
        let (points, width) = (points(items(path)), number(&item["width"], 0.3) / 2.0);
        paint.into_iter().for_each(|paint| canvas.line(Layer::Lines, points.clone(), width, paint));
    }
    let Some(centre) = middle(item) else { return };
    let (own, angle) = (cells(&item["cells"], size), number(&item["angle"], 0.0));
    let label = |canvas: &mut Canvas, size: f32, default: Paint| {
        let paint = item.get("fontC").map_or(Some(default), ink);
        paint.into_iter().for_each(|paint| canvas.text(&value, centre, size, angle, paint));
    };
    match key {
        "circle" | "rectangle" => {
            let size = ["width", "height"].map(|key| number(&item[key], 0.5));
            let radius = if key == "circle" { f32::MAX } else { 0.0 };
            let fill = Colour::of(&item["baseC"]).map(Colour::as_fill);
            let border = ink(&item["outlineC"]).map(|paint| (paint, 0.025));
            Shape { centre, size, radius, angle, fill, border }.draw(Layer::Over, canvas);
            label(canvas, (0.7 * size[0].min(size[1])).min(0.45), Paint::Ink);
        }
        "text" => label(canvas, 0.06 + number(&item["size"], 1.0) / 2.0, Paint::Ink),
        "minimum" | "maximum" => {
            clues::cell(&item["cell"], size)
                .into_iter()
                .for_each(|c| canvas.shade(c, Paint::Shade));
            draw_chevrons(centre, key == "maximum", canvas);
        }
        "clone" | "extraregion" => {
            let shaded = own | cells(&item["cloneCells"], size);
            shaded.iter().for_each(|cell| canvas.shade(cell, Paint::Shade));
        }
        "difference" | "ratio" | "xv" | "quadruple" => {
            let (fill, paint) = match key {
                "ratio" => (Colour::BLACK, Paint::Paper),
                _ => (Colour::WHITE, Paint::Ink),
            };
            let dot = Shape::circle(centre, if key == "quadruple" { 0.6 } else { 0.32 });
            Shape { fill: Some(fill), ..dot }.draw(Layer::Over, canvas);
            let values = items(&item["values"]).iter().map(json::text).join("");
            canvas.text(&(values + &value), centre, 0.22, 0.0, paint);
        }
        "arrow" => {
            // A thick line with a thinner one on it is a circle on one cell, and a pill on several.
            let mut points = points(items(&item["cells"]));
            points.extend(points.last().copied());
            canvas.line(Layer::Lines, points.clone(), 0.84, Paint::Rule);
            canvas.line(Layer::Lines, points, 0.77, Paint::Paper);
        }
        _ if item["cell"].is_null() => canvas.cage(own, &value, ink(&item["outlineC"])),
        _ => {
            let direction = clues::DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name);
            if let Some(&(_, (down, right))) = direction {
                let along = |far| [centre[0] + far * right as f32, centre[1] + far * down as f32];
                canvas.arrow(Layer::Over, vec![along(0.22), along(0.42)], 0.15, 0.03, Paint::Ink);
            } else if clues::cell(&item["cell"], size).is_ok() {
                Shape::circle(centre, 0.8).draw(Layer::Shapes, canvas);
            }
            label(canvas, 0.42, Paint::Ink);
        }
    }
}

/// A chevron at each side of a cell, which points to the smaller digit.
fn draw_chevrons([x, y]: Point, is_outward: bool, canvas: &mut Canvas) {
    let (base, tip) = if is_outward { (0.35, 0.44) } else { (0.44, 0.35) };
    for [right, down] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
        let at =
            |out: f32, aside: f32| [x + out * right + aside * down, y + out * down + aside * right];
        let points = vec![at(base, -0.1), at(tip, 0.0), at(base, 0.1)];
        canvas.line(Layer::Lines, points, 0.03, Paint::Ink);
    }
}
