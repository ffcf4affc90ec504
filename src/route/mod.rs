//! Addresses. Everything is in the fragment, which browsers never send to a server.
//!
//! `leptos_router` reads only paths, and a static host has one page, so routes are parsed here.

mod history;

use leptos::prelude::location;
use nonet_grid::query_value;
use nonet_layout::{LinkError, Puzzle, Snapshot};
use nonet_logic::Technique;
use nonet_play::{GameLink, Link};

pub use history::{close_on_back, navigate, on_navigate, push_address, replace_address};

/// The puzzle that `?p=` names, if the address has one.
pub type PuzzleParam = Option<Result<Puzzle, LinkError>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// `#/play`, with the puzzle or position that `?p=` names. Unknown addresses lead here too.
    Play(Link),
    Scan,
    Open,
    /// `#/print`, with its query.
    Print(String),
    Solve(PuzzleParam),
    /// `#/lab`, or one of its tabs, as in `#/lab/clues`.
    Lab(LabTab, PuzzleParam),
    Learn(LearnPart),
    Progress(ProgressTab),
    /// `#/review`, with the id of the game that `?g=` names.
    Review(String),
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnPart {
    Course,
    Rules,
    /// As in `#/learn/x-wing`.
    Lesson(Technique),
    /// Practice on the player's own games.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressTab {
    Calendar,
    Games,
    Skills,
}

impl ProgressTab {
    pub const ALL: [Self; 3] = [Self::Calendar, Self::Games, Self::Skills];

    pub fn address(self) -> &'static str {
        match self {
            Self::Calendar => Route::PROGRESS,
            Self::Games => "#/progress/games",
            Self::Skills => "#/progress/skills",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabTab {
    Solvers,
    Compare,
    Generator,
    Clues,
    Neural,
}

impl LabTab {
    pub const ALL: [Self; 5] =
        [Self::Solvers, Self::Compare, Self::Generator, Self::Clues, Self::Neural];

    pub fn address(self) -> &'static str {
        match self {
            Self::Solvers => Route::LAB,
            Self::Compare => "#/lab/compare",
            Self::Generator => "#/lab/making",
            Self::Clues => "#/lab/clues",
            Self::Neural => "#/lab/neural",
        }
    }
}

impl Route {
    pub const PLAY: &str = "#/play";
    pub const SCAN: &str = "#/scan";
    pub const OPEN: &str = "#/open";
    pub const PRINT: &str = "#/print";
    pub const LEARN: &str = "#/learn";
    pub const SOLVE: &str = "#/solve";
    pub const LAB: &str = "#/lab";
    pub const RULES: &str = "#/learn/rules";
    pub const MISSED: &str = "#/learn/missed";
    pub const PROGRESS: &str = "#/progress";
    pub const MORE: &str = "#/more";
    const REVIEW: &str = "#/review";

    pub fn play(link: &GameLink) -> String {
        format!("{}?{}", Self::PLAY, link.to_query())
    }

    pub fn print(position: &Snapshot) -> String {
        format!("{}?{}", Self::PRINT, position.to_query())
    }

    pub fn worksheet(technique: Technique) -> String {
        format!("{}?technique={}", Self::PRINT, technique.id())
    }

    pub fn with_puzzle(page: &str, puzzle: &Puzzle) -> String {
        format!("{page}?{}", puzzle.to_query())
    }

    pub fn lesson(technique: Technique) -> String {
        format!("{}/{}", Self::LEARN, technique.id())
    }

    pub fn review(game: &str) -> String {
        format!("{}?g={}", Self::REVIEW, js_sys::encode_uri_component(game))
    }

    pub fn current() -> Self {
        Self::parse(&location().hash().unwrap_or_default())
    }

    pub fn parse(fragment: &str) -> Self {
        let (page, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let puzzle = || Puzzle::from_query(query);
        match page.trim_end_matches('/') {
            Self::SCAN => Self::Scan,
            Self::OPEN => Self::Open,
            Self::PRINT => Self::Print(query.to_owned()),
            Self::SOLVE => Self::Solve(puzzle()),
            page if page.starts_with(Self::LAB) => {
                let tab = LabTab::ALL.into_iter().find(|tab| tab.address() == page);
                Self::Lab(tab.unwrap_or(LabTab::Solvers), puzzle())
            }
            page if page.starts_with(Self::PROGRESS) => {
                let tab = ProgressTab::ALL.into_iter().find(|tab| tab.address() == page);
                Self::Progress(tab.unwrap_or(ProgressTab::Calendar))
            }
            Self::REVIEW => Self::Review(query_value(query, "g").unwrap_or_default()),
            Self::MORE => Self::More,
            Self::LEARN => Self::Learn(LearnPart::Course),
            Self::RULES => Self::Learn(LearnPart::Rules),
            Self::MISSED => Self::Learn(LearnPart::Missed),
            page => match page.strip_prefix("#/learn/") {
                Some(lesson) => {
                    Self::Learn(lesson.parse().map_or(LearnPart::Course, LearnPart::Lesson))
                }
                None => Self::Play(GameLink::from_query(query)),
            },
        }
    }

    pub fn is_play(&self) -> bool {
        matches!(self, Self::Play(_))
    }
}

/// The app's own address, which ends in a slash.
pub fn site() -> String {
    let address = location().href().unwrap_or_default();
    let path = address.split(['?', '#']).next().unwrap_or_default();
    path.trim_end_matches(|character| character != '/').to_owned()
}
