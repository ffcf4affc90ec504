//! What it takes to lint the training code, and to train.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::install::{Source, Tool, cache};
use crate::shell::{Shell, run};

const REQUIREMENTS: &str = "models/train/requirements.txt";
/// `models/train/glyphs.py` says what each is for.
const FONTS: &str = "fonts-urw-base35 fonts-texgyre fonts-liberation2 fonts-roboto-unhinted \
    fonts-inter fonts-open-sans fonts-dejavu-core fonts-lato fonts-quicksand fonts-comic-neue \
    fonts-bwht fonts-sjfonts fonts-dkg-handwriting fonts-breip fonts-kristi fonts-rufscript \
    fonts-humor-sans";

/// Puts a virtual environment with the pinned packages first on the path.
pub fn python_packages(shell: &mut Shell) -> Result<()> {
    Tool {
        name: "python",
        works: &|shell| {
            let check = "import ensurepip, sys; assert sys.version_info >= (3, 11)";
            shell.command("python3 -c").arg(check).output().is_ok_and(|run| run.status.success())
        },
        sources: &[Source::Conda("python=3.11"), Source::Apt("python3 python3-venv")],
        advice: "Install Python 3.11 or later, with venv.",
    }
    .ensure(shell)?;

    let folder = cache()?.join("tools/train");
    let wanted = fs::read(shell.root.join(REQUIREMENTS)).context(REQUIREMENTS)?;
    let receipt = folder.join("installed-from");
    let is_current = fs::read(&receipt).ok().as_ref() == Some(&wanted);
    if !is_current {
        run(shell.command("python3 -m venv").arg(&folder))?;
    }
    shell.prepend_path(folder.join(if cfg!(windows) { "Scripts" } else { "bin" }))?;
    if !is_current {
        shell.run(&format!("python -m pip install --quiet --requirement {REQUIREMENTS}"))?;
        fs::write(receipt, wanted)?;
    }
    Ok(())
}

/// Installs the fonts, and returns the folder for data sets and checkpoints.
pub fn training(shell: &mut Shell) -> Result<PathBuf> {
    Tool {
        name: "fonts",
        works: &|shell| shell.read(&format!("dpkg --status {FONTS}")).is_some(),
        sources: &[Source::Apt(FONTS)],
        advice: "Training draws on Debian's font packages, so it needs Debian or Ubuntu.",
    }
    .ensure(shell)?;
    Ok(cache()?.join("training"))
}
