//! The engine's and the documents' modules. Trunk builds one package at a time, and the page asks
//! for more features of shared crates than they do, so it would build every library twice.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::Hook;
use super::wasm::{Bindings, Optimisation};
use crate::setup::{self, TARGET};

const WORKERS: [&str; 2] = ["engine", "documents"];

pub fn add_to_site(sh: &Shell) -> Result<()> {
    let hook = Hook::current(sh)?;
    // Cargo gives the packages of one run the same features. So in development the workers share the
    // page's libraries, and in a release, where the page has its own profile, the npm package's.
    let (profile, folder, partner, optimisation) = match hook.is_release {
        true => ("release", "release", "nonet-npm", Some(Optimisation::Speed)),
        false => ("dev", "debug", "nonet-app", None),
    };
    let bins = WORKERS.map(|name| format!("--bin={name}"));
    cmd!(sh, "cargo build --target {TARGET} --profile {profile} --package nonet-workers --package {partner} {bins...}")
        .quiet()
        .run()?;
    let built = setup::target_folder(sh)?.join(TARGET).join(folder);
    for name in WORKERS {
        let module = built.join(name).with_extension("wasm");
        let bindings = Bindings { name, target: "no-modules", optimisation };
        bindings
            .write(sh, &module)?
            .iter()
            .try_for_each(|file| sh.copy_file(file, &hook.staging))?;
    }
    Ok(())
}
