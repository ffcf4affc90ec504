//! A layout's sketch as SVG, in hundredths of a cell. `sketch.css` gives each paint its colour.

use leptos::prelude::*;
use nonet_layout::{Figure, Paint, Point, Puzzle, Sketch};

/// A line this thin is drawn one pixel wide at any scale, so that it stays crisp.
const HAIR: f32 = 0.025;

/// How a path is drawn. Neighbours that are drawn alike become one path.
#[derive(Clone, Copy, PartialEq)]
struct Style {
    paint: Paint,
    /// None if it is filled.
    width: Option<f32>,
    is_dashed: bool,
    /// It follows the grid's lines.
    is_square: bool,
}

/// A figure, after its path unless it is a text.
type Part<'a> = (Option<(Style, String)>, &'a Figure);

fn style_of((path, _): &Part) -> Option<Style> {
    path.as_ref().map(|&(style, _)| style)
}

pub fn figures(sketch: &Sketch) -> impl IntoView + use<> {
    let all = Vec::from_iter(sketch.figures().map(|figure| (path_of(figure), figure)));
    let draw = |run: &[Part]| match style_of(&run[0]) {
        Some(style) => {
            path(style, run.iter().filter_map(|(path, _)| Some(&*path.as_ref()?.1)).collect())
                .into_any()
        }
        None => run.iter().filter_map(|(_, figure)| label(figure)).collect_view().into_any(),
    };
    all.chunk_by(|a, b| style_of(a) == style_of(b)).map(draw).collect_view()
}

/// A small picture of a puzzle. A lone given also crosses out the cells that only a rule keeps it from.
#[component]
pub fn PuzzlePicture(puzzle: Puzzle) -> impl IntoView {
    let (mut sketch, givens, size) = (puzzle.sketch(), puzzle.grid(), puzzle.size());
    let plain = nonet_layout::Layout::plain(size);
    let kept_from =
        givens.filled().single().map(|cell| puzzle.layout().peers(cell) - plain.peers(cell));
    let crosses = kept_from.into_iter().flatten().map(|cell| (cell, "×".to_owned()));
    for (cell, text) in
        givens.digits().map(|given| (given.cell, given.digit.to_string())).chain(crosses)
    {
        let centre = sketch.centre(cell);
        sketch.over.push(Figure::Label { text, centre, size: 0.66, angle: 0.0, paint: Paint::Ink });
    }
    let [left, top, right, bottom] = sketch.margins().map(|margin| 100.0 * margin + 5.0);
    let side = 100.0 * size.side() as f32;
    let view_box = format!("-{left} -{top} {} {}", left + side + right, top + side + bottom);
    view! {
        <span class="puzzle-picture">
            <svg class="sketch" viewBox=view_box aria-hidden="true">
                {figures(&sketch)}
            </svg>
        </span>
    }
}

fn path_of(figure: &Figure) -> Option<(Style, String)> {
    let style = |paint, width| Style { paint, width, is_dashed: false, is_square: false };
    Some(match *figure {
        Figure::Line { ref points, width, paint } => {
            let is_square = points.iter().flatten().all(|at| at.fract() == 0.0)
                && points
                    .windows(2)
                    .all(|ends| ends[0][0] == ends[1][0] || ends[0][1] == ends[1][1]);
            (Style { is_square, ..style(paint, Some(width)) }, through(points))
        }
        Figure::Dashes { ends, width, .. } => (
            Style { is_dashed: true, is_square: true, ..style(Paint::Ink, Some(width)) },
            through(&ends),
        ),
        Figure::Disc { centre, radius, paint } => {
            (style(paint, Some(2.0 * radius)), through(&[centre; 2]))
        }
        Figure::Block { centre: [x, y], size: [width, height], paint } => {
            let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
            (
                style(paint, None),
                through(&corners.map(|[a, b]| [x + a * width, y + b * height])) + "z",
            )
        }
        Figure::Polygon { ref points, paint } => (style(paint, None), through(points) + "z"),
        _ => return None,
    })
}

fn through(points: &[Point]) -> String {
    let pairs = points.iter().map(|&[x, y]| format!("{} {} ", scaled(x), scaled(y)));
    format!("M{}", String::from_iter(pairs))
}

fn scaled(length: f32) -> f32 {
    (length * 1000.0).round() / 10.0
}

fn path(style: Style, outline: String) -> impl IntoView {
    let Style { paint, width, is_dashed, is_square } = style;
    let class = super::joined(&[
        (paint_class(paint), true),
        (if width.is_some() { "stroked" } else { "filled" }, true),
        ("hair", width.is_some_and(|width| width <= HAIR)),
        ("dashes", is_dashed),
        ("crisp", is_square),
    ]);
    view! { <path class=class d=outline color=own_colour(paint) stroke-width=width.map(scaled) /> }
}

fn label(figure: &Figure) -> Option<impl IntoView + use<>> {
    let Figure::Label { ref text, centre: [x, y], size, angle, paint } = *figure else {
        return None;
    };
    let place = format!("translate({} {}) rotate({angle})", scaled(x), scaled(y));
    Some(view! {
        <text
            class=paint_class(paint)
            color=own_colour(paint)
            transform=place
            font-size=scaled(size)
            dy="0.36em"
        >
            {text.clone()}
        </text>
    })
}

fn own_colour(paint: Paint) -> Option<String> {
    let Paint::Colour([red, green, blue]) = paint else { return None };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

fn paint_class(paint: Paint) -> &'static str {
    match paint {
        Paint::Rule => "in-rule",
        Paint::Paper => "in-paper",
        Paint::Shade => "in-shade",
        Paint::Grey => "in-grey",
        Paint::Blue => "in-blue",
        Paint::Green => "in-green",
        Paint::Purple => "in-purple",
        Paint::Black => "in-black",
        Paint::White => "in-white",
        Paint::Colour(_) => "in-own",
        _ => "in-ink",
    }
}
