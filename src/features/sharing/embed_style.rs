//! The Embed dialog's less usual choices: the widget's colours, font and controls.

use leptos::prelude::*;
use nonet_play::Rgb;
use nonet_text::t;

use crate::ui::form::{FieldSwitch, Switch, TextField};
use crate::widget::{Appearance, Parts};

#[derive(Clone, Copy)]
pub struct StyleFields {
    has_colours: RwSignal<bool>,
    background: RwSignal<String>,
    text: RwSignal<String>,
    font: RwSignal<String>,
    pub parts: RwSignal<Parts>,
}

impl StyleFields {
    pub fn new() -> Self {
        Self {
            has_colours: RwSignal::default(),
            background: RwSignal::new("#ffffff".to_owned()),
            text: RwSignal::new("#222222".to_owned()),
            font: RwSignal::default(),
            parts: RwSignal::default(),
        }
    }

    pub fn appearance(self) -> Appearance {
        let colour =
            |field: RwSignal<String>| Rgb::parse(&field.read()).filter(|_| self.has_colours.get());
        let font = Some(self.font.read().trim().to_owned()).filter(|font| !font.is_empty());
        Appearance { background: colour(self.background), text: colour(self.text), font }
    }
}

#[component]
pub fn StyleForm(fields: StyleFields) -> impl IntoView {
    let parts = fields.parts;
    view! {
        <details>
            <summary>{t!(embed_more)}</summary>
            <div class="form">
                <Switch
                    name=t!(embed_own_colours)
                    detail=t!(embed_own_colours_detail)
                    checked=fields.has_colours
                    on_change=move |on| fields.has_colours.set(on)
                />
                <div class="pair" hidden=move || !fields.has_colours.get()>
                    <TextField label=t!(embed_background) kind="color" text=fields.background />
                    <TextField label=t!(embed_text_colour) kind="color" text=fields.text />
                </div>
                <TextField label=t!(embed_font) text=fields.font />
                <div>
                    <FieldSwitch
                        name=t!(embed_clock)
                        detail=t!(embed_clock_detail)
                        of=parts
                        field=|parts| &mut parts.clock
                    />
                    <FieldSwitch
                        name=t!(check)
                        detail=t!(embed_check_detail)
                        of=parts
                        field=|parts| &mut parts.check
                    />
                    <FieldSwitch
                        name=t!(embed_level_choice)
                        detail=t!(embed_level_choice_detail)
                        of=parts
                        field=|parts| &mut parts.level_choice
                    />
                    <FieldSwitch
                        name=t!(widget_open_app)
                        detail=t!(embed_open_link_detail)
                        of=parts
                        field=|parts| &mut parts.open_link
                    />
                </div>
            </div>
        </details>
    }
}
