//! The ways to get a tool, tried in turn until the tool works.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Cmd, Shell, cmd};

pub struct Tool<'a> {
    /// Also its folder in the cache, so it includes the version where that matters.
    pub name: &'a str,
    /// Completes "Nonet needs it …".
    pub purpose: &'a str,
    pub works: &'a dyn Fn() -> bool,
    pub sources: &'a [Source<'a>],
    /// What to do by hand if every source fails.
    pub advice: &'a str,
}

/// Each holds the arguments that name what to install.
pub enum Source<'a> {
    Rustup(&'a [&'a str]),
    /// conda-forge's prebuilt programs, where micromamba, mamba or conda is at hand.
    Conda(&'a [&'a str]),
    /// Built without optimisation, which takes a third of the time.
    Cargo(&'a [&'a str]),
    Npm(&'a str),
    /// The only source that changes the system, and not only Nonet's cache or the Rust toolchain.
    Apt(&'a [&'a str]),
}

impl Tool<'_> {
    pub fn ensure(&self, sh: &Shell) -> Result<()> {
        if (self.works)() {
            return Ok(());
        }
        let folder = cache()?.join("tools").join(self.name);
        for programs in ["bin", "Library/bin", "node_modules/.bin"] {
            prepend_path(sh, folder.join(programs))?;
        }
        let mut sources = self.sources.iter();
        while !(self.works)() {
            let Some(source) = sources.next() else {
                bail!(
                    "cannot install {}, which Nonet needs {}. {}",
                    self.name,
                    self.purpose,
                    self.advice
                );
            };
            if let Err(error) = self.install(sh, source, &folder) {
                eprintln!("{}: {error:#}", self.name);
            }
        }
        Ok(())
    }

    fn install(&self, sh: &Shell, source: &Source, folder: &Path) -> Result<()> {
        let Self { name, purpose, advice, .. } = self;
        match source {
            Source::Apt(packages) => eprintln!(
                "\nAbout to install system packages with apt: {}.\nNonet needs them {purpose}. To do without apt, stop now. {advice}\n",
                packages.join(", ")
            ),
            _ => eprintln!("Installing {name}, which Nonet needs {purpose}."),
        }
        let command = match *source {
            Source::Rustup(what) => cmd!(sh, "rustup {what...}"),
            Source::Conda(packages) => {
                let conda =
                    ["micromamba", "mamba", "conda"].into_iter().find_map(|name| find(sh, name));
                let conda = conda.context("there is no conda client to fetch a prebuilt copy")?;
                cmd!(
                    sh,
                    "{conda} create --yes --quiet --override-channels --channel conda-forge {packages...} --prefix {folder}"
                )
            }
            Source::Cargo(what) => cmd!(sh, "cargo install --debug {what...} --root {folder}")
                .env("CARGO_PROFILE_DEV_DEBUG", "false")
                .env("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false")
                .env_remove("CARGO_TARGET_DIR"),
            Source::Npm(package) => {
                let npm = find(sh, "npm").context("there is no npm")?;
                cmd!(sh, "{npm} install {package} --prefix {folder}")
            }
            Source::Apt(packages) => {
                let apt = find(sh, "apt-get").context("there is no apt-get")?;
                let is_root = output(cmd!(sh, "id -u")).as_deref() == Some("0");
                let apt = || if is_root { sh.cmd(&apt) } else { cmd!(sh, "sudo {apt}") };
                apt().args(["update", "--quiet"]).run()?;
                apt()
                    .args(["install", "--yes", "--quiet", "--no-install-recommends"])
                    .args(packages)
            }
        };
        Ok(command.run()?)
    }
}

pub fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("NONET_CACHE").map(PathBuf::from);
    let cache = chosen.or_else(|| Some(dirs::cache_dir()?.join("nonet")));
    cache.context("there is no cache folder for tools: set NONET_CACHE")
}

pub fn prepend_path(sh: &Shell, folder: PathBuf) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var("PATH", env::join_paths([folder].into_iter().chain(env::split_paths(&path)))?);
    Ok(())
}

pub fn find(sh: &Shell, program: impl AsRef<OsStr>) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

/// What a command prints, if it can be run and succeeds.
pub fn output(command: Cmd) -> Option<String> {
    command.ignore_stderr().read().ok()
}
