//! Decides which game is on the table: a link's, a saved one, a daily or a new one.

use gloo_events::EventListener;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::save::Label;
use nonet_game::{Game, Puzzle};
use nonet_generator::Recipe;
use nonet_grid::{Grid, ParseError};
use nonet_logic::Level;
use wasm_bindgen::JsValue;

use super::keeper::{Bookmark, Keeper, is_visible};
use crate::controls::Seat;
use crate::platform::archive::{Archive, Loaded};
use crate::platform::engine::{Engine, WorkError};
use crate::platform::memory::Memory;
use crate::platform::saver::Saver;
use crate::platform::time::today;
use crate::route::Route;
use crate::settings::Settings;
use crate::ui::format::sentence;

#[derive(Clone, Copy)]
pub struct Desk {
    pub seat: Seat,
    pub keeper: Keeper,
    /// Why the last thing asked for could not be opened.
    pub problem: RwSignal<Option<String>>,
    /// Counts requests, so that a slow one cannot replace a later one.
    turn: StoredValue<u32>,
}

/// A game that the player can ask for.
pub enum Wish {
    New(Level),
    Custom(Recipe, Option<u64>),
    Daily(Level),
    Saved(String),
    /// A fresh go at a finished puzzle.
    Again(Box<Puzzle>),
}

struct Found {
    game: Game,
    label: Label,
    /// None if the game is not stored yet.
    id: Option<String>,
}

impl Found {
    fn fresh(puzzle: Puzzle) -> Self {
        Self { game: Game::new(puzzle), label: Label::default(), id: None }
    }
}

/// A sentence for the player; none if they cancelled.
pub type Refusal = Option<String>;

impl Desk {
    pub fn start() -> Self {
        let seat = Seat::new(Engine::start(), Settings::load());
        let keeper = Keeper::start(seat, Archive::named("nonet"));
        let desk = Self { seat, keeper, problem: RwSignal::new(None), turn: StoredValue::new(0) };
        let on_attention = move |_: &web_sys::Event| match is_visible() {
            true if keeper.elsewhere.get_untracked() => desk.take_back(),
            visible => keeper.tend(visible),
        };
        let listeners = [
            EventListener::new(&document(), "visibilitychange", on_attention),
            EventListener::new(&window(), "focus", on_attention),
            EventListener::new(&window(), "pageshow", on_attention),
            EventListener::new(&window(), "pagehide", move |_| keeper.tend(false)),
        ];
        StoredValue::new_local(listeners);
        desk
    }

    /// Opens what the address asks for. Whatever goes wrong, it ends on a game if it can.
    pub fn follow(self, link: Option<Result<Grid, ParseError>>) {
        let turn = self.next_turn();
        self.problem.set(None);
        spawn_local(async move {
            let linked = match link {
                Some(Ok(givens)) => Some(self.find_linked(givens).await),
                Some(Err(error)) => Some(Err(WorkError::Refused(error.to_string()))),
                None => None,
            };
            match linked {
                Some(Ok(found)) => return self.present(turn, found),
                Some(Err(error)) => {
                    self.problem.set(Some(format!("This link cannot be opened: {error}.")))
                }
                None => {}
            }
            if self.keeper.id().is_none() {
                match self.find_usual().await {
                    Ok(found) => self.present(turn, found),
                    Err(error) => self.problem.set(Some(sentence(error))),
                }
            }
        });
    }

