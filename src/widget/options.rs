//! The widget's options, as its address and its element's attributes carry them.

use nonet_generator::{Daily, VariantError, Variety};
use nonet_grid::query_value;
use nonet_layout::{LinkError, Size, Snapshot};
use nonet_logic::Level;
use nonet_play::Theme;
use nonet_text::{Describe, t};

const LONGEST_CAPTION: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub source: Source,
    pub theme: Theme,
    /// `#rgb` or `#rrggbb`.
    pub accent: Option<String>,
    pub hints: bool,
    pub caption: String,
}

/// Where the widget's puzzle comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Fixed(Box<Snapshot>),
    Fresh(Variety, Level),
    Daily(Daily),
}

impl Source {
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
    Accent,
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
            Self::Accent => t!(option_accent),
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
            (Some(read), _) => Source::Fixed(read.map_err(OptionError::Puzzle)?.into()),
            (None, true) => Source::Daily(Daily::of(variety, level).ok_or(no_daily)?),
            (None, false) => Source::Fresh(variety, level),
        };
        let is_wanted =
            |theme: &&Theme| value("theme").is_none_or(|id| id.eq_ignore_ascii_case(theme.id()));
        let &theme = Theme::ALL.iter().find(is_wanted).ok_or(OptionError::Theme)?;
        let accent = value("accent").map(|colour| format!("#{}", colour.trim_start_matches('#')));
        let is_colour = |hex: &String| {
            [4, 7].contains(&hex.len()) && hex.bytes().skip(1).all(|b| b.is_ascii_hexdigit())
        };
        if !accent.iter().all(is_colour) {
            return Err(OptionError::Accent);
        }
        // A host that shortens a caption may cut a character in two.
        let caption = value("caption").unwrap_or_default().replace(char::REPLACEMENT_CHARACTER, "");
        if caption.chars().count() > LONGEST_CAPTION {
            return Err(OptionError::Caption);
        }
        Ok(Self { source, theme, accent, hints: switch("hints", true)?, caption })
    }

    /// Readers' places are stored under this text, so the same options must always give the same.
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
            Source::Fixed(position) => {
                let progress = position.to_query().split_once('&').map(|(_, rest)| rest.to_owned());
                vec![
                    ("puzzle", position.puzzle.to_link_text()),
                    ("progress", progress.unwrap_or_default()),
                ]
            }
            &Source::Fresh(variety, level) => kind_attributes(variety, level),
            Source::Daily(daily) => {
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
        attributes.retain(|(_, value)| !value.is_empty());
        attributes
    }
}

fn kind_attributes(variety: Variety, level: Level) -> Vec<(&'static str, String)> {
    let size = (variety.size() != Size::CLASSIC).then(|| variety.size().side().to_string());
    vec![
        ("level", level.to_string()),
        ("size", size.unwrap_or_default()),
        ("rules", variety.rule_ids()),
    ]
}
