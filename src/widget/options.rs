//! The widget's options, as its address and its element's attributes carry them.

use nonet_generator::{DAILY_LEVELS, Daily, VariantError, Variety};
use nonet_grid::query_value;
use nonet_layout::{LinkError, Size, Snapshot};
use nonet_logic::Level;
use nonet_play::{Rgb, Theme};
use nonet_text::{Describe, t};

use super::appearance::{Appearance, colour};

const LONGEST_CAPTION: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub source: PuzzleSource,
    pub theme: Theme,
    /// `#rgb` or `#rrggbb`.
    pub accent: Option<String>,
    pub hints: bool,
    pub caption: String,
    pub appearance: Appearance,
    pub parts: Parts,
}

/// Which of the widget's other controls are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parts {
    pub clock: bool,
    pub check: bool,
    pub level_choice: bool,
    pub open_link: bool,
}

impl Default for Parts {
    fn default() -> Self {
        Self { clock: false, check: true, level_choice: false, open_link: true }
    }
}

impl Parts {
    fn by_name(&mut self) -> [(&'static str, &mut bool); 4] {
        let Self { clock, check, level_choice, open_link } = self;
        [
            ("clock", clock),
            ("check", check),
            ("level-choice", level_choice),
            ("open-link", open_link),
        ]
    }
}

/// Where the widget's puzzle comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleSource {
    Fixed(Box<Snapshot>),
    Fresh(Variety, Level),
    Daily(Daily),
}

impl PuzzleSource {
    /// The same source at each level that it has, if it has several.
    pub fn by_level(&self) -> Vec<(Level, Self)> {
        let all = match *self {
            Self::Fresh(variety, _) => Vec::from_iter(
                variety.levels().iter().map(|&level| (level, Self::Fresh(variety, level))),
            ),
            Self::Daily(Daily::Classic(_)) => Vec::from_iter(
                DAILY_LEVELS.iter().map(|&level| (level, Self::Daily(Daily::Classic(level)))),
            ),
            _ => Vec::new(),
        };
        if all.len() > 1 { all } else { Vec::new() }
    }

