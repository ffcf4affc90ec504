//! What must travel with the site: Nonet's licence, its crates', and credit for its training data.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::Deserialize;
use xshell::{Shell, cmd};

use crate::setup;

/// What `cargo bundle-licenses` gives in place of a text that a crate does not include.
const NO_TEXT: &str = "NOT FOUND";

#[derive(Deserialize)]
struct Bundle {
    third_party_libraries: Vec<Library>,
}

#[derive(Deserialize)]
struct Library {
    package_name: String,
    package_version: String,
    license: String,
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    text: String,
}

/// Each text stands once, under the crates that carry it.
pub fn notices(sh: &Shell) -> Result<String> {
    setup::licence_bundler(sh)?;
    let bundle = cmd!(
        sh,
        "cargo-bundle-licenses --format json --features nonet-workers/scanner,nonet-npm/scan"
    )
    .env("RUST_LOG", "off")
    .read()?;
    let Bundle { third_party_libraries } = serde_json::from_str(&bundle)?;

    let mut texts = BTreeMap::<String, Vec<String>>::new();
    for library in third_party_libraries
        .into_iter()
        .filter(|library| !library.package_name.starts_with("nonet-"))
    {
        let Library { package_name: name, package_version: version, license: terms, licenses } =
            library;
        let is_permissive = terms.split(" OR ").any(|choice| !choice.contains("GPL"));
        ensure!(is_permissive, "{name} is under {terms}, which Nonet does not ship");
        let mut found = Vec::from_iter(
            licenses.into_iter().map(|licence| licence.text).filter(|text| text != NO_TEXT),
        );
        if found.is_empty() {
            found.push(
                "Copyright their authors. They were published with no licence file.".to_owned(),
            );
        }
        for text in found {
            texts.entry(text).or_default().push(format!("{name} {version} ({terms})"));
        }
    }
    let own = sh.read_file("LICENSE")?;
    let mut notices = format!("Nonet\n\n{own}\nThe fonts' licence is in fonts/OFL.txt.\n");
    notices += &format!("\nThe scanner's networks were trained on:\n\n{}\n", data_credits(sh)?);
    for (text, crates) in texts {
        notices += &format!("\n{}\n{}\n\n{}\n", "=".repeat(80), crates.join("\n"), text.trim());
    }
    Ok(notices)
}

/// The table of sources in the cell network's card.
fn data_credits(sh: &Shell) -> Result<String> {
    let card = sh.read_file("models/cells.md")?;
    let rest = card.lines().skip_while(|line| !line.starts_with("| Source |"));
    let table = Vec::from_iter(rest.take_while(|line| line.starts_with('|')));
    ensure!(!table.is_empty(), "models/cells.md has no table of sources");
    Ok(table.join("\n"))
}
