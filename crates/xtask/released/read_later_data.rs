//! Built against the last release, and not against this tree: see `src/released.rs`.
//!
//! A player may still have that release cached. It must keep games of other sizes and rules intact,
//! and must never take one for a classic puzzle. Its argument is the folder of fixtures.

use std::path::PathBuf;
use std::{env, fs};

use nonet_game::save::{Summary, Unreadable, backup};
use nonet_grid::{Snapshot, text};

fn main() {
    let folder = PathBuf::from(env::args_os().nth(1).expect("name the folder of fixtures"));
    let read = |name: &str| fs::read_to_string(folder.join(name)).expect(name);

    let summary = |name| Summary::decode(read(name).lines().next().unwrap());
    let classic = summary("save-v1.jsonl").unwrap().puzzle.givens;
    assert_eq!(summary("save-v2.jsonl"), Err(Unreadable::Newer));

    let file = read("backup-v2.json");
    let games = backup::decode(&file).unwrap();
    assert_eq!(backup::encode(&games), file);
    for game in &games {
        assert_eq!(Summary::decode(&game.summary), Err(Unreadable::Newer), "{}", game.id);
        assert_eq!(game.clone().merged(&[], None).as_ref(), Some(game));
    }

    // A classic link shows that a refusal is not down to how it was given.
    assert_eq!(readers_of(&Snapshot::from(classic).to_query()).len(), 3);
    let links = read("links-v2.txt");
    for query in links.lines() {
        assert_eq!(readers_of(query), [""; 0], "{query}");
    }
    let (games, links) = (games.len(), links.lines().count());
    println!("The last release sets {games} games aside, and refuses {links} links.");
}

/// The ways in which a link with this query gives a classic puzzle.
fn readers_of(query: &str) -> Vec<&'static str> {
    let link = format!("https://example.org/nonet/#/play?{query}");
    let is_read = |pasted: &str| text::read(pasted.as_bytes()).iter().any(Result::is_ok);
    let ways = [
        ("followed", Snapshot::from_query(query).is_some_and(|read| read.is_ok())),
        ("pasted", is_read(&link)),
        ("pasted in a message", is_read(&format!("Try this one:\n{link}\nGood luck"))),
    ];
    ways.into_iter().filter(|&(_, is_read)| is_read).map(|(way, _)| way).collect()
}
