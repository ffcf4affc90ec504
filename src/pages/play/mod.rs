//! `#/play`: the board, its controls, and the dialogs around a game.

mod banners;
mod dialogs;
mod finish;
mod header;
mod recap;
mod today;

use leptos::prelude::*;
use nonet_play::Command;
use nonet_text::t;

use crate::context::{PageLanguage, use_games};
use crate::controls::{
    Actions, HintPanel, Keypad, Messages, PlayBoard, PlayHandle, RulesPanel, Sums, Tools,
    extra_commands, keep_focus_on_board, use_play,
};
use crate::platform::events::{listen, on_page_key};
use crate::ui::{Icon, autofocus, icons};
use banners::Banners;
use dialogs::{PlayDialog, PlayDialogs};
use finish::Finish;
use header::Header;
use today::Today;

#[component]
pub fn PlayPage() -> impl IntoView {
    let was_in_settings = expect_context::<PageLanguage>().is_changing.get_value();
    let dialog = RwSignal::new(was_in_settings.then_some(PlayDialog::Settings));
    let (play, games) = (use_play(), use_games());
    document().set_title(&t!(play_tab_title));
    on_page_key(move |event| {
        if event.key() == "?" {
            dialog.set(Some(PlayDialog::Keys));
        }
    });
    unpause_while_printing(play);

    let (is_open, is_paused) = (play.watch(|_| true), play.watch(|state| state.paused));
    let is_solved = play.watch(|state| state.game.is_solved());
    let is_elsewhere = move || games.status.get().is_elsewhere;
    let offers_take_back = move || is_elsewhere() && !is_solved.get();
    let is_covered = Memo::new(move |_| is_paused.get() || offers_take_back());
    Effect::watch(
        move || is_covered.get(),
        move |&covered, _, _| {
            if !covered {
                play.recover_focus()
            }
        },
        false,
    );

    view! {
        <div class="play" class:solved=is_solved>
            <Header dialog />
            <main>
                <Banners />
                <div class="stage">
                    <div class="frame">
                        <div inert=is_covered>
                            <PlayBoard ignores_keys=is_elsewhere />
                        </div>
                        <Show when=offers_take_back>
                            <Cover
                                title=t!(elsewhere_title)
                                action=t!(elsewhere_action)
                                on_press=move |()| games.loader().reclaim_from_other_tab()
                            />
                        </Show>
                        <Show when=move || is_paused.get() && !offers_take_back()>
                            <Cover
                                title=t!(paused_title)
                                action=t!(resume)
                                on_press=move |()| play.send(Command::TogglePause)
                            />
                        </Show>
                    </div>
                </div>
                <div
                    class="panel"
                    inert=move || is_covered.get() || !is_open.get()
                    on:mousedown=keep_focus_on_board
                >
                    <Show
                        when=move || is_solved.get()
                        fallback=move || view! { <Controls dialog /> }
                    >
                        <Finish />
                    </Show>
                </div>
                <Messages />
            </main>
        </div>
        <PlayDialogs dialog />
    }
}

#[component]
fn Controls(dialog: RwSignal<Option<PlayDialog>>) -> impl IntoView {
    let play = use_play();
    let extra = move |(icon, label, command)| {
        view! {
            <button class="quiet" on:click=move |_| play.send(command)>
                <Icon icon />
                {label}
            </button>
        }
    };
    view! {
        <Actions has_tools=true />
        <Tools on_list_steps=move |()| dialog.set(Some(PlayDialog::Steps)) />
        <RulesPanel />
        <HintPanel />
        <Keypad />
        <Sums />
        <div class="extras">{extra_commands().map(extra)}</div>
        <Today />
    }
}

/// Stands over the board while it cannot be played.
#[component]
fn Cover(title: String, action: String, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <div class="cover">
            <h2>{title}</h2>
            <button class="primary" node_ref=autofocus() on:click=move |_| on_press.run(())>
                <Icon icon=icons::PLAY />
                {action}
            </button>
        </div>
    }
}

/// A paused board is blank, which is of no use on paper.
fn unpause_while_printing(play: PlayHandle) {
    let was_paused = StoredValue::new(false);
    listen(&window(), "beforeprint", move |_| {
        play.edit(|state| was_paused.set_value(std::mem::take(&mut state.paused)))
    });
    listen(&window(), "afterprint", move |_| {
        play.edit(|state| state.paused |= was_paused.get_value())
    });
}
