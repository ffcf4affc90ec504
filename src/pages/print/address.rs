//! An order in the page's address, so that a reload, Back or a bookmark makes the same set again.

use js_sys::encode_uri_component;
use nonet_generator::Variety;
use nonet_grid::query_value;
use nonet_layout::{Size, Snapshot};
use nonet_print::{Order, Paper, Solutions};
use nonet_workers::documents::Sheets;

use crate::route::{Route, site};

const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];
const SOLUTIONS: [(&str, Solutions); 3] =
    [("sheets", Solutions::Sheets), ("file", Solutions::File), ("none", Solutions::None)];

pub fn write(Sheets { order, variety, given }: &Sheets, code: &str) -> String {
    let kind = [("size", variety.size().side().to_string()), ("rules", variety.rule_ids())];
    let kind = kind.into_iter().filter(|_| *variety != Variety::CLASSIC);
    let pairs = [
        ("set", code.to_owned()),
        ("per-page", order.per_page.to_string()),
        ("paper", name_of(&PAPERS, order.paper)),
        ("solutions", name_of(&SOLUTIONS, order.solutions)),
        ("qr", if order.site.is_some() { "on" } else { "off" }.to_owned()),
        ("title", encode_uri_component(&order.title).into()),
    ];
    let pairs = kind.chain(pairs).map(|(name, value)| format!("{name}={value}"));
    let query = Vec::from_iter(given.as_ref().map(Snapshot::to_query).into_iter().chain(pairs));
    format!("{}?{}", Route::PRINT, query.join("&"))
}

/// The kind that the query names.
pub fn variety(query: &str) -> Option<Variety> {
    let [size, rules] = ["size", "rules"].map(|name| query_value(query, name));
    let size = size.and_then(|side| Size::new(side.parse().ok()?)).unwrap_or_default();
    Variety::parse(size, &rules.unwrap_or_default()).ok()
}

/// The order, with whatever layout the query names. Its `set` needs a worker to read.
pub fn with_layout(query: &str, order: Order) -> Order {
    let value = |name| query_value(query, name);
    let per_page = value("per-page").and_then(|count| count.parse().ok());
    Order {
        per_page: per_page
            .filter(|count| Order::PER_PAGE.contains(count))
            .unwrap_or(order.per_page),
        paper: named(&PAPERS, value("paper")).unwrap_or(order.paper),
        solutions: named(&SOLUTIONS, value("solutions")).unwrap_or(order.solutions),
        site: value("qr").map_or(order.site, |switch| (switch == "on").then(site)),
        title: value("title").unwrap_or(order.title),
        ..order
    }
}

fn name_of<T: PartialEq>(names: &[(&str, T)], value: T) -> String {
    names.iter().filter(|(_, other)| *other == value).map(|&(name, _)| name).collect()
}

fn named<T: Copy>(names: &[(&str, T)], name: Option<String>) -> Option<T> {
    names.iter().find(|(other, _)| Some(*other) == name.as_deref()).map(|&(_, value)| value)
}
