//! The ways to get a tool, tried in turn until the tool works.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::shell::{Shell, run};

pub struct Tool<'a> {
    /// Also its folder in the cache, so it includes the version where that matters.
    pub name: &'a str,
    pub works: &'a dyn Fn(&Shell) -> bool,
    pub sources: &'a [Source<'a>],
    /// What to do by hand if every source fails.
    pub advice: &'a str,
}

/// Each holds the arguments that name what to install.
pub enum Source<'a> {
    Rustup(&'a str),
    /// conda-forge's prebuilt programs, where micromamba, mamba or conda is at hand.
    Conda(&'a str),
    Cargo(&'a str),
    Npm(&'a str),
    Apt(&'a str),
}

impl Tool<'_> {
    pub fn ensure(&self, shell: &mut Shell) -> Result<()> {
        if (self.works)(shell) {
            return Ok(());
        }
        let folder = cache()?.join("tools").join(self.name);
        for programs in ["bin", "Library/bin", "node_modules/.bin"] {
            shell.prepend_path(folder.join(programs))?;
        }
        let mut sources = self.sources.iter();
        while !(self.works)(shell) {
            let Some(source) = sources.next() else {
                bail!("cannot install {}. {}", self.name, self.advice);
            };
            if let Err(error) = source.install(shell, &folder) {
                eprintln!("{}: {error:#}", self.name);
            }
        }
        Ok(())
    }
}

impl Source<'_> {
    fn install(&self, shell: &Shell, folder: &Path) -> Result<()> {
        match *self {
            Self::Rustup(what) => shell.run(&format!("rustup {what}")),
            Self::Conda(packages) => {
                let mut clients = ["micromamba", "mamba", "conda"].into_iter();
                let conda = clients.find(|name| shell.find(name).is_some());
                let conda = conda.context("no conda client for a prebuilt copy")?;
                let options = "--yes --quiet --override-channels --channel conda-forge";
                let words = format!("{conda} create {options} {packages} --prefix");
                run(shell.command(&words).arg(folder))
            }
            Self::Cargo(what) => {
                let mut command = shell.command(&format!("cargo install {what} --root"));
                run(command.arg(folder).env_remove("CARGO_TARGET_DIR"))
            }
            Self::Npm(package) => {
                run(shell.command(&format!("npm install {package} --prefix")).arg(folder))
            }
            Self::Apt(packages) => {
                shell.find("apt-get").context("no apt-get")?;
                let sudo = if shell.read("id -u").as_deref() == Some("0") { "" } else { "sudo" };
                shell.run(&format!("{sudo} apt-get update --quiet"))?;
                let options = "--yes --quiet --no-install-recommends";
                shell.run(&format!("{sudo} apt-get install {options} {packages}"))
            }
        }
    }
}

pub fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("NONET_CACHE").map(PathBuf::from);
    let cache = chosen.or_else(|| Some(dirs::cache_dir()?.join("nonet")));
    cache.context("there is no cache folder for tools: set NONET_CACHE")
}
