mod device;
mod games;
mod keys;
mod menu;
mod new_game;
mod opener;
mod photo;
mod settings;
mod stats;

use leptos::prelude::*;
use nonet_text::t;

use crate::ui::Dialog;
use games::YourGames;
use keys::Keys;
use menu::Menu;
use new_game::NewGame;
use photo::YourPhoto;
use settings::SettingsForm;
use stats::Statistics;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayDialog {
    Menu,
    NewGame,
    Games,
    Stats,
    Settings,
    Keys,
    Photo,
}

impl PlayDialog {
    fn title(self) -> String {
        match self {
            Self::Menu => t!(menu),
            Self::NewGame => t!(new_game_title),
            Self::Games => t!(games_title),
            Self::Stats => t!(stats_title),
            Self::Settings => t!(settings_title),
            Self::Keys => t!(keys_title),
            Self::Photo => t!(photo_whole),
        }
    }
}

#[component]
pub fn PlayDialogs(dialog: RwSignal<Option<PlayDialog>>) -> impl IntoView {
    let on_close = Callback::new(move |()| dialog.set(None));
    let body = move |open| match open {
        PlayDialog::Menu => view! { <Menu dialog /> }.into_any(),
        PlayDialog::NewGame => view! { <NewGame on_close /> }.into_any(),
        PlayDialog::Games => view! { <YourGames on_close /> }.into_any(),
        PlayDialog::Stats => view! { <Statistics /> }.into_any(),
        PlayDialog::Settings => view! { <SettingsForm /> }.into_any(),
        PlayDialog::Keys => view! { <Keys /> }.into_any(),
        PlayDialog::Photo => view! { <YourPhoto /> }.into_any(),
    };
    view! {
        <ShowLet some=dialog let:open>
            <Dialog title=open.title() on_close>
                {body(open)}
            </Dialog>
        </ShowLet>
    }
}
