//! `#/more`: the pages and dialogs that have no place of their own in the navigation.

use leptos::prelude::*;
use nonet_text::t;

use crate::context::PageLanguage;
use crate::controls::use_play;
use crate::features::analysis::solve_address;
use crate::features::settings::{Keys, SettingsForm};
use crate::features::sharing::{Sharing, SharingDialog};
use crate::layout::{Page, PageTitle};
use crate::route::Route;
use crate::ui::{Dialog, MenuItem, MenuLink, icons};

#[component]
pub fn MorePage() -> impl IntoView {
    let (play, sharing) = (use_play(), expect_context::<SharingDialog>());
    let was_in_settings = expect_context::<PageLanguage>().is_changing.get_value();
    let (shows_settings, shows_keys) = (RwSignal::new(was_in_settings), RwSignal::new(false));
    view! {
        <Page class="more-page">
            <PageTitle text=t!(nav_more) />
            <div class="menu-group">
                <MenuLink icon=icons::OPEN label=t!(nav_open) address=Route::OPEN />
                <MenuLink icon=icons::SOLVE label=t!(nav_solve) address=solve_address(play) />
                <MenuLink icon=icons::PRINT label=t!(print) address=Route::PRINT />
                <MenuLink icon=icons::LAB label=t!(nav_lab) address=Route::LAB />
            </div>
            <div class="menu-group">
                <MenuItem
                    icon=icons::TOOLS
                    label=t!(settings_title)
                    on_choose=move |()| shows_settings.set(true)
                />
                <MenuItem
                    icon=icons::KEYS
                    label=t!(keys_title)
                    on_choose=move |()| shows_keys.set(true)
                />
                <MenuItem
                    icon=icons::BACKUP
                    label=t!(back_up)
                    on_choose=move |()| sharing.open(Sharing::Backup(None))
                />
            </div>
            <p class="aside">{t!(privacy)}</p>
        </Page>
        <Show when=move || shows_settings.get()>
            <Dialog
                title=t!(settings_title)
                on_close=Callback::new(move |()| shows_settings.set(false))
            >
                <SettingsForm />
            </Dialog>
        </Show>
        <Show when=move || shows_keys.get()>
            <Dialog title=t!(keys_title) on_close=Callback::new(move |()| shows_keys.set(false))>
                <Keys />
            </Dialog>
        </Show>
    }
}
