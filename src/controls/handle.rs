use std::rc::Rc;

use leptos::prelude::*;
use nonet_play::{Command, PlayController, PlayState, Settings, Theme};

use crate::board::BoardRef;
use crate::platform::runtime::Browser;
use crate::ui::observe;
use crate::workers::Engine;

/// Picks out one of the on-off settings.
pub type Setting = fn(&mut Settings) -> &mut bool;

/// The views' handle on a [`PlayController`]: they derive signals from it, and send it commands.
#[derive(Clone, Copy)]
pub struct PlayHandle {
    controller: StoredValue<PlayController, LocalStorage>,
    changed: Trigger,
    pub settings: Memo<Settings>,
    pub board: BoardRef,
    /// Whether the player wants a big grid's cells large.
    pub is_zoomed: RwSignal<bool>,
}

/// The game that the nearest provider is playing: the player's own, a lesson's or a widget's.
pub fn use_play() -> PlayHandle {
    expect_context()
}

impl PlayHandle {
    pub fn new(settings: Settings, engine: Engine) -> Self {
        let (controller, changed) =
            (PlayController::new(settings, Rc::new(engine), Rc::new(Browser)), Trigger::new());
        controller.state().subscribe(move || changed.notify());
        let settings = observe(controller.settings());
        Self {
            controller: StoredValue::new_local(controller),
            changed,
            settings,
            board: BoardRef::default(),
            is_zoomed: RwSignal::default(),
        }
    }

    pub fn controller(self) -> PlayController {
        self.controller.get_value()
    }

    /// A value that follows the state. Until a game is open, it is the default.
    pub fn watch<T>(self, read: impl Fn(&PlayState) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| {
            self.changed.track();
            self.read(&read).unwrap_or_default()
        })
    }

    /// Reads the state without following it.
    pub fn read<T>(self, read: impl FnOnce(&PlayState) -> T) -> Option<T> {
        self.controller.try_get_value()?.read(read)
    }

    /// Does nothing once the component that made the handle has gone.
    pub fn edit(self, edit: impl FnOnce(&mut PlayState)) {
        if let Some(controller) = self.controller.try_get_value() {
            controller.edit(edit);
        }
    }

    pub fn send(self, command: Command) {
        self.controller().send(command);
    }

    pub fn is_on(self, setting: Setting) -> bool {
        *setting(&mut self.settings.get())
    }

    pub fn flip(self, setting: Setting) {
        self.controller().change_settings(|settings| *setting(settings) ^= true);
    }

    pub fn focus_board(self) {
        if let Some(cursor) = self.read(|state| state.selection.cursor) {
            self.board.focus(cursor);
        }
    }

    /// Call it when the element that has the focus may be about to go. If it goes, the board takes over.
    pub fn recover_focus(self) {
        request_animation_frame(move || {
            if document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
                self.focus_board();
            }
        });
    }
}

pub fn apply_theme(theme: Theme) {
    let Some(root) = document().document_element() else { return };
    _ = match theme {
        Theme::System => root.remove_attribute("data-theme"),
        _ => root.set_attribute("data-theme", theme.id()),
    };
}
