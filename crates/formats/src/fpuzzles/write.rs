//! Writes f-puzzles' JSON.

use nonet_layout::{Cell, Clue, Layout, Puzzle, Shape, Size, Value};
use serde_json::{Value as Json, json};

use super::clues::DIRECTIONS;
use crate::json::Object;

/// Keys that f-puzzles itself lacks, with the colours in which its extensions draw their lines.
pub const DRAWN_TWICE: [(&str, &str); 3] =
    [("renban", "#F067F0"), ("whispers", "#67F067"), ("regionsumline", "#2ECBFF")];

pub fn write(puzzle: &Puzzle) -> Object {
    let (size, details) = (puzzle.size(), puzzle.details());
    let mut object = Object::new();
    object.insert("size".into(), size.side().into());
    object.insert("grid".into(), grid(puzzle));
    for (key, text) in [("title", &details.title), ("author", &details.author)] {
        object.extend((!text.is_empty()).then(|| (key.to_owned(), text.clone().into())));
    }
    for clue in puzzle.layout().clues() {
        match clue.kind.shape {
            Shape::Global => _ = object.insert(clue.kind.key.into(), true.into()),
            Shape::Negative => append(&mut object, "negative", clue.kind.key.into()),
            _ => append(&mut object, clue.kind.key, item(clue, size)),
        }
    }
    object
}

/// With the rules stated and every line drawn, so that a person who opens it sees them all.
pub fn write_for_players(puzzle: &Puzzle) -> Object {
    let (mut object, layout, rules) = (write(puzzle), puzzle.layout(), &puzzle.details().rules);
    let rules = if rules.trim().is_empty() { name_rules(layout) } else { rules.clone() };
    object.insert("ruleset".into(), rules.into());
    for (key, colour) in DRAWN_TWICE {
        for clue in layout.clues().iter().filter(|clue| clue.kind.key == key) {
            let path = names(&clue.cells, layout.size());
            append(
                &mut object,
                "line",
                json!({ "lines": [path], "outlineC": colour, "width": 0.3 }),
            );
        }
    }
    object
}

/// What stands in for the rules of a setter who wrote none.
pub fn name_rules(layout: &Layout) -> String {
    Vec::from_iter(["Normal sudoku"].into_iter().chain(layout.rules())).join(", ") + " rules apply."
}

fn append(object: &mut Object, key: &str, item: Json) {
    if let Json::Array(list) = object.entry(key).or_insert(json!([])) {
        list.push(item);
    }
}

fn grid(puzzle: &Puzzle) -> Json {
    let (layout, is_jigsaw) = (puzzle.layout(), puzzle.layout().is_jigsaw());
    let squares = puzzle.givens().iter().zip(layout.regions()).map(|(&given, &region)| {
        let mut square =
            if given == 0 { json!({}) } else { json!({ "value": given, "given": true }) };
        if is_jigsaw {
            square["region"] = region.into();
        }
        square
    });
    Vec::from_iter(squares).chunks(layout.size().side()).collect()
}

fn item(Clue { kind, cells, values, .. }: &Clue, size: Size) -> Json {
    let mut item = match kind.shape {
        Shape::Arrow => {
            let (circle, path) = cells.split_at(values[0].into());
            return json!({ "cells": names(circle, size), "lines": [names(path, size)] });
        }
        Shape::Line => json!({ "lines": [names(cells, size)] }),
        Shape::Cell => json!({ "cell": size.name(cells[0]) }),
        Shape::Straight => {
            let ((row, column), next) = (place(cells[0], size), place(cells[1], size));
            json!({ "cell": name_before(cells[0], (next.0 - row, next.1 - column), size) })
        }
        Shape::Diagonal => {
            let is_along = |&(_, (down, right)): &(&str, (isize, isize))| {
                size.ray(cells[0], (down, right)) == *cells
                    && size.step(cells[0], (-down, -right)).is_none()
            };
            let (direction, step) = DIRECTIONS.into_iter().find(is_along).unwrap_or(DIRECTIONS[0]);
            let cell = name_before(cells[0], step, size);
            json!({ "cell": cell, "direction": direction, "cells": names(cells, size) })
        }
        _ => json!({ "cells": names(cells, size) }),
    };
    match (kind.value, values.first()) {
        (Value::Digits, _) => item["values"] = json!(values),
        (Value::Letter(letters), Some(value)) => {
            let letter = letters.iter().find(|(_, known)| known == value);
            item["value"] = json!(letter.map(|(letter, _)| letter));
        }
        (_, Some(value)) => item["value"] = value.to_string().into(),
        (_, None) => {}
    }
    item
}

fn names(cells: &[Cell], size: Size) -> Json {
    cells.iter().map(|&cell| size.name(cell)).collect()
}

fn place(cell: Cell, size: Size) -> (isize, isize) {
    let (row, column) = size.place(cell);
    (row as isize, column as isize)
}

/// The name of the place outside the grid from which this step leads to the cell.
fn name_before(cell: Cell, (down, right): (isize, isize), size: Size) -> String {
    let (row, column) = place(cell, size);
    format!("R{}C{}", row + 1 - down, column + 1 - right)
}