    pub fn is_classic(&self) -> bool {
        match self {
            Self::Fixed(position) => position.puzzle.is_classic(),
            Self::Fresh(variety, _) => *variety == Variety::CLASSIC,
            Self::Daily(daily) => daily.variety() == Variety::CLASSIC,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum OptionError {
    /// The named option is neither on nor off.
    Switch(&'static str),
    Level,
    Puzzle(LinkError),
    Size,
    Rules(VariantError),
    DailyLevel,
    DailyKind,
    Theme,
    /// The named option is no colour.
    Colour(&'static str),
    Font,
    Caption,
}

impl Describe for OptionError {
    fn describe(&self) -> String {
        match self {
            Self::Switch(name) => t!(option_switch, name = *name),
            Self::Level => t!(option_level),
            Self::Puzzle(error) => t!(option_puzzle, reason = error.describe()),
            Self::Size => t!(option_size),
            Self::Rules(error) => error.describe(),
            Self::DailyKind => t!(option_daily_kind),
            Self::DailyLevel => t!(option_daily_level),
            Self::Theme => t!(option_theme),
            Self::Colour(name) => t!(option_colour, name = *name),
            Self::Font => t!(option_font),
            Self::Caption => t!(option_caption, limit = LONGEST_CAPTION),
        }
    }
}

impl Options {
    /// Unknown names are ignored.
    pub fn parse(query: &str) -> Result<Self, OptionError> {
        let value = |name| query_value(query, name);
        let switch = |name, default| match value(name).as_deref() {
            None => Ok(default),
            Some("" | "on" | "true" | "1") => Ok(true),
            Some("off" | "false" | "0") => Ok(false),
            Some(_) => Err(OptionError::Switch(name)),
        };
        let level =
            value("level").map_or(Ok(Level::Easy), |id| id.parse()).or(Err(OptionError::Level))?;
        let side = value("size").map(|side| side.trim().parse().ok().and_then(Size::new));
        let size = side.unwrap_or(Some(Size::CLASSIC)).ok_or(OptionError::Size)?;
        let variety = Variety::parse(size, &value("rules").unwrap_or_default())
            .and_then(|variety| variety.recipe(level).map(|_| variety))
            .map_err(OptionError::Rules)?;
        let no_daily = if variety == Variety::CLASSIC {
            OptionError::DailyLevel
        } else {
            OptionError::DailyKind
        };
        let source = match (Snapshot::from_query(query), switch("daily", false)?) {
            (Some(read), _) => PuzzleSource::Fixed(read.map_err(OptionError::Puzzle)?.into()),
            (None, true) => PuzzleSource::Daily(Daily::of(variety, level).ok_or(no_daily)?),
            (None, false) => PuzzleSource::Fresh(variety, level),
        };
        let is_wanted =
            |theme: &&Theme| value("theme").is_none_or(|id| id.eq_ignore_ascii_case(theme.id()));
        let &theme = Theme::ALL.iter().find(is_wanted).ok_or(OptionError::Theme)?;
        // It is kept as it was written, because readers' places are stored under it.
        let accent = colour(query, "accent")?.and(value("accent"));
        let accent = accent.map(|hex| format!("#{}", hex.trim_start_matches('#')));
        let mut parts = Parts::default();
        for (name, is_shown) in parts.by_name() {
            *is_shown = switch(name, *is_shown)?;
        }
        // A host that shortens a caption may cut a character in two.
        let caption = value("caption").unwrap_or_default().replace(char::REPLACEMENT_CHARACTER, "");
        if caption.chars().count() > LONGEST_CAPTION {
            return Err(OptionError::Caption);
        }
        let (hints, appearance) = (switch("hints", true)?, Appearance::parse(query)?);
        Ok(Self { source, theme, accent, hints, caption, appearance, parts })
    }

    pub fn accent(&self) -> Option<Rgb> {
        Rgb::parse(self.accent.as_ref()?)
    }

    /// The same widget with its puzzle from elsewhere.
    pub fn with_source(&self, source: PuzzleSource) -> Self {
        Self { source, ..self.clone() }
    }

    /// Readers' places are stored under this text, so the same options must always give the same.
    /// A change of look or of controls leaves it as it is.
    pub fn place_key(&self) -> String {
        Self { appearance: Appearance::default(), parts: Parts::default(), ..self.clone() }
            .to_query()
    }

    pub fn to_query(&self) -> String {
        let pair = |(name, value): (&str, String)| match name {
            "puzzle" => format!("p={value}"),
            "progress" => value,
            _ => format!("{name}={}", String::from(js_sys::encode_uri_component(&value))),
        };
        Vec::from_iter(self.attributes().into_iter().map(pair)).join("&")
    }

    /// The options that differ from their defaults.
    pub fn attributes(&self) -> Vec<(&'static str, String)> {
        let mut attributes = match &self.source {
            PuzzleSource::Fixed(position) => {
                vec![
                    ("puzzle", position.puzzle.to_link_text()),
                    ("progress", progress_of(position)),
                ]
            }
            &PuzzleSource::Fresh(variety, level) => kind_attributes(variety, level),
            PuzzleSource::Daily(daily) => {
                [kind_attributes(daily.variety(), daily.level()), vec![("daily", "on".to_owned())]]
                    .concat()
            }
        };
        attributes.extend([
            ("theme", if self.theme == Theme::System { "" } else { self.theme.id() }.to_owned()),
            ("accent", self.accent.clone().unwrap_or_default()),
            ("hints", if self.hints { "" } else { "off" }.to_owned()),
            ("caption", self.caption.clone()),
        ]);
        attributes.extend(self.appearance.attributes());
        let (mut own, mut usual) = (self.parts, Parts::default());
        for ((name, is_shown), (_, usually)) in own.by_name().into_iter().zip(usual.by_name()) {
            if is_shown != usually {
                attributes.push((name, if *is_shown { "on" } else { "off" }.to_owned()));
            }
        }
        attributes.retain(|(_, value)| !value.is_empty());
        attributes
    }
}

/// All of a position's query but its `p`.
pub fn progress_of(position: &Snapshot) -> String {
    position.to_query().split_once('&').map(|(_, rest)| rest.to_owned()).unwrap_or_default()
}

fn kind_attributes(variety: Variety, level: Level) -> Vec<(&'static str, String)> {
    let size = (variety.size() != Size::CLASSIC).then(|| variety.size().side().to_string());
    vec![
        ("level", level.to_string()),
        ("size", size.unwrap_or_default()),
        ("rules", variety.rule_ids()),
    ]
}