    /// Opens a game at the player's request, leaving the present one in the list.
    pub async fn open(self, wish: Wish) -> Result<(), Refusal> {
        let (turn, engine) = (self.next_turn(), self.seat.engine());
        self.problem.set(None);
        let refusal = |error| (error != WorkError::Cancelled).then(|| sentence(error));
        let found = match wish {
            Wish::New(level) => Found::fresh(engine.next_puzzle(level).await.map_err(refusal)?),
            Wish::Custom(recipe, seed) => {
                Found::fresh(engine.custom(recipe, seed).await.map_err(refusal)?)
            }
            Wish::Again(puzzle) => Found::fresh(*puzzle),
            Wish::Daily(level) => {
                let day = today();
                let puzzle = engine.daily(level, day).await.map_err(refusal)?;
                let begun = self.find_game_of(&puzzle.givens).await;
                let mut found = begun.unwrap_or_else(|| Found::fresh(puzzle));
                found.label.daily = Some(day);
                found
            }
            Wish::Saved(id) => {
                self.load(id).await?.ok_or("That game is no longer saved.".to_owned())?
            }
        };
        let untouched = self.seat.peek(|table| table.game.is_untouched()) == Some(true);
        let browsed_past =
            self.keeper.id().filter(|_| untouched && !self.keeper.elsewhere.get_untracked());
        self.present(turn, found);
        // The address must not go on naming a puzzle that is no longer the one on the board.
        _ = window()
            .history()
            .map(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(Route::PLAY)));
        if let Some(id) = browsed_past.filter(|id| self.keeper.id().as_ref() != Some(id)) {
            spawn_local(async move { _ = self.keeper.archive().delete(&id).await });
        }
        Ok(())
    }

    /// [`Self::open`], with any refusal shown on the page.
    pub fn request(self, wish: Wish) {
        spawn_local(async move {
            if let Err(refusal) = self.open(wish).await {
                self.problem.set(refusal);
            }
        });
    }

    /// Carries on here from wherever another tab left the game.
    pub fn take_back(self) {
        let (turn, Some(id)) = (self.next_turn(), self.keeper.id()) else { return };
        self.keeper.claim(&id);
        spawn_local(async move {
            match self.load(id).await {
                Ok(Some(found)) => self.present(turn, found),
                _ if turn == self.turn.get_value() => self.keeper.continue_as_copy(),
                _ => {}
            }
        });
    }

    fn next_turn(self) -> u32 {
        self.turn.update_value(|turn| *turn += 1);
        self.turn.get_value()
    }

    fn present(self, turn: u32, Found { game, label, id }: Found) {
        if turn != self.turn.get_value() || id.as_deref().is_some_and(|id| self.is_playing(id)) {
            return;
        }
        let saver = match id {
            Some(id) => Saver::loaded(self.keeper.archive(), id, &game, label),
            None => Saver::fresh(self.keeper.archive(), &game, label),
        };
        self.keeper.take_up(game, saver);
        self.seat.engine().restock();
    }

    fn is_playing(self, id: &str) -> bool {
        self.keeper.id().as_deref() == Some(id) && !self.keeper.elsewhere.get_untracked()
    }

    async fn find_linked(self, givens: Grid) -> Result<Found, WorkError> {
        match self.find_game_of(&givens).await {
            Some(found) => Ok(found),
            None => Ok(Found::fresh(self.seat.engine().open(givens).await?)),
        }
    }

    /// This tab's game, even a finished one; else the device's unfinished one; else a new one.
    async fn find_usual(self) -> Result<Found, WorkError> {
        let (own, last) = (Bookmark::read(Memory::Tab), Bookmark::read(Memory::Device));
        let reloaded = own.is_some();
        if let Some(bookmark) = own.or(last)
            && let Some(found) = self.load_or_report(bookmark.id).await
            && (reloaded || !found.game.is_solved())
        {
            return Ok(found);
        }
        let level = self.seat.settings().get_untracked().level;
        Ok(Found::fresh(self.seat.engine().next_puzzle(level).await?))
    }

    /// The latest game of this puzzle.
    async fn find_game_of(self, givens: &Grid) -> Option<Found> {
        let listing = self.keeper.archive().list(Some(givens)).await.ok()?;
        // With only unreadable ones, trying to load one is what tells the player so.
        let readable = listing.games.into_iter().map(|(id, _)| id);
        let id = readable.chain(listing.set_aside.into_iter().map(|(id, _)| id)).next()?;
        self.load_or_report(id).await
    }

    async fn load_or_report(self, id: String) -> Option<Found> {
        self.load(id).await.unwrap_or_else(|reason| {
            self.problem.set(Some(reason));
            None
        })
    }

    async fn load(self, id: String) -> Result<Option<Found>, String> {
        match self.keeper.archive().load(&id).await {
            Ok(Loaded::Game(game, label)) => Ok(Some(Found { game: *game, label, id: Some(id) })),
            Ok(Loaded::Missing) => Ok(None),
            Ok(Loaded::Unreadable(reason)) => Err(format!(
                "A saved game cannot be opened: {reason}. It has been set aside in Your games."
            )),
            Err(error) => Err(format!("Your saved games cannot be reached: {error}.")),
        }
    }
}
