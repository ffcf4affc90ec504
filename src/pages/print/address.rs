//! An order in the page's address, so that a reload, Back or a bookmark makes the same set again.

use js_sys::encode_uri_component;
use nonet_generator::Variety;
use nonet_grid::query_value;
use nonet_layout::{Size, Snapshot};
use nonet_print::{Binding, ImageFormat, Order, Paper, Solutions, Source, Style};
use nonet_workers::documents::PrintRequest;

use crate::route::{Route, site};

const BINDINGS: [(&str, Binding); 2] = [("on", Binding::Booklet), ("fold", Binding::Folded)];
const IMAGES: [(&str, Option<ImageFormat>); 2] =
    [("svg", Some(ImageFormat::Svg)), ("png", Some(ImageFormat::Png))];
const SOLUTIONS: [(&str, Solutions); 3] =
    [("sheets", Solutions::Sheets), ("file", Solutions::File), ("none", Solutions::None)];

/// It leaves out whatever of the kind and the style is as usual.
pub fn write(
    PrintRequest { order, source, style, progress, images }: &PrintRequest,
    code: &str,
) -> String {
    let (variety, technique) = (source.variety(), source.technique().map_or("", |own| own.id()));
    let only_if = |is_so: bool, value: &str| if is_so { value.to_owned() } else { String::new() };
    let pairs = [
        ("list", only_if(matches!(source, Source::Given(_)) && progress.is_none(), "on")),
        ("size", only_if(variety != Variety::CLASSIC, &variety.size().side().to_string())),
        ("rules", variety.rule_ids()),
        ("technique", technique.to_owned()),
        ("set", code.to_owned()),
        ("per-page", order.per_page.to_string()),
        ("paper", order.paper.id().to_owned()),
        ("solutions", name_of(&SOLUTIONS, order.solutions)),
        ("qr", if order.site.is_some() { "on" } else { "off" }.to_owned()),
        ("booklet", name_of(&BINDINGS, style.binding)),
        ("images", name_of(&IMAGES, *images)),
        ("large-print", only_if(style.large_print, "on")),
        ("start", only_if(style.first_number != 1, &style.first_number.to_string())),
        ("name-line", only_if(style.name_line, "on")),
        ("footer", only_if(!style.footer, "off")),
    ];
    let pairs = pairs.into_iter().filter(|(_, value)| !value.is_empty());
    let pairs = pairs.chain([("title", encode_uri_component(&order.title).into())]);
    let pairs = pairs.map(|(name, value)| format!("{name}={value}"));
    let query = Vec::from_iter(progress.iter().map(Snapshot::to_query).chain(pairs));
    format!("{}?{}", Route::PRINT, query.join("&"))
}

/// The last order, with whatever the query names. Its `set` needs a worker to read.
pub fn read(query: &str, last: PrintRequest) -> PrintRequest {
    let value = |name| query_value(query, name);
    let switch = |name| value(name).map(|switch| switch == "on");
    let per_page = value("per-page").and_then(|count| count.parse().ok());
    let paper =
        Paper::ALL.iter().copied().find(|paper| value("paper").as_deref() == Some(paper.id()));
    let order = Order {
        per_page: per_page
            .filter(|count| Order::PER_PAGE.contains(count))
            .unwrap_or(last.order.per_page),
        paper: paper.unwrap_or(last.order.paper),
        solutions: named(&SOLUTIONS, value("solutions")).unwrap_or(last.order.solutions),
        site: switch("qr").map_or(last.order.site, |is_on| is_on.then(site)),
        title: value("title").unwrap_or(last.order.title),
        ..last.order
    };
    let (mut style, images) =
        if value("set").is_some() { (Style::default(), None) } else { (last.style, last.images) };
    style.binding = named(&BINDINGS, value("booklet")).unwrap_or(style.binding);
    style.large_print = switch("large-print").unwrap_or(style.large_print);
    style.first_number =
        value("start").and_then(|number| number.parse().ok()).unwrap_or(style.first_number);
    style.name_line = switch("name-line").unwrap_or(style.name_line);
    style.footer = switch("footer").unwrap_or(style.footer);

    let size = value("size").and_then(|side| Size::new(side.parse().ok()?)).unwrap_or_default();
    let variety = Variety::parse(size, &value("rules").unwrap_or_default()).unwrap_or_default();
    let source = match (last.source, value("technique").and_then(|id| id.parse().ok())) {
        (given @ Source::Given(_), _) => given,
        (_, Some(technique)) => Source::Needing(variety, technique),
        (_, None) => Source::New(variety),
    };
    let images = named(&IMAGES, value("images")).unwrap_or(images);
    PrintRequest { order, source, style, progress: last.progress, images }
}

fn name_of<T: PartialEq>(names: &[(&str, T)], value: T) -> String {
    names.iter().filter(|(_, other)| *other == value).map(|&(name, _)| name).collect()
}

fn named<T: Copy>(names: &[(&str, T)], name: Option<String>) -> Option<T> {
    names.iter().find(|(other, _)| Some(*other) == name.as_deref()).map(|&(_, value)| value)
}
