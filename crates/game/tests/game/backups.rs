use nonet_game::save::backup::{self, Backup, BackupError, Records};

fn game(name: char, log: &str) -> Records {
    let id = format!("{:0<81}/{name:0<16}", 1);
    Records { id, summary: format!("after {log}"), log: log.chars().map(String::from).collect() }
}

#[test]
fn a_backup_reads_back() {
    let games = [game('a', "12\"\n"), game('b', "")];
    assert_eq!(backup::decode(&backup::encode(&games)).unwrap(), games);
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let good = backup::encode(&[game('a', "12")]);
    assert_eq!(backup::decode("{}"), Err(BackupError::Foreign));
    assert_eq!(backup::decode(&good[..good.len() - 9]), Err(BackupError::Damaged));
    assert_eq!(backup::decode(r#"{"nonet_backup":2,"games":{}}"#), Err(BackupError::Newer));
}

#[test]
fn a_bad_game_is_kept_as_text_and_the_rest_come_through() {
    let good = backup::encode(&[game('a', "12"), game('a', "13")]);
    let null_entry = format!(r#"{{"id":"{}","summary":"","log":[null]}}"#, game('b', "").id);
    let bad = ["null", r#"{"id":"odd","summary":"","log":[]}"#, &null_entry];
    let read = Backup::decode(&good.replacen('[', &format!("[{},", bad.join(",")), 1)).unwrap();
    let summaries = Vec::from_iter(read.games.iter().map(|game| &*game.summary));
    assert_eq!((read.damaged, summaries), (3, [&bad[..], &["after 12", "after 13"]].concat()));
    assert_ne!(read.games[3].id, read.games[4].id);
    assert_eq!(backup::decode(&backup::encode(&read.games)).unwrap(), read.games);
}

#[test]
fn settings_and_learning_travel_with_the_games() {
    let settings = Some(r#"{"auto_candidates":true}"#.to_owned());
    let mut saved = backup::Backup::default();
    saved.settings = settings.clone();
    saved.learning = Some(r#"{"lessons":{}}"#.to_owned());
    let text = saved.encode();
    assert!(backup::is_backup(&text));
    assert_eq!(Backup::decode(&text).unwrap().settings, settings);
    assert_eq!(Backup::decode(&text).unwrap().learning, saved.learning);
}

#[test]
fn importing_adds_or_carries_further_and_never_loses_a_move() {
    let stored = [game('a', "123")];
    assert_eq!(game('b', "1").merged(&stored, None), Some(game('b', "1")));
    assert_eq!(game('a', "12").merged(&stored, None), None);
    assert_eq!(game('a', "123").merged(&stored, None), None);
    assert_eq!(game('a', "1234").merged(&stored, None), Some(game('a', "1234")));

    for (incoming, open) in [(game('a', "129"), None), (game('a', "1234"), Some(&*stored[0].id))] {
        let copy = incoming.clone().merged(&stored, open).unwrap();
        assert!(
            copy.id != incoming.id
                && copy.id[..81] == incoming.id[..81]
                && copy.log == incoming.log
        );
        assert_eq!(incoming.merged(&[stored[0].clone(), copy], open), None);
    }
}
