//! The scanner's module, which has tract in it and takes longer to build than all the rest. Trunk
//! would make every page wait for it, so a hook adds it instead.

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use super::Hook;
use super::wasm::{Bindings, Optimisation};
use crate::setup::{self, TARGET};

/// A release waits for the scanner. A development build takes the last one that was built, if there
/// is one, and has it brought up to date in the background.
pub fn add_to_site(sh: &Shell) -> Result<()> {
    let Hook { staging, is_release } = Hook::current(sh)?;
    if is_release {
        return copy(sh, &Build::Release.run(sh)?, &staging);
    }
    let last = Build::Development.files(sh)?;
    if last.iter().all(|file| file.exists()) {
        copy(sh, &last, &staging)?;
    }
    // At a low priority, where the system has `nice`, so that rebuilds of the page go first.
    let mut words = which::which("nice").into_iter().chain([env::current_exe()?]);
    Command::new(words.next().unwrap_or_default()).args(words).arg("build-scanner").spawn()?;
    Ok(())
}

pub fn build_for_server(sh: &Shell) -> Result<()> {
    let site = PathBuf::from(sh.var_os("TRUNK_DIST_DIR").context("only Trunk's hook runs this")?);
    let [_, script] = Build::Development.files(sh)?;
    let lock = File::create(sh.create_dir(script.with_file_name(""))?.join("lock"))?;
    // Each rebuild of the page starts one of these, and one at a time is enough.
    if lock.try_lock().is_err() {
        return Ok(());
    }
    let is_first = !script.exists();
    if is_first {
        eprintln!("The scanner is being built in the background. Everything else works meanwhile.");
    }
    copy(sh, &Build::Development.run(sh)?, &site)?;
    if is_first {
        eprintln!("The scanner is ready.");
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Build {
    Development,
    Release,
}

impl Build {
    /// Neither is a profile that Trunk uses, so Cargo's lock never makes the page wait.
    fn profile(self) -> &'static str {
        match self {
            Self::Development => "scanner-dev",
            Self::Release => "scanner",
        }
    }

    fn module(self, sh: &Shell) -> Result<PathBuf> {
        Ok(setup::target_folder(sh)?.join(TARGET).join(self.profile()).join("scanner.wasm"))
    }

    fn bindings(self) -> Bindings<'static> {
        let optimisation = (self == Self::Release).then_some(Optimisation::Light);
        Bindings { name: "scanner", target: "no-modules", optimisation }
    }

    /// Where the finished files are kept.
    fn files(self, sh: &Shell) -> Result<[PathBuf; 2]> {
        Ok(self.bindings().files(&self.module(sh)?))
    }

    /// Returns the finished files.
    fn run(self, sh: &Shell) -> Result<[PathBuf; 2]> {
        compile(sh, self).run()?;
        self.bindings().write(sh, &self.module(sh)?)
    }
}

/// The release's scanner, compiling beside other work. It stops when dropped, and Cargo keeps what is done.
pub struct EarlyBuild(Child);

impl EarlyBuild {
    pub fn start(sh: &Shell) -> Result<Self> {
        Ok(Self(Command::from(compile(sh, Build::Release)).spawn()?))
    }

    /// On only the time that other work leaves idle. None where the system has no `nice`.
    pub fn start_idle(sh: &Shell) -> Result<Option<Self>> {
        let Ok(nice) = which::which("nice") else { return Ok(None) };
        setup::wasm_target(sh)?;
        let arguments = compile_arguments(Build::Release);
        let command = cmd!(sh, "{nice} -n 19 cargo --quiet {arguments...}");
        Ok(Some(Self(Command::from(command).spawn()?)))
    }
}

impl Drop for EarlyBuild {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn compile(sh: &Shell, build: Build) -> Cmd<'_> {
    let quiet = (build == Build::Development).then_some("--quiet");
    cmd!(sh, "cargo {quiet...}").args(compile_arguments(build)).quiet()
}

fn compile_arguments(build: Build) -> Vec<&'static str> {
    let scanner = ["--package=nonet-workers", "--bin=scanner", "--features=nonet-workers/scanner"];
    // In one run, so that the npm package's scanner shares this build of tract.
    let npm = ["--package=nonet-npm", "--bin=npm-scan", "--features=nonet-npm/scan"];
    let npm = if build == Build::Release { &npm[..] } else { &[] };
    [&["build", "--locked", "--target", TARGET, "--profile", build.profile()][..], &scanner, npm]
        .concat()
}

/// In order, because the page takes the script, which is last, as the sign that the scanner is there.
fn copy(sh: &Shell, files: &[PathBuf], site: &Path) -> Result<()> {
    Ok(files.iter().try_for_each(|file| sh.copy_file(file, site))?)
}
