//! What it takes to test in a browser.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::install::{Source, Tool, find, output};

const OLDEST_NODE: u32 = 20;

/// Returns npm's path, because on Windows it is a script that cannot be started by its bare name.
pub fn node_packages(sh: &Shell) -> Result<PathBuf> {
    Tool {
        name: "node",
        purpose: "for the browser tests and the JavaScript linters",
        works: &|| {
            let text = output(cmd!(sh, "node --version")).unwrap_or_default();
            let major = text.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
            major.is_some_and(|major: u32| major >= OLDEST_NODE) && find(sh, "npm").is_some()
        },
        sources: &[
            Source::Conda(&[&format!("nodejs>={OLDEST_NODE}")]),
            Source::Apt(&["nodejs", "npm"]),
        ],
        advice: &format!("Install Node.js {OLDEST_NODE} or later from https://nodejs.org."),
    }
    .ensure(sh)?;

    let npm = find(sh, "npm").context("npm has gone")?;
    let (wanted, receipt) = (sh.read_file("package-lock.json")?, "node_modules/.installed-from");
    if sh.read_file(receipt).ok().as_ref() != Some(&wanted) {
        cmd!(sh, "{npm} ci").run()?;
        sh.write_file(receipt, wanted)?;
    }
    Ok(npm)
}

pub fn chromium(sh: &Shell) -> Result<()> {
    Program {
        variable: "CHROMIUM",
        names: &[
            "chromium",
            "chromium-browser",
            "google-chrome",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        ],
        purpose: "to test the page in a real browser",
        sources: &[Source::Apt(&["chromium"])],
    }
    .ensure(sh)
}

/// Chromium without its windows, which take much of the time of a short test.
pub fn chromium_shell(sh: &Shell) -> Result<()> {
    Program {
        variable: "CHROMIUM_SHELL",
        names: &["chromium-headless-shell", "chrome-headless-shell"],
        purpose: "to run the browser tests sooner",
        sources: &[Source::Apt(&["chromium-headless-shell"])],
    }
    .ensure(sh)
}

/// With its path in `CHROMEDRIVER`, wasm-bindgen-test picks no other browser.
pub fn chromedriver(sh: &Shell) -> Result<()> {
    Program {
        variable: "CHROMEDRIVER",
        names: &["chromedriver"],
        purpose: "to run the Rust tests of storage in Chromium",
        sources: &[Source::Apt(&["chromium-driver"])],
    }
    .ensure(sh)
}

pub fn firefox(sh: &Shell) -> Result<()> {
    Program {
        variable: "FIREFOX",
        names: &["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
        purpose: "to test the release in a second browser",
        sources: &[Source::Apt(&["firefox-esr"]), Source::Conda(&["firefox"])],
    }
    .ensure(sh)
}

/// WebKitGTK is only for Linux. Elsewhere, its tests report themselves skipped.
pub fn webkit(sh: &Shell) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    Program {
        variable: "WEBKIT_DRIVER",
        names: &["WebKitWebDriver"],
        purpose: "to test the page in the engine that every iPhone uses",
        sources: &[Source::Apt(&["webkit2gtk-driver"])],
    }
    .ensure(sh)?;
    Program {
        variable: "XVFB",
        names: &["Xvfb"],
        purpose: "to give WebKit a screen",
        sources: &[Source::Apt(&["xvfb"])],
    }
    .ensure(sh)
}

/// A program that the user may name in a variable, which is also where the tests look for it.
struct Program<'a> {
    variable: &'a str,
    /// Where it usually is, if the variable is not set.
    names: &'a [&'a str],
    purpose: &'a str,
    sources: &'a [Source<'a>],
}

impl Program<'_> {
    fn ensure(&self, sh: &Shell) -> Result<()> {
        let Self { variable, names, purpose, sources } = *self;
        let path = || match sh.var_os(variable) {
            Some(chosen) => find(sh, chosen),
            None => names.iter().find_map(|name| find(sh, name)),
        };
        let advice = &format!(
            "Install {} yourself, and set {variable} to its path if it is not on your PATH.",
            names[0]
        );
        Tool { name: names[0], purpose, works: &|| path().is_some(), sources, advice }
            .ensure(sh)?;
        sh.set_var(variable, path().unwrap_or_default());
        Ok(())
    }
}
