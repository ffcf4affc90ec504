//! A puzzle's drawings as SudokuPad shows them.

use itertools::Itertools;
use nonet_layout::{CellSet, Figure, Paint, Point, Size, Sketch};
use serde_json::Value as Json;

use crate::Outcome;
use crate::colour::Colour;
use crate::draft::Draft;
use crate::drawn::{Canvas, Layer, Shape, ink, listed, number, outlines};
use crate::json::{self, items};

/// Thicknesses, font sizes and paths are in pixels, of which a cell has this many.
const PIXELS: f32 = 64.0;

/// All but the clues, and the drawing.
pub fn read(puzzle: &Json) -> Outcome<(Draft, Sketch)> {
    let mut draft = super::read_cells(&puzzle["cells"])?;
    let (size, mut canvas) = (draft.size, Canvas::new(draft.size));
    // A fact that is refused is only a rule that the player will follow alone.
    let lists = [puzzle, &puzzle["metadata"], &puzzle["metaData"]];
    for (name, fact) in lists.into_iter().filter_map(Json::as_object).flatten() {
        _ = draft.describe(name, fact);
    }
    listed(&puzzle["global"]).for_each(|name| _ = draft.describe(&json::text(name), &true.into()));
    canvas.clues(draft.clues());

    listed(&puzzle["underlays"]).for_each(|item| draw_shape(item, Layer::Shapes, &mut canvas));
    listed(&puzzle["lines"]).for_each(|item| draw_line(item, false, &mut canvas));
    listed(&puzzle["arrows"]).for_each(|item| draw_line(item, true, &mut canvas));
    for cage in listed(&puzzle["cages"]) {
        if draft.describe_from_cage(&cage["value"]) == Ok(false) {
            draw_cage(cage, &mut canvas);
        }
    }
    listed(&puzzle["overlays"]).for_each(|item| draw_shape(item, Layer::Over, &mut canvas));
    for (cell, square) in size.cells().zip(json::squares(&puzzle["cells"])?) {
        let marks = ["centremarks", "pencilMarks", "candidates"].map(|key| items(&square[key]));
        canvas.marks(cell, &marks.into_iter().flatten().map(json::text).join(""));
    }

    let regions = Vec::from_iter(listed(&puzzle["regions"]).map(|region| cells(region, size)));
    let label = |cell| regions.iter().position(|region| region.contains(cell));
    draft.regions = size.cells().map(|cell| label(cell).map_or(u8::MAX, |at| at as u8)).collect();
    Ok((draft, canvas.finish(regions)))
}

/// Those of the list that are on the grid.
fn cells(list: &Json, size: Size) -> CellSet {
    let cell = |place: &Json| {
        let index = |axis: usize| json::text(&place[axis]).parse().ok();
        size.cell(index(0)?, index(1)?)
    };
    items(list).iter().filter_map(cell).collect()
}

/// SudokuPad has the row first.
fn point(place: &Json) -> Option<Point> {
    Some([json::number(&place[1])? as f32, json::number(&place[0])? as f32])
}

fn layer(item: &Json, default: Layer) -> Layer {
    match item["target"].as_str() {
        Some("background") => Layer::Wash,
        Some("underlay" | "cell-colors") => Layer::Shapes,
        Some("arrows" | "cages") => Layer::Lines,
        Some("overlay" | "cell-grids") => Layer::Over,
        _ => default,
    }
}

/// The first of these fields that the item has.
fn either<'a>(item: &'a Json, keys: &[&str]) -> &'a Json {
    keys.iter().find_map(|&key| item.get(key)).unwrap_or(&Json::Null)
}

/// The colour with the item's own opacities, overall and under this key. None if nothing shows.
fn faded(colour: Option<Colour>, item: &Json, key: &str) -> Option<Colour> {
    let opacity = number(&item["opacity"], 1.0) * number(&item[key], 1.0);
    colour.filter(|_| opacity > 0.0).map(|own| if opacity < 1.0 { own.faded(opacity) } else { own })
}

fn draw_cage(cage: &Json, canvas: &mut Canvas) {
    let cells = cells(&cage["cells"], canvas.size());
    match cage["style"].as_str() {
        _ if json::is_true(&cage["hidden"]) => {}
        Some("hidden") => {}
        Some("extraregion" | "windoku") => cells.iter().for_each(|c| canvas.shade(c, Paint::Shade)),
        _ => {
            let outline = ink(either(cage, &["borderColor", "outlineC"]));
            canvas.cage(cells, &json::text(&cage["value"]), outline);
        }
    }
}

fn draw_line(item: &Json, is_arrow: bool, canvas: &mut Canvas) {
    let (layer, colour) = (layer(item, Layer::Lines), either(item, &["color", "stroke"]));
    let colour = if colour.is_null() { Some(Colour::BLACK) } else { Colour::of(colour) };
    let paint = faded(colour, item, "stroke-opacity").map(Colour::paint);
    let width = number(either(item, &["thickness", "stroke-width"]), 1.0) / PIXELS;
    let mut strokes = outlines(&json::text(&item["d"]));
    strokes.iter_mut().flatten().flatten().for_each(|length| *length /= PIXELS);
    if strokes.is_empty() {
        strokes.push(items(&item["wayPoints"]).iter().filter_map(point).collect());
    }
    for points in strokes {
        let fill = faded(Colour::of(&item["fill"]), item, "fill-opacity");
        if let Some(fill) = fill.filter(|_| points.len() > 2) {
            let layer = if fill.is_translucent() { Layer::Wash } else { layer };
            canvas.add(layer, Figure::Polygon { points: points.clone(), paint: fill.paint() });
        }
        match paint {
            Some(paint) if is_arrow => {
                let head = 0.7 * number(either(item, &["headLength", "hl"]), 0.3);
                canvas.arrow(layer, points, head, width, paint);
            }
            Some(paint) => canvas.line(layer, points, width, paint),
            None => {}
        }
    }
}

fn draw_shape(item: &Json, default: Layer, canvas: &mut Canvas) {
    let Some(centre) = point(&item["center"]) else { return };
    let (size, angle) =
        (["width", "height"].map(|key| number(&item[key], 0.0)), number(&item["angle"], 0.0));
    let radius = match json::is_true(&item["rounded"]) {
        true => number(&item["roundedRadius"], f32::MAX) / PIXELS,
        false => 0.0,
    };
    let fill = Colour::of(&item["backgroundColor"]).map(Colour::as_fill);
    let fill = faded(fill, item, "fill-opacity");
    let thickness = number(either(item, &["borderSize", "thickness"]), 2.0) / PIXELS;
    let border =
        Colour::of(&item["borderColor"]).filter(|_| item["borderColor"] != item["backgroundColor"]);
    let border = faded(border, item, "stroke-opacity").map(|colour| (colour.paint(), thickness));
    Shape { centre, size, radius, angle, fill, border }.draw(layer(item, default), canvas);

    if !item["text"].is_null() {
        // SudokuPad outlines a text in white, so that black shows on black.
        let is_on_ink = fill.is_some_and(|fill| fill.paint() == Paint::Ink);
        let paint = ink(either(item, &["textColor", "color"]))
            .map(|paint| if is_on_ink && paint == Paint::Ink { Paint::Paper } else { paint });
        let (text, size) =
            (json::text(&item["text"]), number(either(item, &["fontSize", "fs"]), 24.0) / PIXELS);
        paint.into_iter().for_each(|paint| canvas.text(&text, centre, size, angle, paint));
    }
}
