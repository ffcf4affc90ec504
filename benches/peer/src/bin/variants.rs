//! The native race on variants. Its argument is the data folder.

use std::path::PathBuf;
use std::{env, fs};

use nonet_peer::variants::{race_variants, variant_sets};

fn main() -> Result<(), String> {
    let data = PathBuf::from(env::args_os().nth(1).ok_or("run this as `cargo xtask bench`")?);
    let read = |name: &str| {
        let file = data.join("variants").join(name);
        fs::read_to_string(&file)
            .map_err(|_| format!("{} is missing: name the data folder with --data", file.display()))
    };
    let texts =
        variant_sets().iter().map(|set| read(&format!("{set}.jsonl"))).collect::<Result<_, _>>()?;
    println!("Variants, natively\n{}", race_variants(texts, &read("peer.tsv")?)?);
    Ok(())
}
