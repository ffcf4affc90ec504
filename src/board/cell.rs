//! The cells are the one view that is patched by hand. As components, each would need a
//! memo and several effects, and running those after a key takes longer than a frame on a slow phone.

use leptos::prelude::document;
use nonet_game::{Colour, NoteStyle};
use nonet_layout::{CellSet, Digit, Size};
use nonet_logic::Role;
use nonet_play::{CellView, Flag, Ring, Scene, Shade, note_place};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;

use super::GridAndClues;

/// Fills the grid with rows of blank cells, and returns the cells by index.
pub fn build(grid: &Element, size: Size) -> Vec<Element> {
    grid.set_text_content(None);
    let mut cells = Vec::new();
    for _ in 0..size.side() {
        let row = append(grid, "div", &[("role", Some("row"))]);
        for _ in 0..size.side() {
            let index = cells.len().to_string();
            cells.push(append(
                &row,
                "div",
                &[("role", Some("gridcell")), ("data-cell", Some(&index))],
            ));
        }
    }
    cells
}

/// Redraws the cells that differ between the scene `shown` and the new one. Those `tagged` have a
/// number in their corner.
pub fn patch(elements: &[Element], shown: Option<&Scene>, scene: &Scene, tagged: CellSet) {
    let size = scene.size();
    // A cell's label tells of its clues too.
    let has_same_clues = shown.is_some_and(|old| {
        GridAndClues::of(old) == GridAndClues::of(scene)
            && (&old.broken_clues, &old.spare_clues) == (&scene.broken_clues, &scene.spare_clues)
    });
    for (cell, element) in size.cells().zip(elements) {
        let (view, before) =
            (&scene.cells[cell.index()], shown.map(|old| &old.cells[cell.index()]));
        let is_cursor = scene.cursor == cell;
        if shown.is_none_or(|old| (old.cursor == cell) != is_cursor) {
            set(element, &[("tabindex", Some(if is_cursor { "0" } else { "-1" }))]);
        }
        if has_same_clues && before == Some(view) {
            continue;
        }
        set(
            element,
            &[
                ("class", Some(&classes(view, tagged.contains(cell)))),
                ("data-colour", view.colour.map(Colour::name)),
                ("aria-label", Some(&scene.label(cell))),
                ("aria-selected", Some(if view.selected { "true" } else { "false" })),
                ("aria-readonly", view.given.then_some("true")),
            ],
        );
        // Selection and shading change far more often than what is written in a cell.
        let writing = glyphs(view, size);
        if before.map(|view| glyphs(view, size)).unwrap_or_default() != writing {
            element.set_text_content(None);
            writing.iter().for_each(|glyph| glyph.draw_in(element, size));
        }
    }
}

fn append(parent: &Element, tag: &str, attributes: &[(&str, Option<&str>)]) -> Element {
    let element = document().create_element(tag).unwrap_throw();
    set(&element, attributes);
    _ = parent.append_child(&element);
    element
}

/// Writes only what differs, because a screen reader may announce any write.
fn set(element: &Element, attributes: &[(&str, Option<&str>)]) {
    for &(name, value) in attributes {
        _ = match value {
            _ if element.get_attribute(name).as_deref() == value => continue,
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        };
    }
}

/// One digit drawn in a cell. Its class and its value fix its place.
#[derive(PartialEq)]
struct Glyph {
    digit: Digit,
    /// A hint's letter, which is drawn in the digit's place.
    letter: Option<char>,
    class: String,
    colour: Option<Colour>,
}

impl Glyph {
    fn draw_in(&self, cell: &Element, size: Size) {
        let (digit, letter) = (self.digit.to_string(), self.letter.map(String::from));
        let is_note = self.class.starts_with("note");
        let style =
            if self.class.contains("corner") { NoteStyle::Corner } else { NoteStyle::Centre };
        let place = is_note.then(|| place_style(size, self.digit, style));
        let attributes = [
            ("style", place.as_deref()),
            ("class", Some(&*self.class)),
            ("data-digit", Some(&digit)),
            ("data-letter", letter.as_deref()),
            ("data-colour", self.colour.map(Colour::name)),
        ];
        let element = append(cell, "span", &attributes);
        // CSS draws a note's digit. As text, a cell's notes would read as one number that its label lacks.
        if !is_note {
            element.set_text_content(Some(&digit));
        }
    }
}

