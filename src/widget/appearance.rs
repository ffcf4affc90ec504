//! The colours and the font that the widget takes from its host.

use leptos::prelude::*;
use nonet_grid::query_value;
use nonet_play::{Palette, Rgb, Theme};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, css};

use super::options::OptionError;
use crate::controls::apply_theme;

/// The tokens of `style/tokens.css` that are text.
const INKS: [&str; 4] = ["--ink", "--muted", "--accent", "--error"];
/// Those that are shades of the surface, each with its share of ink in per cent.
const SHADES: [(&str, u16); 5] =
    [("--surface", 0), ("--peer", 5), ("--raised", 8), ("--hover", 13), ("--rule", 20)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Appearance {
    pub background: Option<Rgb>,
    pub text: Option<Rgb>,
    /// A CSS list of families.
    pub font: Option<String>,
}

impl Appearance {
    pub fn parse(query: &str) -> Result<Self, OptionError> {
        let font = query_value(query, "font").filter(|font| !font.trim().is_empty());
        let is_list = |font: &String| {
            !font.contains('(')
                && css::supports_with_value("font-family", &format!("{font}, serif")) == Ok(true)
        };
        if !font.iter().all(is_list) {
            return Err(OptionError::Font);
        }
        Ok(Self { background: colour(query, "background")?, text: colour(query, "color")?, font })
    }

    pub fn attributes(&self) -> [(&'static str, String); 3] {
        let hex = |colour: Option<Rgb>| colour.map(|own| own.to_string()).unwrap_or_default();
        [
            ("background", hex(self.background)),
            ("color", hex(self.text)),
            ("font", self.font.clone().unwrap_or_default()),
        ]
    }

    /// A background, or else a text colour, decides between light and dark in the theme's place.
    pub fn apply(&self, theme: Theme, accent: Option<Rgb>) -> Option<()> {
        let root: HtmlElement = document().document_element()?.unchecked_into();
        for name in ["style", "data-accent", "data-palette"] {
            _ = root.remove_attribute(name);
        }
        let is_dark = self.background.map(Rgb::is_dark).or(self.text.map(|text| !text.is_dark()));
        apply_theme(
            is_dark.map_or(theme, |is_dark| if is_dark { Theme::Dark } else { Theme::Light }),
        );

        let (style, computed) = (root.style(), window().get_computed_style(&root).ok()??);
        let set = |name, value: &dyn ToString| _ = style.set_property(name, &value.to_string());
        let token = |name| Rgb::parse(&computed.get_property_value(name).ok()?);
        if is_dark.is_some() {
            let palette = Palette(self.background.or_else(|| token("--paper"))?);
            let on_board = [
                ("--board-accent", accent.or_else(|| token("--accent"))),
                ("--board-error", token("--error")),
            ];
            for (name, chosen) in INKS.into_iter().zip([self.text, self.text, accent, None]) {
                set(name, &palette.legible(chosen.or_else(|| token(name))?));
            }
            // On a background of middle tone those are nearly black or white, which the board can spare.
            for (name, ink) in on_board {
                set(name, &Palette(palette.surface()).legible(ink?));
            }
            set("--paper", &palette.0);
            _ = root.set_attribute("data-palette", "");
            SHADES.into_iter().for_each(|(name, percent)| set(name, &palette.shade(percent)));
        }
        if let Some(accent) = accent {
            set("--chosen", &accent);
            _ = root.set_attribute("data-accent", "");
        }
        self.font.iter().for_each(|font| set("--sans", &format!("{font}, var(--own-font)")));
        Some(())
    }
}

pub fn colour(query: &str, name: &'static str) -> Result<Option<Rgb>, OptionError> {
    query_value(query, name)
        .map(|text| Rgb::parse(&text).ok_or(OptionError::Colour(name)))
        .transpose()
}
