//! The texts here are as the first release wrote them. They never change.

use nonet_layout::Snapshot;
use nonet_logic::Level;
use nonet_play::storage::{KeyValueStore, WidgetPlaces};
use nonet_play::{Settings, Theme, format};

use crate::fakes::{Values, puzzle};

const SETTINGS: &str = r#"{"level":"hard","auto_candidates":true,"digit_first":false,"show_tools":true,"highlight_peers":false,"highlight_digits":true,"show_mistakes":true,"show_clock":false,"uniqueness":false,"theme":"dark"}"#;

#[test]
fn released_settings_are_read_and_written_back_unchanged() {
    let (old, new) = (Values::default(), Values::default());
    old.set("nonet.settings", SETTINGS);
    let settings = Settings::load(&old);
    assert_eq!(
        (settings.level, settings.theme, settings.show_clock),
        (Level::Hard, Theme::Dark, false)
    );
    settings.save(&new);
    assert_eq!(new.get("nonet.settings").unwrap(), SETTINGS);
}

#[test]
fn a_missing_or_unknown_setting_costs_only_itself() {
    let store = Values::default();
    store.set("nonet.settings", r#"{"theme":"sepia","digit_first":true,"new":1}"#);
    let mut expected = Settings::default();
    expected.digit_first = true;
    assert_eq!(Settings::load(&store), expected);
}

#[test]
fn released_widget_places_are_read_and_the_oldest_is_forgotten() {
    let (store, givens) = (Values::default(), puzzle(Level::Easy, 1).definition);
    store.set("nonet.widget", &format!(r#"[["level=easy","p={}"]]"#, givens.to_link_text()));
    let (places, reached) = (WidgetPlaces(&store), Snapshot::from(givens));
    for newer in 0..20 {
        assert_eq!(places.get("level=easy"), Some(reached.clone()));
        places.set(&newer.to_string(), &reached);
    }
    assert_eq!(places.get("level=easy"), None);
}

#[test]
fn times_and_dates_read_as_players_expect() {
    assert_eq!([245_000, 3_723_000].map(format::duration), ["4:05", "1:02:03"]);
    assert_eq!([0, 19_782, 20_812].map(format::date), ["1 Jan", "29 Feb", "25 Dec"]);
    assert!(!format::date(i32::MAX).is_empty());
}