/// The CSS that says where a note lies.
pub fn place_style(size: Size, digit: Digit, style: NoteStyle) -> String {
    let [x, y] = note_place(size, digit, style);
    format!("--x:{x};--y:{y}")
}

fn glyphs(view: &CellView, size: Size) -> Vec<Glyph> {
    let mut glyphs = digit_glyphs(view);
    let place = view.letter.and_then(|_| view.letter_place(size));
    glyphs.extend(place.map(|digit| Glyph { letter: view.letter, ..plain(digit, "note letter") }));
    glyphs
}

fn plain(digit: Digit, class: &str) -> Glyph {
    Glyph { digit, letter: None, class: class.to_owned(), colour: None }
}

fn digit_glyphs(view: &CellView) -> Vec<Glyph> {
    if let Some(digit) = view.digit {
        return vec![plain(digit, "digit")];
    }
    // A large digit would hide any other candidates that the hint speaks of.
    let placed = Digit::all().find(|digit| view.marks[digit.index()] == Some(Role::Place));
    if let Some(digit) = placed.filter(|_| !view.marks.contains(&Some(Role::Key))) {
        return vec![plain(digit, "digit proposed")];
    }
    let notes = view.notes;
    let mut glyphs = Vec::new();
    for digit in Digit::all() {
        let note = |style| Glyph {
            digit,
            letter: None,
            class: joined(&[
                ("note", true),
                (style, true),
                ("like", view.highlight == Some(digit)),
                ("clashing", view.clashing_notes.contains(digit)),
            ]),
            colour: notes.colours[digit.index()],
        };
        match view.marks[digit.index()] {
            Some(Role::RuledOut) => glyphs.push(plain(digit, "note centre crossed")),
            Some(role) => {
                glyphs.push(plain(digit, &format!("note centre mark {}", mark_class(role))))
            }
            None if notes.centre.contains(digit) => glyphs.push(note("centre")),
            None if notes.crossed.contains(digit) => glyphs.push(note("centre crossed")),
            None => {}
        }
        if notes.corner.contains(digit) && !has_marks(view) {
            glyphs.push(note("corner"));
        }
    }
    glyphs
}

pub fn mark_class(role: Role) -> &'static str {
    match role {
        Role::Remove => "removed",
        Role::RuledOut => "crossed",
        Role::Extra => "extra",
        Role::Place => "key placed",
        Role::False => "false",
        Role::Colour(tint) => tint.name(),
        _ => "key",
    }
}

fn has_marks(view: &CellView) -> bool {
    view.marks.iter().any(Option::is_some)
}

fn classes(view: &CellView, is_tagged: bool) -> String {
    let time = match view.shade {
        Some(Shade::Time(share)) => format!("time time-{share}"),
        _ => String::new(),
    };
    joined(&[
        ("cell", true),
        ("given", view.given),
        ("tagged", is_tagged),
        ("like", view.digit.is_some() && view.highlight == view.digit),
        ("conflict", view.conflict),
        ("wrong", view.wrong),
        ("crowded", !view.notes.corner.is_empty() && !has_marks(view)),
        ("peer", view.shade == Some(Shade::Peer)),
        ("area", view.shade == Some(Shade::Area)),
        ("reach", view.shade == Some(Shade::Reach)),
        ("possible", view.shade == Some(Shade::Possible)),
        (&time, !time.is_empty()),
        ("two-left", view.is_pair),
        ("opens", view.opens),
        (view.flag.map_or("", Flag::id), view.flag.is_some()),
        ("pattern", view.ring == Some(Ring::Pattern)),
        ("witness", view.ring == Some(Ring::Witness)),
    ])
}

pub fn joined(classes: &[(&str, bool)]) -> String {
    let on: Vec<_> = classes.iter().filter(|(_, on)| *on).map(|(name, _)| *name).collect();
    on.join(" ")
}
