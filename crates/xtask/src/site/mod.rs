//! Builds the site with Trunk, to serve or to release.

mod archive;
mod finish;
pub mod locales;
mod notices;
mod npm;
pub mod scanner;
mod wasm;
pub mod workers;

use std::net::TcpStream;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::setup;

/// The build that Trunk is running a hook for.
struct Hook {
    /// Where the site's files are gathered.
    staging: PathBuf,
    is_release: bool,
}

impl Hook {
    fn current(sh: &Shell) -> Result<Self> {
        let staging = sh.var_os("TRUNK_STAGING_DIR").context("only Trunk runs this")?.into();
        Ok(Self { staging, is_release: sh.var("TRUNK_PROFILE")? == "release" })
    }
}

pub fn serve(sh: &Shell, port: u16, release: bool) -> Result<()> {
    setup::site_builder(sh)?;
    thread::spawn(move || {
        // Trunk listens only once its first build is over.
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            thread::sleep(Duration::from_millis(500));
        }
        println!("\nNonet is at http://127.0.0.1:{port}/\n");
    });
    let (port, release) = (port.to_string(), release.then_some("--release"));
    Ok(cmd!(sh, "trunk serve --port {port} --dist target/serve {release...}").run()?)
}

pub fn dist(sh: &Shell) -> Result<()> {
    setup::site_builder(sh)?;
    // Trunk's hook would start the scanner only after the page. This keeps every core busy.
    let early = scanner::EarlyBuild::start(sh)?;
    cmd!(sh, "trunk build --release --locked").run()?;
    drop(early);
    let root = sh.current_dir();
    finish::finish(&root.join("dist"))?;
    // This comes after the service worker's list of files, so that no device downloads it unasked.
    sh.write_file("dist/licences.txt", notices::notices(sh)?)?;
    let name = concat!("nonet-", env!("CARGO_PKG_VERSION"));
    let archive =
        archive::write_archive(&root, &root.join("dist"), name, &format!("{name}.tar.gz"))?;
    eprintln!("Wrote dist/, {archive} and {}", npm::pack(sh)?);
    Ok(())
}
