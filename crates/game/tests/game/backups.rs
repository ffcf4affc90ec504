use nonet_game::save::backup::{self, BackupError, Records};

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
    assert_eq!(backup::decode(&good.replace('/', "0")), Err(BackupError::Damaged));
    let twice = backup::encode(&[game('a', "12"), game('a', "13")]);
    assert_eq!(backup::decode(&twice), Err(BackupError::Damaged));
    assert_eq!(backup::decode(r#"{"nonet_backup":2,"games":{}}"#), Err(BackupError::Newer));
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
