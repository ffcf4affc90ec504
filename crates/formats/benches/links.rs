//! Counts how many published links are solved, and how many refused. The argument is the data folder.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

#[derive(Default)]
struct Counts {
    links: usize,
    solved: usize,
    refused: usize,
    improper: usize,
    wrong: usize,
}

fn main() -> Result<()> {
    let data = env::args().nth(1).context("run this as `cargo xtask bench`")?;
    let folder = Path::new(&data).join("variants");
    let missing = || format!("{} is missing: name the data folder with --data", folder.display());
    let table = fs::read_to_string(folder.join("links.tsv")).with_context(missing)?;
    let solutions = solutions(&folder)?;

    let mut groups = BTreeMap::<_, Counts>::new();
    for row in table.lines().skip(1) {
        let [id, expect, _, rules, title, _, link] = Vec::from_iter(row.split('\t'))[..] else {
            bail!("links.tsv has a row without its seven fields");
        };
        let counts = groups.entry((expect, rules.split(':').next().unwrap_or(rules))).or_default();
        counts.links += 1;
        match nonet_formats::read(link.as_bytes()).remove(0).and_then(|entry| entry.solve()) {
            Ok(Ok(solution)) if solutions.get(id) == Some(&solution) => counts.solved += 1,
            Ok(Ok(_)) => counts.wrong += 1,
            Ok(Err(_)) => counts.improper += 1,
            Err(error) => {
                counts.refused += 1;
                if expect == "play" {
                    println!("Refused {title}: {error}");
                }
            }
        }
    }
    println!("{:<26} links  solved  refused  improper  wrong", "");
    for ((expect, rules), Counts { links, solved, refused, improper, wrong }) in &groups {
        let name = format!("{expect}, {rules}");
        println!("{name:<26} {links:>5} {solved:>7} {refused:>8} {improper:>9} {wrong:>6}");
    }
    ensure!(groups.values().all(|counts| counts.wrong == 0), "a link was solved wrongly");
    Ok(())
}

/// Each listed puzzle's solution, by its id.
fn solutions(folder: &Path) -> Result<HashMap<String, Vec<u8>>> {
    let mut solutions = HashMap::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "jsonl") {
            for line in fs::read_to_string(path)?.lines() {
                let mut row: Value = serde_json::from_str(line)?;
                let id = serde_json::from_value(row["id"].take())?;
                solutions.insert(id, serde_json::from_value(row["solution"].take())?);
            }
        }
    }
    Ok(solutions)
}
