//! A list of puzzles on its way from Open to Print. It is kept for the tab, so it outlasts a reload.

use std::cell::RefCell;

use nonet_layout::Puzzle;

use crate::platform::web_storage::TAB;
use crate::route::{Route, navigate};

const KEY: &str = "nonet.print-list";

thread_local! {
    /// For when the browser gives no storage, or too little.
    static LATEST: RefCell<Option<Vec<Puzzle>>> = RefCell::default();
}

pub fn print(puzzles: Vec<Puzzle>) {
    TAB.remove(KEY);
    TAB.save(KEY, &puzzles);
    LATEST.set(Some(puzzles));
    navigate(&format!("{}?list=on", Route::PRINT));
}

pub fn latest() -> Option<Vec<Puzzle>> {
    LATEST.with_borrow(Clone::clone).or_else(|| TAB.load(KEY))
}
